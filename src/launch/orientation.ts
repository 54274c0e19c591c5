export type Rgb = readonly [red: number, green: number, blue: number];

export type Corner = 'top left' | 'top right' | 'bottom left' | 'bottom right';

export type CornerColours = Readonly<Record<Corner, Rgb>>;

interface Patch {
  corner: Corner;
  name: string;
  rgb: Rgb;
  /** The patch's centre, as a fraction of the stage's width from its left edge. */
  x: number;
  /** The same, of the stage's height from its top edge. */
  y: number;
}

/** The probe: four flat patches, each a quarter of the stage. */
export const PROBE_PATCHES: readonly Patch[] = [
  { corner: 'top left', name: 'red', rgb: [255, 0, 0], x: 0.25, y: 0.25 },
  { corner: 'top right', name: 'green', rgb: [0, 255, 0], x: 0.75, y: 0.25 },
  { corner: 'bottom left', name: 'blue', rgb: [0, 0, 255], x: 0.25, y: 0.75 },
  { corner: 'bottom right', name: 'yellow', rgb: [255, 255, 0], x: 0.75, y: 0.75 },
];

/** Room for dithering and rounding; the patches are 255 apart. */
const TOLERANCE = 24;

/** RGBA bytes as `gl.readPixels` gives them: the first row is the bottom of the picture. */
export interface Framebuffer {
  width: number;
  height: number;
  pixels: Uint8Array;
}

export function sampleCorners({ width, height, pixels }: Framebuffer): CornerColours {
  const samples = PROBE_PATCHES.map(({ corner, x, y }) => {
    const at = (Math.floor((1 - y) * height) * width + Math.floor(x * width)) * 4;
    const [red = 0, green = 0, blue = 0] = pixels.subarray(at, at + 3);
    return [corner, [red, green, blue]];
  });
  return Object.fromEntries(samples) as CornerColours;
}

/** One sentence for each corner that is wrong: none for an upright picture. */
export function checkOrientation(corners: CornerColours): string[] {
  return PROBE_PATCHES.filter(({ corner, rgb }) => !isNear(corners[corner], rgb)).map(
    ({ corner, name }) => `${corner} is ${describe(corners[corner])}, not ${name}`,
  );
}

function isNear(seen: Rgb, wanted: Rgb): boolean {
  return wanted.every((channel, index) => Math.abs(seen[index] - channel) <= TOLERANCE);
}

function describe(seen: Rgb): string {
  return PROBE_PATCHES.find(({ rgb }) => isNear(seen, rgb))?.name ?? `rgb(${seen.join(', ')})`;
}
