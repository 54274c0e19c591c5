import { bottom, rect } from '../../../src/game/geometry.ts';
import { reachOf } from '../../../src/game/mechanics/terminal.ts';
import type { Code } from '../../../src/game/tables.ts';
import { clamp } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import { blend } from '../ink/colour.ts';
import { drawText, latest, PITCH, widthOf, wrapped } from '../listing.ts';
import { drawInked, drawMark, drawPanel } from '../marks.ts';
import { CYAN, DARK, LAYER_COLOURS, PALE } from '../palette.ts';
import { Switch } from '../switch.ts';
import { headroom } from './fit.ts';
import type { View } from './view.ts';

const LETTER = 11;
const LINE = 19;
const MARGIN = 13;
const COLUMNS = 22;
const BODY_LINES = 4;
/** The board at its largest, which is the room that it asks for over its stand. */
const TALLEST = (BODY_LINES + 2) * LINE + 2 * MARGIN;

/** A board on a stand. It shows the code that is running, so a rewind is seen to take an edit back. */
export const functionView: View<'function'> = ({ spec }, setting) => {
  const { world, size } = setting;
  const { rect: area, layer, name } = spec;
  const program = world.programNamed(name)!;
  const colour = LAYER_COLOURS[layer];
  const middle = area.x + area.width / 2;
  const foot = bottom(area);
  const reach = reachOf(spec);
  const head = `fn ${name}(${spec.params.map((param) => param.name).join(', ')}) {`;
  const width = Math.max(widthOf(head, LETTER) + 22, (COLUMNS + 2) * PITCH * LETTER) + 2 * MARGIN;
  const scale = clamp((headroom(setting, middle, area.y) - 6) / TALLEST, 0.55, 1);
  const half = (width * scale) / 2 + 6;
  const centre = clamp(middle, Math.min(half, size.width / 2), Math.max(size.width - half, half));
  const board = rect(-width / 2, 0, width, 0);
  const nearSwitch = new Switch(false);
  // Seconds since the code changed. The first code is no change: the board has no height yet.
  let age = Infinity;
  const linesOf = latest(({ body }: Code) => {
    age = board.height === 0 ? Infinity : 0;
    return wrapped(body, COLUMNS, BODY_LINES);
  });

  return (pen, clock) => {
    const lines = linesOf(program.code);
    const near = nearSwitch.update(world.runner.touches(reach), clock.seconds);
    age += clock.seconds;
    board.height = (lines.length + 2) * LINE + 2 * MARGIN - 6;
    board.y = -board.height;

    drawInked(pen, blend(DARK, colour, 0.4), middle - 5, area.y, 10, area.height, 1);
    drawInked(pen, colour, area.x, foot - 5, area.width, 5, 1.5);
    pen.place(centre, area.y, scale);
    drawPanel(pen, layer, board, 0.2 + 0.2 * near);
    pen.ink(DARK).box(board.x + 4, board.y + 4, width - 8, board.height - 8, 2);
    const left = board.x + MARGIN;
    const top = board.y + MARGIN + LINE / 2 - 3;
    drawMark(pen.ink(colour), layer, width / 2 - 17, top, 7.5);
    drawText(pen.ink(colour, 0.8), head, left, top, LETTER);
    drawText(pen, '}', left, top + (lines.length + 1) * LINE, LETTER);
    pen.ink(blend(CYAN, PALE, clamp(age)));
    const indented = left + 2 * PITCH * LETTER;
    for (let line = 0; line < lines.length; line++) {
      drawText(pen, lines[line], indented, top + (line + 1) * LINE, LETTER);
    }
    const caret = indented + widthOf(lines[lines.length - 1] ?? '', LETTER) + 3;
    pen.ink(CYAN, near * (0.55 + 0.45 * clock.pulse));
    pen.box(caret, top + lines.length * LINE - 8, 2, 16);
    pen.unplace();
    drawBurst(pen, clock, colour, centre, area.y + (board.y * scale) / 2, 170, age);
  };
};
