import { bottom, type Rect } from '../../../src/game/geometry.ts';
import { progress } from '../curves.ts';
import { blend } from '../ink/colour.ts';
import type { Flat } from '../ink/flats.ts';
import type { Theme } from './theme.ts';

const HAZE_TOP = 204;
const HAZE_FOOT = 612;
/** Thin enough that one band differs from the next by about the least that a display can show. */
const BAND = 6;

/** From the zenith down to the haze. */
export function skyOf({ zenith, sky, haze }: Theme, picture: Rect): Flat[] {
  const bands: Flat[] = [{ ...picture, colour: zenith }];
  for (let y = 2 * BAND; y < HAZE_FOOT; y += y < HAZE_TOP ? 2 * BAND : BAND) {
    const clear = blend(zenith, sky, progress(y, 0, 320));
    const colour = blend(clear, haze, progress(y, HAZE_TOP, HAZE_FOOT) ** 1.7);
    const last = bands[bands.length - 1];
    last.height = y - last.y;
    bands.push({ ...picture, y, height: bottom(picture) - y, colour });
  }
  return bands;
}
