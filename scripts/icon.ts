import { crc32, deflateSync } from 'node:zlib';
import type { Rgb } from '../src/launch/orientation.ts';

/** Points and distances are fractions of the icon's side, from its top left. */
type Point = readonly [x: number, y: number];
/** The distance to a shape's edge, negative inside it. */
type Shape = (x: number, y: number) => number;

interface Layer {
  shape: Shape;
  colour: Rgb;
  /** Makes the layer a soft light that reaches this far, instead of a solid. */
  glow?: number;
}

const SKY_TOP: Rgb = [5, 6, 26];
const SKY_BOTTOM: Rgb = [34, 46, 110];
const PURPLE: Rgb = [181, 107, 255];

function stroke([ax, ay]: Point, [bx, by]: Point, radius: number): Shape {
  const [dx, dy] = [bx - ax, by - ay];
  return (x, y) => {
    const along = clamp(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy));
    return Math.hypot(x - ax - along * dx, y - ay - along * dy) - radius;
  };
}

/** Points left, as rewind does. */
function chevron(tip: number): Shape {
  const arm = stroke([tip, 0.5], [tip + 0.115, 0.655], 0.027);
  return (x, y) => arm(x, 0.5 + Math.abs(y - 0.5));
}

const CRYSTAL_X = 0.66;
const crystal: Shape = (x, y) =>
  (Math.abs(x - CRYSTAL_X) / 0.15 + Math.abs(y - 0.5) / 0.26 - 1) * 0.13;
const chevrons = [chevron(0.205), chevron(0.345)];

/** The margin and the corners are those of a macOS icon. */
const tile: Shape = (x, y) =>
  Math.hypot(Math.max(Math.abs(x - 0.5) - 0.24, 0), Math.max(Math.abs(y - 0.5) - 0.24, 0)) - 0.18;

const LAYERS: Layer[] = [
  ...chevrons.map((shape) => ({ shape, colour: PURPLE, glow: 0.03 })),
  { shape: crystal, colour: [255, 210, 74], glow: 0.045 },
  ...chevrons.map((shape) => ({ shape, colour: PURPLE })),
  // The crystal's facets, lit from the top left.
  { shape: crystal, colour: [255, 243, 190] },
  { shape: (x, y) => Math.max(crystal(x, y), CRYSTAL_X - x), colour: [255, 210, 74] },
  { shape: (x, y) => Math.max(crystal(x, y), 0.5 - y), colour: [244, 190, 56] },
  { shape: (x, y) => Math.max(crystal(x, y), 0.5 - y, CRYSTAL_X - x), colour: [206, 146, 28] },
];

/** The app's icon as a PNG: the crystal, behind a rewind sign. */
export function drawIcon(size: number): Buffer {
  const cover = (distance: number): number => clamp(0.5 - distance * size);
  // Each row starts with a zero byte: no filter.
  const stride = 1 + size * 4;
  const rows = Buffer.alloc(stride * size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const [x, y] = [(column + 0.5) / size, (row + 0.5) / size];
      let rgb = mix(SKY_TOP, SKY_BOTTOM, y);
      for (const { shape, colour, glow } of LAYERS) {
        const distance = shape(x, y);
        rgb = mix(
          rgb,
          colour,
          glow ? 0.4 * Math.exp(-Math.max(distance, 0) / glow) : cover(distance),
        );
      }
      rows.set([...rgb, 255 * cover(tile(x, y))], row * stride + 1 + column * 4);
    }
  }
  return png(size, rows);
}

function clamp(value: number): number {
  return Math.min(Math.max(value, 0), 1);
}

function mix(under: Rgb, over: Rgb, amount: number): Rgb {
  const channel = (index: number): number => under[index] + (over[index] - under[index]) * amount;
  return [channel(0), channel(1), channel(2)];
}

function png(size: number, rows: Buffer): Buffer {
  const word = (value: number): Buffer => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type: string, ...parts: Buffer[]): Buffer => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return Buffer.concat([word(body.length - type.length), body, word(crc32(body))]);
  };
  const eightBitRgba = Buffer.from([8, 6, 0, 0, 0]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', word(size), word(size), eightBitRgba),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND'),
  ]);
}
