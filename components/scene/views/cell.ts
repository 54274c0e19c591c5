import { COLUMN_WIDTH, COLUMNS, twinOf, type Cell } from '../../../src/game/mechanics/cell.ts';
import { easeOut, mix, progress } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import { blend, type Colour } from '../ink/colour.ts';
import { drawCorners, drawDashes, drawGhostBox, drawInked } from '../marks.ts';
import { CYAN, DARK, PALE } from '../palette.ts';
import { Switch } from '../switch.ts';
import { uncovered } from '../uncovered.ts';
import { drawGlyph } from './cell-glyphs.ts';
import type { View } from './view.ts';

const ID_WIDTH = 124;
const ID_HEIGHT = 28;
const GLYPH_PITCH = 27;
const POP_SECONDS = 0.3;
/** A set of equal cells glows in one of these, by which cell is its first. */
const TINTS = [CYAN, 0xffa8e0, 0xffb080, 0xa8b8ff];

/** Four columns under an id of four glyphs. Those with equal contents are lit, in one colour. */
export const cell: View<'cell'> = (piece, { world, solids }) => {
  const { spec, state } = piece;
  const { x, y, width, height } = spec.rect;
  const middle = x + width / 2;
  const idY = idYOf(piece);
  const cells = world.piecesOf('cell');
  const earlier = cells.slice(0, cells.indexOf(piece)).map((other) => other.spec.rect);
  // Only the air is shaded, and only once, so that a floor inside a cell still reads as one.
  const air = uncovered(spec.rect, [...solids, ...earlier]);
  const linkedSwitch = new Switch(state.twin !== 0, 0.2);
  const columns = COLUMNS.map((name) => ({
    name,
    shown: state[name],
    age: Infinity,
    usedSwitch: new Switch(state[name] !== 0),
  }));
  let tint = tintOf(piece);

  return (pen, clock) => {
    const linked = linkedSwitch.update(state.twin !== 0, clock.seconds);
    if (state.twin !== 0) tint = tintOf(piece);
    const colour = blend(PALE, tint, linked);
    pen.ink(DARK, 0.5);
    for (let index = 0; index < air.length; index++) {
      const part = air[index];
      pen.block(part.x, part.y, part.width, part.height);
    }
    pen.ink(tint, linked * (0.26 + 0.06 * clock.pulse)).fadeTo(tint, 0);
    pen.block(x, y, width, height);
    for (let index = 0; index < columns.length; index++) {
      const { name, usedSwitch } = columns[index];
      const left = x + index * COLUMN_WIDTH;
      const used = usedSwitch.update(state[name] !== 0, clock.seconds);
      pen
        .ink(colour, 0.03 * used)
        .fadeTo(colour, 0.26 * used)
        .block(left, y, COLUMN_WIDTH, height);
      if (index > 0) drawDashes(pen.ink(colour, 0.5), left, y + 18, left, y + height, 1.2);
    }
    drawGhostBox(pen, colour, mix(0.8, 1, linked), spec.rect);
    drawCorners(pen, colour, 1, spec.rect);

    const left = middle - ID_WIDTH / 2;
    const top = idY - ID_HEIGHT / 2;
    pen.ink(colour, mix(0.2, 0.55, linked)).glow(middle, idY, 34, ID_WIDTH - 30);
    drawInked(pen, colour, left, top, ID_WIDTH, ID_HEIGHT, ID_HEIGHT / 2);
    pen.ink(DARK, 1 - linked).box(left + 2, top + 2, ID_WIDTH - 4, ID_HEIGHT - 4, 12);
    pen.ink(linked > 0.5 ? DARK : PALE);
    for (let index = 0; index < columns.length; index++) {
      const column = columns[index];
      column.age = column.shown === state[column.name] ? column.age + clock.seconds : 0;
      column.shown = state[column.name];
      const pop = clock.isCalm ? 0 : 1 - easeOut(progress(column.age, 0, POP_SECONDS));
      drawGlyph(pen, column.shown, middle + (index - 1.5) * GLYPH_PITCH, idY, 1 + 0.7 * pop);
    }
    drawBurst(pen, clock, tint, middle, idY, 110, linkedSwitch.timeOn);
  };
};

/** The id sits on the cell's top edge, or as near as the top of the stage allows. */
export function idYOf({ spec }: Cell): number {
  return Math.max(spec.rect.y, ID_HEIGHT / 2 + 4);
}

/** Equal cells form a ring, each naming the next as its twin. The lowest number picks the tint. */
export function tintOf(piece: Cell): Colour {
  let first = piece.state.twin;
  for (let at = twinOf(piece); at && at !== piece; at = twinOf(at)) {
    first = Math.min(first, at.state.twin);
  }
  return TINTS[Math.max(0, first - 1) % TINTS.length];
}
