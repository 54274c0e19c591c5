import type { PieceOf } from '../../../src/game/mechanics/index.ts';
import { goalOf, HEADINGS, placeAlong } from '../../../src/game/mechanics/mover.ts';
import type { Program } from '../../../src/game/program.ts';
import { signatureOf } from '../../../src/game/signature.ts';
import type { Code } from '../../../src/game/tables.ts';
import { clamp, mix } from '../curves.ts';
import { argumentsAt, drawLabel, LABEL, latest, widthOf } from '../listing.ts';
import { drawGhostBox, drawInked, drawInkedDashes, drawMark, drawPanel } from '../marks.ts';
import { LAYER_COLOURS } from '../palette.ts';
import type { View } from './view.ts';

/** In px: the least room between two stops that are both drawn. */
const STOP_GAP = 12;
/** A fast rewind takes a mover back by no more than this in a tick. */
const LONGEST_STEP = 6;

interface Stop {
  at: number;
  /** The argument that sends it there. Empty unless the function has exactly one parameter. */
  label: string;
}

/** A deck on a dashed track. Outlines mark where its table sends it, and numbers the two ends. */
export const mover: View<'mover'> = ({ spec, state, before }, { world }) => {
  const { width, height } = spec.rect;
  const { travel, unit = 1, layer } = spec;
  const colour = LAYER_COLOURS[layer];
  const isLift = HEADINGS[spec.towards].x === 0;
  const program = world.programNamed(spec.calls);
  const stopsOf = latest((code?: Code) => (program && code ? stopsIn(code, program, spec) : []));
  const ends = [0, travel].map((at) => {
    const { x, y } = placeAlong(spec, at, { ...spec.rect });
    return { x: x + width / 2, y: y + height / 2, label: String(Math.ceil(at / unit)) };
  });
  const size = clamp(Math.min(width, height) * 0.33, 3.5, 16);
  const deck = { ...spec.rect };

  return (pen, clock) => {
    drawInkedDashes(pen, colour, 0.55, ends[0].x, ends[0].y, ends[1].x, ends[1].y);
    for (const { x, y, label } of ends) {
      drawInked(pen, colour, x - 3, y - 3, 6, 6, 3);
      if (isLift) drawLabel(pen, colour, 0.7, label, x + 12 + widthOf(label, LABEL) / 2, y - 20);
      else drawLabel(pen, colour, 0.7, label, x, y + height / 2 + 16);
    }
    for (const { at, label } of stopsOf(program?.code)) {
      const alpha = at === state.goal ? 1 : 0.55;
      const { x, y } = placeAlong(spec, at, deck);
      drawGhostBox(pen, colour, 0.8 * alpha, deck);
      if (label === '') continue;
      if (isLift) drawLabel(pen, colour, alpha, label, x - 12 - widthOf(label, LABEL) / 2, y + 2);
      else drawLabel(pen, colour, alpha, label, x + width / 2, y + height + 38);
    }
    const from = Math.abs(state.at - before.at) > LONGEST_STEP ? state.at : before.at;
    placeAlong(spec, mix(from, state.at, clock.fraction), deck);
    drawPanel(pen, layer, deck, 0.2 + 0.15 * state.moving);
    drawMark(pen.ink(colour), layer, deck.x + width / 2, deck.y + height / 2, size);
  };
};

/** The stops to draw, always with the furthest. Of two that are too close, the earlier is kept. */
function stopsIn({ table }: Code, program: Program, spec: PieceOf<'mover'>['spec']): Stop[] {
  const signature = signatureOf(program.terminal.spec);
  const { width, height } = spec.rect;
  const gap = STOP_GAP + (HEADINGS[spec.towards].x === 0 ? height : width);
  const goals = table.map((result) => goalOf(spec, result));
  const stops: Stop[] = [];
  for (const row of [goals.indexOf(Math.max(...goals)), ...goals.keys()]) {
    if (stops.some(({ at }) => Math.abs(at - goals[row]) < gap)) continue;
    const args = argumentsAt(signature, row);
    const label = args.length === 1 ? `${signature.params[0].name}=${args[0]}` : '';
    stops.push({ at: goals[row], label });
  }
  return stops;
}
