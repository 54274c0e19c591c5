import { blend, type Colour } from '../../ink/colour.ts';
import type { Palette } from '../../places/place.ts';

/** Masonry, with a share of the light that the air throws on it. */
export function stone({ wall, haze }: Palette, lit: number): Colour {
  return blend(wall, haze, lit);
}

/** Joints, recesses and unlit glass. */
export function shadow({ wall }: Palette): Colour {
  return blend(wall, 0x000000, 0.55);
}

/** Whatever stands behind the runner: trusses, railings, lamp posts. */
export function iron({ near, haze }: Palette): Colour {
  return blend(near, haze, 0.05);
}

/** Lamplight seen through glass, or on a sign. */
export function lamplit({ wall, lamp }: Palette, strength: number): Colour {
  return blend(wall, lamp, strength);
}
