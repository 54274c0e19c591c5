import { WORLD_WIDTH } from '../../../src/game/geometry.ts';
import { easeInOut, progress } from '../curves.ts';
import { blend, type Colour } from '../ink/colour.ts';
import type { Theme } from './theme.ts';

/** Above this the sky is all the colour of the zenith, which clearing the screen gives for nothing. */
export const SKY_TOP = 160;
const SKY_FOOT = 320;
const HAZE_TOP = 240;
const HAZE_FOOT = 600;

export function skyAt(theme: Theme, x: number, y: number): Colour {
  const clear = blend(theme.zenith, theme.sky, progress(y, SKY_TOP, SKY_FOOT));
  return vignette(theme, blend(clear, theme.haze, progress(y, HAZE_TOP, HAZE_FOOT)), x);
}

/** Night closes in at the sides. */
export function vignette({ zenith }: Theme, colour: Colour, x: number): Colour {
  return blend(colour, zenith, 0.5 * easeInOut(progress(Math.abs(x - WORLD_WIDTH / 2), 160, 900)));
}
