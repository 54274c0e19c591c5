import { blend } from '../ink/colour.ts';
import type { Palette } from '../places/place.ts';
import type { Drawing } from '../print/atlas.ts';
import { veil, type Brush } from '../print/brush.ts';
import { curve, paintTruss, sag, trace } from '../print/paths.ts';
import { GIRDER_DEPTH } from './site.ts';
import { iron, lamplit, shadow, stone } from './stock/tones.ts';

// The parts that every place is built with. They take only their colours from it.

export const CORNICE: Drawing = {
  width: 132,
  height: 24,
  paint(brush, palette) {
    const under = shadow(palette);
    brush.rect(-4, 10, 140, 14, brush.down(10, 24, under, veil(under, 0.75), veil(under, 0)));
    brush.rect(-4, -4, 140, 15, brush.down(3, 11, stone(palette, 0.4), stone(palette, 0.22)));
    for (let x = 3; x < 132; x += 11) brush.box(x, 10, 5, 5, [0, 0, 2, 2], stone(palette, 0.24));
  },
};

export const LINTEL: Drawing = {
  width: 120,
  height: 9,
  paint(brush, palette) {
    brush.rect(-4, 0, 128, 13, shadow(palette));
    for (let x = 0; x < 120; x += 12) brush.rect(x + 0.5, 1.5, 11, 9, stone(palette, 0.17));
  },
};

/** A girder of each depth, so that none has to be stretched. */
export const GIRDERS = Array.from({ length: GIRDER_DEPTH + 1 }, (_, depth): Drawing => {
  const pitch = Math.max(16, Math.round(depth * 1.2));
  return {
    width: 4 * pitch,
    height: depth + 2,
    paint(brush, palette) {
      const [chord, foot] = [Math.min(7, 0.4 * depth), 0.85 * depth];
      const web = trace(10, (_, step) => [((step - 1) * pitch) / 2, step % 2 ? chord : foot]);
      brush.rect(-4, -4, 4 * pitch + 8, depth + 8, shadow(palette));
      brush.line(web, stone(palette, 0.22), 1.8);
      brush.rect(-4, -4, 4 * pitch + 8, chord + 4, stone(palette, 0.24));
      brush.rect(-4, foot, 4 * pitch + 8, depth, stone(palette, 0.12));
    },
  };
});

export const PILASTER: Drawing = {
  width: 12,
  height: 240,
  paint(brush, palette) {
    brush.rect(0, -4, 8, 248, stone(palette, 0.12));
    brush.rect(0, -4, 1, 248, stone(palette, 0.19));
    brush.rect(
      8,
      -4,
      4,
      248,
      brush.across(8, 12, veil(shadow(palette), 0.7), veil(shadow(palette), 0)),
    );
  },
};

export const PIPE: Drawing = {
  width: 10,
  height: 152,
  paint(brush, palette) {
    brush.rect(1, -4, 8, 160, shadow(palette));
    brush.rect(3, -4, 4, 160, brush.across(3, 7, stone(palette, 0.36), stone(palette, 0.2)));
    for (let y = 30; y < 152; y += 38)
      brush.rect(1, y, 8, 3, blend(stone(palette, 0.3), palette.lamp, 0.15));
  },
};

/** A glazed hall, in the side of a large solid. */
function hall(isLit: boolean): Drawing {
  return {
    width: 108,
    height: 150,
    paint(brush, palette) {
      const within = isLit ? blend(lamplit(palette, 0.5), palette.haze, 0.3) : stone(palette, 0.16);
      brush.arch(12, 12, 84, 134, brush.down(12, 130, shadow(palette), within));
      for (let pane = 1; pane < 6; pane++) {
        const angle = (pane * Math.PI) / 6;
        brush.line([54, 54, 54 + 40 * Math.cos(angle), 54 - 40 * Math.sin(angle)], palette.wall, 2);
        brush.line([12 + 14 * pane, 54, 12 + 14 * pane, 145], palette.wall, pane === 3 ? 4 : 2);
      }
      brush.arc(54, 54, 20, Math.PI, 0, palette.wall, 2);
      for (let y = 54; y < 140; y += 24) brush.line([14, y, 94, y], palette.wall, 2.5);
      brush.arch(12, 12, 84, 134, stone(palette, 0.15), 6);
      for (let block = 0; block <= 12; block++) {
        const [across, up] = [Math.cos((block * Math.PI) / 12), Math.sin((block * Math.PI) / 12)];
        const tone = stone(palette, block === 6 ? 0.38 : 0.26);
        brush.line([54 + 45 * across, 54 - 45 * up, 54 + 51 * across, 54 - 51 * up], tone, 5);
      }
    },
  };
}

