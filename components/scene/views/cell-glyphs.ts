import { CONTENTS, countIn } from '../../../src/game/mechanics/cell.ts';
import { drawDigit } from '../letters.ts';
import type { Pen } from '../ink/pen.ts';
import { drawCross } from '../marks.ts';

type Content = (typeof CONTENTS)[number];

/** Each is about 14 px across, round the pen's origin. None is the mark of a layer. */
const GLYPHS: Record<Content, (pen: Pen) => void> = {
  crate: (pen) => pen.box(-6.5, -6.5, 13, 13, 1.5),
  key: (pen) => pen.disc(-3.5, 0, 4.4, 2.2).line(0, 0, 7, 0, 2.4).line(6.6, 0, 6.6, 4, 2.4),
  walker: (pen) => pen.box(-7, -2, 14, 8.5, 3).wedge(-7, -8, -7, 0, 0).wedge(7, -8, 0, 7, 0),
  corpse: (pen) => drawCross(pen, 0, 0, 5, 3),
  'lever-off': (pen) => pen.line(-5, 6, 5, 6, 2.4).line(0, 6, 2, 0, 2).disc(3.4, -3.4, 4, 1.6),
  'lever-on': (pen) => pen.line(-5, 6, 5, 6, 2.4).line(0, 6, -2, 0, 2).disc(-3.4, -3.4, 4),
};

/** One column's glyph in a cell's id, in the pen's colour: what it holds, or a dot if nothing. */
export function drawGlyph(pen: Pen, column: number, x: number, y: number, scale: number): void {
  let kinds = 0;
  for (let content = 0; content < CONTENTS.length; content++) {
    kinds += Math.sign(countIn(column, content));
  }
  if (kinds === 0) pen.disc(x, y, 2.2 * scale);
  // Several kinds share the place, two to a row.
  const size = scale * (kinds > 4 ? 0.5 : kinds > 1 ? 0.66 : 1);
  const rows = Math.ceil(kinds / 2);
  for (let content = 0, place = 0; content < CONTENTS.length; content++) {
    const count = countIn(column, content);
    if (count === 0) continue;
    const across = kinds > 1 ? (place % 2) - 0.5 : 0;
    const down = (place++ >> 1) - (rows - 1) / 2;
    pen.place(x + across * 17 * size, y + down * 16 * size, count > 1 ? 0.8 * size : size);
    GLYPHS[CONTENTS[content]](pen);
    if (count > 1) drawDigit(pen, Math.min(count, 9), 12, 5, 10);
  }
  pen.unplace();
}
