import { blend, type Colour } from '../../ink/colour.ts';
import { TURN } from '../../ink/pen.ts';
import type { Fitting, Palette } from '../../places/place.ts';
import { veil, type Brush, type Paint } from '../../print/brush.ts';
import { lamplit, shadow, stone } from './tones.ts';

/** The gradient of a pane of glass, from its top to its foot. */
export function glass(
  brush: Brush,
  palette: Palette,
  isLit: boolean,
  top: number,
  foot: number,
): Paint {
  return isLit
    ? brush.down(
        top,
        foot,
        lamplit(palette, 0.26),
        blend(lamplit(palette, 0.66), palette.haze, 0.15),
      )
    : brush.down(top, foot, shadow(palette), stone(palette, 0.14));
}

function archedWindow(isLit: boolean): Fitting {
  return {
    width: 34,
    height: 46,
    isLit,
    paint(brush, palette) {
      brush.arch(2, 1, 30, 41, stone(palette, 0.2));
      brush.arch(5, 4, 24, 37, glass(brush, palette, isLit, 4, 41));
      brush.line([17, 4, 17, 41], palette.wall, 2);
      for (const y of [17, 29]) brush.line([5, y, 29, y], palette.wall, 1.5);
      brush.arch(5, 4, 24, 37, shadow(palette), 1.5);
      brush.rect(0, 41, 34, 3, stone(palette, 0.3));
      brush.rect(1, 44, 32, 2, shadow(palette));
    },
  };
}

function squareWindow(isLit: boolean): Fitting {
  return {
    width: 42,
    height: 40,
    isLit,
    paint(brush, palette) {
      brush.rect(1, 0, 40, 36, stone(palette, 0.2));
      brush.rect(4, 3, 34, 31, glass(brush, palette, isLit, 3, 34));
      for (let y = 4; y < 15; y += 3) brush.rect(4, y, 34, 1.6, veil(shadow(palette), 0.6));
      brush.rect(20, 3, 2, 31, palette.wall);
      brush.rect(0, 35, 42, 3, stone(palette, 0.3));
      brush.rect(1, 38, 40, 2, shadow(palette));
    },
  };
}

function roundWindow(isLit: boolean): Fitting {
  return {
    width: 38,
    height: 38,
    isLit,
    paint(brush, palette) {
      brush.disc(19, 19, 18, stone(palette, 0.22));
      brush.disc(19, 19, 14, glass(brush, palette, isLit, 5, 33));
      for (const offset of [-5, 5]) {
        brush.line([19 + offset, 6, 19 + offset, 32], palette.wall, 1.5);
        brush.line([6, 19 + offset, 32, 19 + offset], palette.wall, 1.5);
      }
      brush.disc(19, 19, 14, shadow(palette), 1.5);
    },
  };
}

export const ARCHED_LIT = archedWindow(true);
export const ARCHED_DARK = archedWindow(false);
export const SQUARE_LIT = squareWindow(true);
export const SQUARE_DARK = squareWindow(false);
export const ROUND_LIT = roundWindow(true);
export const ROUND_DARK = roundWindow(false);

export const FAN: Fitting = {
  width: 34,
  height: 34,
  paint(brush, palette) {
    brush.disc(17, 17, 14.5, shadow(palette));
    brush.glow(17, 17, 15, palette.lamp, 0.3);
    brush.disc(17, 17, 14.5, stone(palette, 0.3), 2.5);
  },
  rotor: {
    width: 28,
    height: 28,
    paint(brush, palette) {
      for (let angle = 0; angle < TURN; angle += TURN / 4) {
        const [x, y] = [14 + 6.5 * Math.cos(angle), 14 + 6.5 * Math.sin(angle)];
        brush.ellipse(x, y, 6, 3, stone(palette, 0.27), angle + 0.5);
      }
      brush.disc(14, 14, 2, shadow(palette));
    },
  },
};

export const VENT: Fitting = {
  width: 32,
  height: 28,
  paint(brush, palette) {
    brush.box(1, 1, 30, 26, 2, shadow(palette));
    brush.box(1, 1, 30, 26, 2, stone(palette, 0.2), 1.5);
    for (let y = 7; y < 24; y += 5) brush.line([6, y, 26, y], stone(palette, 0.28), 1.5);
  },
};

export const RACK: Fitting = {
  width: 42,
  height: 30,
  paint(brush, palette) {
    brush.box(1, 1, 40, 28, 2, shadow(palette));
    brush.box(1, 1, 40, 28, 2, stone(palette, 0.2), 1);
    for (let y = 8; y < 24; y += 7) {
      brush.line([7, y, 27, y], stone(palette, 0.28), 1.5);
      brush.disc(34, y, 1.3, lamplit(palette, brush.between(0.3, 0.85)));
    }
  },
};

/** A word of up to six letters, in the place's lamplight unless it is given a colour. */
export function sign(word: string, colour?: Colour): Fitting {
  return {
    width: 52,
    height: 24,
    paint(brush, palette) {
      const letters = blend(palette.wall, colour ?? palette.lamp, 0.68);
      brush.box(1, 1, 50, 22, 3, shadow(palette));
      brush.glow(26, 12, 26, letters, 0.4, 12);
      brush.box(1, 1, 50, 22, 3, blend(palette.wall, letters, 0.5), 1.5);
      brush.word(word, 26, 12.5, 11.5, letters);
    },
  };
}