export const HALL_LIT = hall(true);
export const HALL_DARK = hall(false);

/** The light of the air on a wall's side, from its left edge or its right. */
export const SIDE_LIGHTS = [0, 16].map((edge): Drawing => ({
  width: 16,
  height: 4,
  paint: (brush, { haze }) =>
    brush.rect(-4, -4, 24, 12, brush.across(edge, 16 - edge, haze, veil(haze, 0.3), veil(haze, 0))),
}));

export const GLOW: Drawing = {
  width: 64,
  height: 64,
  paint: (brush, { lamp }) => brush.glow(32, 32, 32, lamp, 1),
};

/** The dark of a pit, which deepens to the last row. */
export const DEPTHS: Drawing = {
  width: 4,
  height: 64,
  paint: (brush) =>
    brush.rect(-4, 0, 12, 68, brush.down(0, 60, veil(0, 0), veil(0, 0.3), veil(0, 0.8), 0)),
};

export const NIGHT: Drawing = {
  width: 4,
  height: 4,
  paint: (brush) => brush.rect(-4, -4, 12, 12, 0),
};

export const TRUSS: Drawing = {
  width: 26,
  height: 44,
  paint: (brush, palette) => paintTruss(brush, 13, -44, 88, 22, iron(palette)),
};

/** Spreads a truss under a girder. */
export const BRACKETS: Drawing = {
  width: 116,
  height: 60,
  paint(brush, palette) {
    for (const side of [-1, 1]) {
      brush.at(58, 0, side, () => {
        brush.line(curve([11, 58, 14, 22, 32, 4, 56, 0]), iron(palette), 3.2);
        brush.disc(21.5, 10, 8, iron(palette), 1.8);
      });
    }
  },
};

export const CABLE: Drawing = {
  width: 52,
  height: 26,
  paint: (brush, palette) => brush.line(sag(1, 0, 51, 0, 24), iron(palette), 1.2),
};

export const LANTERN: Drawing = {
  width: 12,
  height: 28,
  paint(brush, palette) {
    brush.line([6, 0, 6, 14], shadow(palette), 1.2);
    brush.ellipse(6, 20, 4, 6, blend(palette.lamp, palette.near, 0.2));
    brush.rect(3, 13, 6, 2, shadow(palette));
  },
};

export const PENDANT: Drawing = {
  width: 16,
  height: 16,
  paint(brush, palette) {
    brush.line([8, 0, 8, 8], shadow(palette), 2);
    brush.ellipse(8, 13, 3.5, 2, palette.moon);
    brush.arch(2, 6, 12, 7, shadow(palette));
  },
};

export const BEAM: Drawing = {
  width: 88,
  height: 180,
  paint: (brush, { lamp }) =>
    brush.polygon(
      [40, 0, 48, 0, 88, 180, 0, 180],
      brush.down(0, 180, veil(lamp, 0.3), veil(lamp, 0.03)),
    ),
};

function paintArcade(brush: Brush, { near, haze }: Palette, spring: number): void {
  brush.rect(-4, -4, 80, 60, veil(blend(near, haze, 0.22), 0.94));
  brush.cut(() => brush.arch(7, spring - 29, 58, 100, veil(0, 0.42)));
}

/** One bay of the wall at the back of a room. It is open to the backdrop, and lighter than a solid. */
export const ARCADE_HEAD: Drawing = {
  width: 72,
  height: 44,
  paint: (brush, palette) => paintArcade(brush, palette, 41),
};

export const ARCADE_SHAFT: Drawing = {
  width: 72,
  height: 4,
  paint: (brush, palette) => paintArcade(brush, palette, -8),
};
