import type { Landmarks } from '../../src/store/landmarks.ts';
import { inWindow, shareCovered, type Rect, type Size, type View } from './areas.ts';

/** `full` and `compact` lie over the picture. `band` is compact, and has a strip to itself. */
export type Form = 'full' | 'compact' | 'band';

/** In the window's px. */
export interface Panels {
  meter: Rect;
  badge: Rect;
}

export interface Corners extends Panels {
  form: Form;
  /** The height that the stage is kept below. */
  inset: number;
}

export interface Surroundings {
  window: Size;
  landmarks: Landmarks;
  /** Where the two panels are in a form, when nothing is in their way. */
  measure: (form: Form) => Panels;
  /** The camera's view under an inset, or nothing for a stage that scrolls. */
  viewUnder: (inset: number) => View | undefined;
}

/** As shares of the window: the most that a panel may take up, and the furthest it may slide. */
const TALLEST = 0.24;
const FURTHEST = 0.25;
const SLIDE_STEPS = 40;
/** Best first. A panel that slides far lands on the bright middle of the sky, so it shrinks first. */
const CHOICES = [
  { form: 'full', reach: FURTHEST / 4 },
  { form: 'compact', reach: FURTHEST / 4 },
  { form: 'full', reach: FURTHEST },
  { form: 'compact', reach: FURTHEST },
] as const;

/**
 * The fullest form of the meter and the badge that covers no piece and no ledge. It is chosen
 * once for a stage and a window, so that neither the panels nor the camera move during play.
 */
export function placeCorners({ window, landmarks, measure, viewUnder }: Surroundings): Corners {
  const whole = viewUnder(0);
  for (const { form, reach } of CHOICES) {
    const panels = measure(form);
    const foot = footOf(panels);
    if (!whole || foot > TALLEST * window.height) continue;
    // Where there is room above and below the stage, an inset up to their sum costs nothing.
    const spare = Math.max(-2 * whole.y * whole.scale, 0);
    for (const inset of [0, Math.min(spare, foot)]) {
      const taken = takenAreas(landmarks, viewUnder(inset) ?? whole);
      const meter = slide(panels.meter, reach * window.width, taken);
      const badge = slide(panels.badge, -reach * window.width, taken);
      if (meter && badge && meter.x + meter.width <= badge.x) return { form, inset, meter, badge };
    }
  }
  const panels = measure('band');
  return { form: 'band', inset: footOf(panels), ...panels };
}

function footOf({ meter, badge }: Panels): number {
  return Math.max(meter.y + meter.height, badge.y + badge.height);
}

function takenAreas({ pieces, ledges, jumps }: Landmarks, view: View): Rect[] {
  return [...pieces, ...ledges, ...jumps].map((area) => inWindow(area, view));
}

/** The panel, moved sideways by the least that clears everything. */
function slide(panel: Rect, reach: number, taken: readonly Rect[]): Rect | undefined {
  for (let step = 0; step <= SLIDE_STEPS; step++) {
    const moved = { ...panel, x: panel.x + Math.round((reach * step) / SLIDE_STEPS) };
    if (taken.every((area) => shareCovered(area, moved) === 0)) return moved;
  }
  return undefined;
}
