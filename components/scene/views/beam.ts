import { rect, right, type Rect } from '../../../src/game/geometry.ts';
import { BEYOND } from '../bounds.ts';
import { clamp, mix, scatter, wrap } from '../curves.ts';
import { blend } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import { drawInked, drawInkedDashes, drawMark, drawPanel } from '../marks.ts';
import { DARK, LAYER_COLOURS, RED, WHITE } from '../palette.ts';
import type { View } from './view.ts';

const PULSE_PITCH = 120;
const SPARKS = 9;
const EMITTER_WIDTH = 30;
const NOZZLE = 6;
/** Once lit, it stays lit for at least this many seconds. */
const SHORTEST_SHOWING = 0.34;
const FADE_SECONDS = 0.08;

/** The housing that a beam is fired from: behind its left end, or over it at the stage's edge. */
export function emitterOf({ x, y, height }: Rect): Rect {
  const tall = Math.max(32, height + 12);
  return rect(
    Math.max(2, x - EMITTER_WIDTH - NOZZLE),
    y + (height - tall) / 2,
    EMITTER_WIDTH,
    tall,
  );
}

/** Fired from an emitter. Where it is stopped or switched off, a faint line shows its path. */
export const beam: View<'beam'> = ({ spec, state }, { world, size }) => {
  const { x, y: top, width, height } = spec.rect;
  const y = top + height / 2;
  const farEnd = right(spec.rect) + (right(spec.rect) >= size.width ? BEYOND : 0);
  const emitter = emitterOf(spec.rect);
  const mouth = right(emitter) + NOZZLE;
  const thickness = Math.max(height, 4);
  const colour = LAYER_COLOURS[spec.layer];
  const isPowered = (): boolean =>
    state.length > 0 || spec.input === undefined || world.holds(spec.input);
  let on = Number(isPowered());
  let sinceLit = Infinity;
  let length = state.length;

  return (pen, clock) => {
    // It kills at once, so it lights at once. Only going dark is delayed, to avoid flicker.
    sinceLit = isPowered() && on < 1 ? 0 : sinceLit + clock.seconds;
    on = isPowered() || sinceLit < SHORTEST_SHOWING ? 1 : clamp(on - clock.seconds / FADE_SECONDS);
    const time = spec.layer === 'recorded' ? clock.worldTime : clock.time;
    if (isPowered()) length = state.length;
    const isStopped = length < width;
    const end = isStopped ? x + length : farEnd;
    const seenEnd = Math.min(end, size.width + 600);
    if (on < 1 || isStopped) drawInkedDashes(pen, RED, 0.45, x, y, right(spec.rect), y);

    pen.opacity = on;
    pen.ink(RED, 0.45 + 0.08 * clock.pulse).glow((x + end) / 2, y, 22, end - x, thickness - 4);
    pen
      .ink(DARK)
      .link(x, y, end, y, thickness + 3)
      .ink(RED)
      .link(x, y, end, y, thickness);
    pen.ink(WHITE, 0.8).link(x, y, end, y, thickness * 0.28);
    for (let at = x + wrap(time * 2.5) * PULSE_PITCH; at < seenEnd; at += PULSE_PITCH) {
      pen
        .ink(WHITE, 0)
        .fadeTo(WHITE, 0.7)
        .link(Math.max(x, at - 40), y, at, y, thickness - 1);
    }
    if (isStopped) drawSpark(pen, end, y, clock.time);
    pen.opacity = 1;

    const nozzle = emitter.height - 14;
    drawInked(pen, blend(DARK, RED, mix(0.45, 1, on)), mouth - 8, y - nozzle / 2, 8, nozzle, 2);
    drawPanel(pen, spec.layer, emitter, 0.22);
    drawMark(pen.ink(colour), spec.layer, emitter.x + EMITTER_WIDTH / 2, y, 8.5);
    pen.light(RED, 0.6 * on).glow(mouth, y, 24);
  };
};

function drawSpark(pen: Pen, x: number, y: number, time: number): void {
  pen.light(RED, 0.8).glow(x, y, 38).light(WHITE, 0.9).glow(x, y, 15);
  for (let spark = 0; spark < SPARKS; spark++) {
    const life = wrap(time * 2.2 + scatter(spark, 1));
    const angle = Math.PI + mix(-1.5, 1.5, spark / (SPARKS - 1));
    const far = 8 + 30 * life;
    const across = Math.cos(angle);
    const down = Math.sin(angle);
    pen.light(blend(WHITE, RED, life), 1 - life);
    pen.line(x + across * far * 0.6, y + down * far * 0.6, x + across * far, y + down * far, 1.8);
  }
}
