import { mix, scatter, wrap } from '../curves.ts';
import { blend } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import { drawDashes, drawMark } from '../marks.ts';
import { DARK, LAYER_COLOURS, RED, WHITE } from '../palette.ts';
import { extend } from '../bounds.ts';
import type { View } from './view.ts';

const PULSE_PITCH = 120;
const SPARKS = 9;

/** Fired from an emitter in the wall. Past whatever stops it, a faint line shows its path. */
export const beam: View<'beam'> = ({ spec, state }, { size }) => {
  const { x, y: top, width, height } = spec.rect;
  const y = top + height / 2;
  const farEnd = x + extend(spec.rect, size).width;
  const colour = LAYER_COLOURS[spec.layer];

  return (pen, clock) => {
    const isStopped = state.length < width;
    const end = isStopped ? x + state.length : farEnd;
    pen.light(RED, 0.36 + 0.08 * clock.pulse).glow((x + end) / 2, y, 22, end - x);
    pen
      .ink(RED)
      .link(x, y, end, y, height - 1)
      .ink(WHITE, 0.75)
      .link(x, y, end, y, 2);
    const first = x + wrap(clock.worldTime * 2.5) * PULSE_PITCH;
    for (let at = first; at < end; at += PULSE_PITCH) {
      pen
        .light(WHITE, 0)
        .fadeTo(WHITE, 0.6)
        .link(Math.max(x, at - 40), y, at, y, height - 2);
    }

    pen.ink(blend(DARK, colour, 0.16)).box(x - 38, y - 17, 32, 34, 5);
    pen
      .ink(colour)
      .box(x - 38, y - 17, 32, 34, 5, 2)
      .box(x - 7, y - 10, 7, 20, 2);
    drawMark(pen, spec.layer, x - 21, y, 9);
    pen.light(RED, 0.7).glow(x, y, 26);
    if (!isStopped) return;
    drawDashes(pen.ink(RED, 0.2), end + 66, y, farEnd, y, 1.2);
    drawSpark(pen, end, y, clock.time);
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
