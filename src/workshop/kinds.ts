// What a new piece starts as. The mechanics and the schema say the rest.
import type { Rect, Size } from '../game/geometry.ts';
import { KINDS, type Kind } from '../game/mechanics/index.ts';
import type { Layer } from '../game/mechanics/mechanic.ts';
import { mechanicOf } from '../game/pieces.ts';
import type { RectTuple } from '../game/values.ts';
import type { PieceFile } from '../stages/schema.ts';
import { formsOfKind, requiredOf } from './form.ts';
import type { Placeable } from './items.ts';

interface Preset {
  size?: [width: number, height: number];
  layer?: Layer;
  options?: (area: Rect) => object;
}

const FIRST_FUNCTION = 'f';

/** In the palette's order. A kind that is not here comes last, as a 60 px square. */
const PRESETS: Partial<Record<Placeable, Preset>> = {
  solid: { size: [160, 40] },
  spikes: { size: [120, 40] },
  exit: { size: [72, 124] },
  lever: { size: [40, 60], layer: 'fixed' },
  door: { size: [30, 160], layer: 'fixed' },
  button: { size: [60, 8] },
  crystal: { size: [54, 72], layer: 'fixed' },
  gate: { size: [42, 200] },
  plate: { size: [100, 8], options: () => ({ ticksToFill: 120 }) },
  crate: { size: [60, 60] },
  walker: {},
  post: { size: [10, 40] },
  key: {},
  lock: { size: [40, 120] },
  tripwire: { size: [4, 160], layer: 'fixed' },
  platform: { size: [160, 12], options: () => ({ startsSolid: true }) },
  slab: { size: [140, 30], options: ({ y }) => ({ lowestY: y + 120 }) },
  shutter: { size: [40, 160] },
  beam: { size: [240, 8] },
  pads: {
    size: [24, 24],
    options: ({ x, y }) => ({ inOrder: [40, 200].map((gap) => [x + gap, y, 120, 24]) }),
  },
  husk: { size: [60, 48] },
  pin: { size: [120, 120] },
  branch: { size: [80, 48] },
  cell: {},
  socket: {},
  terminal: { size: [54, 72], layer: 'fixed' },
  function: {
    size: [54, 72],
    options: () => ({
      name: FIRST_FUNCTION,
      params: [{ name: 't', from: 'clock', upTo: 7 }],
      returns: 'i32',
    }),
  },
  mover: {
    size: [120, 20],
    options: ({ y }) => ({ towards: y < 200 ? 'down' : 'up', travel: 200 }),
  },
  call: { size: [40, 40], options: () => ({ equals: 1 }) },
  oracle: {
    size: [120, 48],
    options: ({ x, y, width, height }) => ({
      zone: [x, Math.max(0, y + height - 160), width, 160],
    }),
  },
};

export const PLACEABLES = [...new Set([...Object.keys(PRESETS), ...KINDS])] as Placeable[];

export function fixedSizeOf(kind: Placeable): Size | undefined {
  return kind === 'solid' ? undefined : mechanicOf(kind).size;
}

export function usualSizeOf(kind: Placeable): Size {
  const [width, height] = PRESETS[kind]?.size ?? [60, 60];
  return fixedSizeOf(kind) ?? { width, height };
}

export function tupleOf({ x, y, width, height }: Rect): RectTuple {
  return [x, y, width, height];
}

export function newPiece(kind: Kind, area: Rect): PieceFile {
  const { layer, options } = PRESETS[kind] ?? {};
  const required = requiredOf(formsOfKind(kind), tupleOf(area));
  if ('calls' in required) required.calls = FIRST_FUNCTION;
  return { kind, ...required, ...(layer && { layer }), ...options?.(area) } as PieceFile;
}
