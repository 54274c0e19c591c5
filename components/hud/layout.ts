import type { Run } from '../../src/game/run.ts';
import type { Stage } from '../../src/stages/stage.ts';
import {
  exitAreas,
  landmarksOf,
  movingPieces,
  runnerArea,
  type Landmarks,
} from '../../src/store/landmarks.ts';
import { isShownWhole } from '../../src/store/framing.ts';
import { inWindow, shareCovered, type Rect, type Size, type View } from './areas.ts';
import { placeCorners, type Corners, type Form, type Panels } from './corners.ts';
import { chooseSpot, type Obstacle, type Spot, type Wish } from './spots.ts';

/** What holds until the stage, the window or the words change. Lengths are in the window's px. */
export interface Layout {
  window: Size;
  landmarks: Landmarks;
  corners: Corners;
  /** The height of the strip at the window's foot that the stage is kept out of, for notices. */
  noticeBand: number;
  /** The camera's view, for a stage that does not scroll. */
  view: View | undefined;
  stageFoot: number;
}

/** What floats over the stage: a line of advice, a headline, or the card that follows a clear. */
export interface Float {
  kind: 'notice' | 'headline' | 'card';
  /** The sizes that it can wrap to, the widest first. */
  shapes: readonly Size[];
}

/** How bad each thing is to cover. Being a whole window away from home costs 1. */
const WEIGHTS = { runner: 1e9, panel: 1e6, piece: 1e4, ledge: 1e3, jump: 2 };
/** The gap at the window's edge, as a share of its shorter side. */
const EDGE = 0.016;
/** As a share of the window's height. */
const TALLEST_BAND = 0.35;

export function layOut(
  stage: Stage,
  window: Size,
  measure: (form: Form) => Panels,
  noticeBand = 0,
): Layout {
  const { size } = stage;
  const landmarks = landmarksOf(stage);
  const viewUnder = (inset: number): View | undefined =>
    isShownWhole(size) ? wholeView(size, window, inset, noticeBand) : undefined;
  const corners = placeCorners({ window, landmarks, measure, viewUnder });
  const view = viewUnder(corners.inset);
  const stageFoot = view ? (size.height - view.y) * view.scale : window.height;
  return { window, landmarks, corners, noticeBand, view, stageFoot };
}

/** What the camera shows of a stage that fits: all of it, centred between the insets. */
function wholeView(stage: Size, window: Size, top: number, bottom: number): View {
  const room = window.height - top - bottom;
  const scale = Math.min(window.width / stage.width, room / stage.height);
  return {
    x: (stage.width - window.width / scale) / 2,
    y: stage.height / 2 - (top + room / 2) / scale,
    scale,
  };
}

/**
 * Where a float goes on this frame, and the band that it needs. It asks for a taller band than the
 * layout has when every spot hides a piece or a ledge, or when the stage scrolls under it.
 */
export function placeFloat(
  layout: Layout,
  float: Float,
  run: Run,
  view: View,
  last?: Spot,
): { spot: Spot; noticeBand: number } {
  const { window, corners, noticeBand } = layout;
  const needed = Math.min(
    float.shapes[0].height + 2 * edgeOf(window),
    TALLEST_BAND * window.height,
  );
  const isInBand = float.kind !== 'card' && noticeBand >= needed;
  const wish = wishFor(layout, isInBand ? { ...float, kind: 'notice' } : float);
  // After a clear, the stage has nothing more to show but the runner walking into its exit.
  const isApart = float.kind === 'card' || isInBand;
  const inStage = isApart ? [] : stageObstacles(layout.landmarks, run, view);
  const obstacles = [
    { area: inWindow(runnerArea(run), view), weight: WEIGHTS.runner },
    { area: corners.meter, weight: WEIGHTS.panel },
    { area: corners.badge, weight: WEIGHTS.panel },
    ...inStage,
    ...(float.kind === 'card' ? weigh(exitAreas(run), view, WEIGHTS.piece) : []),
  ];
  const spot = chooseSpot(wish, obstacles, last);
  const hides = ({ area, weight }: Obstacle): boolean =>
    weight > WEIGHTS.jump && shareCovered(area, spot) > 0;
  const needsBand = !isApart && (!layout.view || obstacles.some(hides));
  return { spot, noticeBand: needsBand ? needed : noticeBand };
}

function edgeOf({ width, height }: Size): number {
  return EDGE * Math.min(width, height);
}

function wishFor({ window, stageFoot }: Layout, { kind, shapes }: Float): Wish {
  const { width, height } = window;
  const edge = edgeOf(window);
  const [first] = shapes;
  const lowerEdge = {
    // Just under the stage where the window has room, and on its floor where it has none.
    notice: Math.min(stageFoot + edge + first.height, height - edge),
    headline: (height * 0.7 + first.height) / 2,
    card: (height + first.height) / 2,
  };
  return {
    bounds: { x: edge, y: edge, width: width - 2 * edge, height: height - 2 * edge },
    shapes: kind === 'card' ? [first] : shapes,
    home: { x: width / 2, y: lowerEdge[kind] },
  };
}

function stageObstacles({ pieces, ledges, jumps }: Landmarks, run: Run, view: View): Obstacle[] {
  return [
    ...weigh([...pieces, ...movingPieces(run)], view, WEIGHTS.piece),
    ...weigh(ledges, view, WEIGHTS.ledge),
    ...weigh(jumps, view, WEIGHTS.jump),
  ];
}

function weigh(areas: readonly Rect[], view: View, weight: number): Obstacle[] {
  return areas.map((area) => ({ area: inWindow(area, view), weight }));
}

/** Whether the runner, or a piece that moves, has got under a panel that lies over the stage. */
export function isInTheWay({ corners, view }: Layout, panel: keyof Panels, run: Run): boolean {
  if (!view || corners.form === 'band') return false;
  return [runnerArea(run), ...movingPieces(run)].some(
    (area) => shareCovered(inWindow(area, view), corners[panel]) > 0,
  );
}
