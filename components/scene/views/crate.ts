import { clamp } from '../curves.ts';
import type { Colour } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import { drawMark, drawPanel, drawPoint } from '../marks.ts';
import { DARK, LAYER_COLOURS } from '../palette.ts';
import { afterImagesView } from './after-images.ts';
import { Track } from './track.ts';
import type { View } from './view.ts';

/** A box with a brace in each corner, round its mark. One that is bolted has bolts and clamps. */
export const crate: View<'crate'> = ({ spec, body }, { world }) => {
  const { width, height } = spec.rect;
  const colour = LAYER_COLOURS[spec.layer];
  const side = Math.min(width, height);
  const brace = side * 0.25;
  const track = new Track(body, world);
  const drawAfterImages = afterImagesView(body, track, world, 5);

  return (pen, clock) => {
    const { middleX: x, middleY: y } = track.follow(clock);
    if (track.y >= world.size.height) return;
    drawAfterImages(pen, clock);
    drawPanel(pen, spec.layer, track, 0.2 + 0.05 * clock.pulse);
    if (side >= 44 && !spec.bolted) {
      pen.ink(colour, 0.28).frame(track.x + 8, track.y + 8, width - 16, height - 16, 1.4);
    }
    pen.ink(colour);
    for (let corner = 0; corner < 4 && side >= 24; corner++) {
      const outX = corner & 1 ? 1 : -1;
      const outY = corner & 2 ? 1 : -1;
      const atX = x + outX * (width / 2 - 3);
      const atY = y + outY * (height / 2 - 3);
      if (spec.bolted) drawBolt(pen, colour, atX - outX * 5, atY - outY * 5);
      else pen.line(atX, atY, atX - outX * (brace - 3), atY - outY * (brace - 3), 2.4);
    }
    drawMark(pen.ink(colour), spec.layer, x, y, clamp(side * 0.24, 3, 26));
    for (let out = -1; out <= 1 && spec.bolted; out += 2) {
      const edge = x + (out * width) / 2;
      drawPoint(pen, colour, edge, track.feet - 18, edge, track.feet, edge + out * 13, track.feet);
    }
  };
};

function drawBolt(pen: Pen, colour: Colour, x: number, y: number): void {
  pen
    .ink(colour)
    .disc(x, y, 3.8)
    .ink(DARK)
    .line(x - 1.8, y + 1.8, x + 1.8, y - 1.8, 1.3);
}
