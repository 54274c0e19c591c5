import { mix, scatter } from '../../curves.ts';
import { blend, type Colour } from '../../ink/colour.ts';
import { TURN } from '../../ink/pen.ts';
import { WHITE } from '../../palette.ts';
import { veil, type Brush } from '../../print/brush.ts';
import { trace } from '../../print/paths.ts';
import type { Life, Palette } from '../place.ts';

/** How fast a record turns, in radians a second. */
export const SPIN = 0.55;
const GROOVES = 21;
const GLINTS = 7;

/** The record that every place has for a moon. */
export interface Moon {
  x: number;
  y: number;
  radius: number;
  /** The colour of the label and the grooves. */
  label: Colour;
}

/** The part that looks the same as it turns. */
export function paintRecord(brush: Brush, { moon, haze, near }: Palette, record: Moon): void {
  const { x, y, radius, label } = record;
  const halo = blend(moon, haze, 0.45);
  for (let ring = 1; ring < 5; ring++) {
    brush.disc(x, y, radius * (1 + 0.056 * ring * ring + 0.09 * ring), veil(halo, 0.026));
  }
  brush.glow(x, y, radius * 2.3, halo, 0.56);
  brush.disc(x, y, radius, brush.down(y - radius, y + radius, moon, halo));
  for (let groove = 0; groove < GROOVES; groove++) {
    const isBand = groove % 5 === 2;
    const paint = veil(label, isBand ? 0.6 : 0.26);
    brush.disc(x, y, radius * (0.38 + groove * 0.029), paint, isBand ? 2.2 : 0.9);
  }
  for (const towards of [-1.15, Math.PI - 1.15]) {
    for (const spread of [0.07, 0.16, 0.28]) {
      const rim = trace(8, (share) => {
        const angle = towards + spread * (2 * share - 1);
        return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
      });
      brush.polygon([x, y, ...rim], veil(WHITE, 0.085));
    }
  }
  brush.disc(x, y, radius - 0.8, veil(WHITE, 0.3), 1.6);
  brush.disc(x, y, radius * 0.32, label);
  brush.disc(x, y, radius * 0.275, veil(moon, 0.5), 1.2);
  brush.disc(x, y, radius * 0.035, near);
}

/** The marks on the label that show it turning. */
export function drawLabelMarks(
  { pen, time }: Life,
  { moon }: Palette,
  { x, y, radius }: Moon,
): void {
  const turn = time * SPIN;
  pen.ink(moon, 0.85).arc(x, y, radius * 0.18, radius * 0.022, turn + 3.5, 1.4);
  pen.arc(x, y, radius * 0.18, radius * 0.022, turn + 0.4, 1.4);
  pen.disc(x + radius * 0.1 * Math.cos(turn), y + radius * 0.1 * Math.sin(turn), radius * 0.014);
}

/** The label's marks, and glints that ride the grooves. Only for a record that is whole. */
export function drawSpin(life: Life, palette: Palette, record: Moon): void {
  const { pen } = life;
  const { x, y, radius } = record;
  const turn = life.time * SPIN;
  drawLabelMarks(life, palette, record);
  for (let glint = 0; glint < GLINTS; glint++) {
    const along = radius * mix(0.44, 0.94, glint / (GLINTS - 1));
    pen.ink(WHITE, 0).fadeTo(WHITE, 0.55);
    pen.arc(x, y, along, 1.4, turn + TURN * scatter(glint, 21), mix(0.4, 0.9, scatter(glint, 22)));
  }
}
