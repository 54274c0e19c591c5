import { bottom, overlap, rect, right, type Rect, type Size } from '../../../src/game/geometry.ts';
import { extend } from '../bounds.ts';
import { scatter } from '../curves.ts';
import type { Materials } from '../places/place.ts';
import { edgeOf, levelRuns, outlineOf, type Outline } from './outline.ts';

/** A slab no thicker than this is a girder, and has no room for masonry. */
export const GIRDER_DEPTH = 32;

/** How far the ground goes on past the stage: further than the widest overview sees. */
export const HORIZON = 12_000;

/** All that terrain is made from. */
export interface Ground {
  size: Size;
  seed: number;
  solids: readonly Rect[];
  /** Spikes. A top that is in or under one is not for standing on. */
  hazards: readonly Rect[];
  /** Where pieces stand, which props keep away from. */
  taken: readonly Rect[];
}

/** What the parts of the generator share: the ground, measured, and what to build it of. */
export interface Site extends Ground, Outline {
  materials: Materials;
  /** Each unbroken top that can be stood on. */
  floors: Rect[];
  /** What moves, noted while building: where lamps hang, and where rotors turn. */
  lamps: { x: number; y: number }[];
  rotors: { x: number; y: number; fitting: Materials['fittings'][number] }[];
}

export function surveySite(ground: Ground, materials: Materials): Site {
  const { size, solids, hazards } = ground;
  const outline = outlineOf(solids.map((solid) => extend(solid, size, HORIZON)));
  const floors = levelRuns(outline.slabs.filter(({ y }) => y > 0))
    .map(edgeOf)
    .flatMap((edge) =>
      hazards.reduce((parts, hazard) => parts.flatMap((part) => spare(part, hazard)), [edge]),
    );
  return { ...ground, ...outline, materials, floors, lamps: [], rotors: [] };
}

/** The parts of an edge that are clear of a hazard. */
function spare(edge: Rect, hazard: Rect): Rect[] {
  if (edge.y < hazard.y || edge.y > bottom(hazard)) return [edge];
  const [end, resume] = [Math.min(right(edge), hazard.x), Math.max(edge.x, right(hazard))];
  const parts = [
    rect(edge.x, edge.y, end - edge.x, 0),
    rect(resume, edge.y, right(edge) - resume, 0),
  ];
  return parts.filter(({ width }) => width > 0);
}

/** From 0 up to 1, and always the same for a spot. So moving one solid redresses no other. */
export function rollAt({ seed }: Site, x: number, y: number, salt = 0): number {
  return scatter(Math.round(x) * 8191 + Math.round(y), seed * 31 + salt);
}

export function isOpenAir({ slabs }: Site, area: Rect): boolean {
  return !slabs.some((slab) => overlap(slab, area));
}

/** The slab whose foot is at a point. */
export function slabAbove({ slabs }: Site, x: number, y: number): Rect {
  return slabs.find((slab) => bottom(slab) === y && slab.x <= x && x < right(slab))!;
}

/** Divides a width into bays near a pitch. Past the stage's ends, they go on at the same pitch. */
export function baysOf({ size }: Site, area: Rect, pitch: number): { x: number; width: number }[] {
  const from = Math.max(area.x, 0);
  const inside = Math.min(right(area), size.width) - from;
  const width = inside / Math.max(1, Math.round(inside / pitch));
  const step = Math.max(width, pitch / 2);
  const before = Math.ceil((from - area.x) / step);
  const within = Math.round(inside / width);
  const after = Math.ceil((right(area) - from - inside) / step);
  return [
    ...Array.from({ length: before }, (_, bay) => ({
      x: from - (before - bay) * step,
      width: step,
    })),
    ...Array.from({ length: within }, (_, bay) => ({ x: from + bay * width, width })),
    ...Array.from({ length: after }, (_, bay) => ({ x: from + inside + bay * step, width: step })),
  ];
}
