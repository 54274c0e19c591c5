import type { Drawing } from '../../print/atlas.ts';
import { sag } from '../../print/paths.ts';
import { PANEL } from '../../terrain/stock/courses.ts';
import { FAN, RACK, sign } from '../../terrain/stock/fittings.ts';
import { iron, lamplit, shadow, stone } from '../../terrain/stock/tones.ts';
import type { Fitting, Materials } from '../place.ts';
import { angles, paintSpokes } from '../recipes/shapes.ts';

const CABLES = [0x24448c, 0x1c3060, 0x6c4434];

const PATCH_PANEL: Fitting = {
  width: 46,
  height: 42,
  paint(brush, palette) {
    brush.box(1, 1, 44, 22, 2, stone(palette, 0.16));
    for (let x = 5; x < 42; x += 6.4) brush.rects([x, 5, x, 14], 4, 4, shadow(palette));
    for (const [from, to, droop] of [
      [7, 26, 22],
      [13, 39, 17],
      [20, 33, 12],
    ])
      brush.line(sag(from, 16, to, 7, droop + 6), brush.pick(CABLES), 1.6);
  },
};

const TAPE_DRIVE: Fitting = {
  width: 42,
  height: 42,
  isLit: true,
  paint(brush, palette) {
    brush.box(1, 1, 40, 40, 4, stone(palette, 0.2));
    brush.disc(21, 21, 17, shadow(palette));
    brush.disc(36.5, 36.5, 1.4, lamplit(palette, 0.9));
  },
  rotor: {
    width: 30,
    height: 30,
    paint(brush, palette) {
      brush.disc(15, 15, 14, stone(palette, 0.38));
      brush.cut(() => paintSpokes(brush, { x: 15, y: 15 }, angles(3), [6.5, 9.5], 0, 6));
      brush.disc(15, 15, 2, shadow(palette));
    },
  },
};

const CABLE_RUN: Drawing = {
  width: 220,
  height: 40,
  paint(brush, palette) {
    for (const [from, to] of [
      [0, 130],
      [130, 220],
    ]) {
      for (const cable of CABLES)
        brush.line(sag(from, 15, to, 15, brush.between(5, 20)), cable, 1.8);
    }
    for (const x of [0, 130, 220]) brush.box(x - 4, 10, 8, 10, 2, stone(palette, 0.36));
  },
};

const BEACON: Drawing = {
  width: 44,
  height: 62,
  paint(brush, palette) {
    brush.glow(22, 22, 21, palette.lamp, 0.6);
    brush.line([22, 62, 22, 12], iron(palette), 2.2);
    brush.line([14, 62, 22, 52, 30, 62], iron(palette), 1.6);
    brush.box(20, 12, 4, 20, 2, lamplit(palette, 0.9));
  },
};

const HANDRAIL: Drawing = {
  width: 80,
  height: 24,
  paint(brush, palette) {
    brush.box(2, 2, 76, 30, 7, iron(palette), 2);
    brush.line([2, 13, 78, 13, 40, 13, 40, 2, 40, 24], iron(palette), 1.4);
  },
};

export const MACHINE_ROOM: Materials = {
  courses: PANEL,
  fittings: [RACK, RACK, RACK, PATCH_PANEL, TAPE_DRIVE, FAN],
  signs: ['main()', 'map', 'fold', 'return'].map((word) => sign(word)),
  trim: CABLE_RUN,
  props: [HANDRAIL, BEACON],
};
