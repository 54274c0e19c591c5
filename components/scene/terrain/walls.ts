import { bottom, rect, right, type Rect } from '../../../src/game/geometry.ts';
import { clamp, mix, progress } from '../curves.ts';
import type { Stamper } from '../print/stamper.ts';
import { edgeOf, levelRuns } from './outline.ts';
import {
  CORNICE,
  GIRDERS,
  GLOW,
  HALL_DARK,
  HALL_LIT,
  LINTEL,
  NIGHT,
  PILASTER,
  PIPE,
  SIDE_LIGHTS,
} from './parts.ts';
import { baysOf, GIRDER_DEPTH, rollAt, type Site } from './site.ts';

const BAY = 68;
const HALL_BAY = 124;
const STOREY = 68;
const BLANK_SHARE = 0.07;
const SIGN_SHARE = 0.1;
const ALIKE_SHARE = 0.5;
/** From a top to the middle of the first storey. */
const FIRST_STOREY = 53;
/** Half the height of the tallest fitting, and a lintel. */
const HEADROOM = 30;
/** The light from above is spent this far down a wall, and the stage's foot is dark for this far up. */
const LIGHT_REACH = 200;
const FOOT_SHADOW = 70;
/** Past the stage's edges, walls have no fittings from this far out, and above or below are dark. */
const DRESSED_MARGIN = 700;

/** Stamps every solid: masonry with its fittings, or a girder. */
export function buildWalls(stamper: Stamper, site: Site): void {
  for (const slab of site.slabs) {
    stamper.within(slab);
    if (slab.height <= GIRDER_DEPTH) stamper.ink().tile(GIRDERS[slab.height], slab, 0, slab.y - 1);
    else buildFront(stamper, site, slab);
  }
  for (const run of levelRuns(site.slabs)) {
    for (const slab of run) buildTop(stamper.within(slab), site, slab, edgeOf(run).x);
  }
  stamper.within();
  for (const course of site.courses) lightSides(stamper, site, course);
}

function buildFront(stamper: Stamper, site: Site, slab: Rect): void {
  const { height } = site.size;
  const top = Math.max(slab.y, 0);
  const [darkAbove, darkBelow] = [-DRESSED_MARGIN, height + DRESSED_MARGIN];
  const shading = (y: number): number =>
    mix(slab.y > 0 ? 1 : 0.8, 0.74, progress(y, top, top + LIGHT_REACH)) *
    mix(1, 0.42, progress(y, height - FOOT_SHADOW, height)) *
    Math.min(progress(y, darkAbove, 0), progress(y, darkBelow, height));
  stamper.ink().shaded(shading);
  // Shading is even along a stamp, so the wall is laid in strips that end where it bends.
  const bends = [darkAbove, 0, top + LIGHT_REACH, height - FOOT_SHADOW, height, darkBelow]
    .concat(slab.y, bottom(slab))
    .map((y) => clamp(y, slab.y, bottom(slab)))
    .toSorted((a, b) => a - b);
  for (let strip = 1; strip < bends.length; strip++) {
    const area = rect(slab.x, bends[strip - 1], slab.width, bends[strip] - bends[strip - 1]);
    if (area.y >= darkAbove && area.y < darkBelow) stamper.tile(site.materials.courses, area, 0, 0);
    else stamper.stretch(NIGHT, area.x - 1, area.y - 1, area.width + 2, area.height + 2);
  }

  const left = Math.max(slab.x, -DRESSED_MARGIN);
  const head = Math.max(slab.y, -2 * STOREY);
  const face = rect(
    left,
    head,
    Math.min(right(slab), site.size.width + DRESSED_MARGIN) - left,
    Math.min(bottom(slab), height + 2 * STOREY) - head,
  );
  const seen = Math.min(right(slab), site.size.width) - Math.max(slab.x, 0);
  if (seen >= 56 && face.height >= FIRST_STOREY + HEADROOM) {
    const hasHalls = seen >= 340 && Math.min(bottom(slab), height) - top >= 170;
    buildBays(stamper, site, face, hasHalls, shading);
  }
  stamper
    .ink()
    .tile(LINTEL, rect(slab.x, bottom(slab) - LINTEL.height, slab.width, LINTEL.height), 0);
}

/** Halls take the lowest storeys of a large front, and fittings the rest. */
function buildBays(
  stamper: Stamper,
  site: Site,
  face: Rect,
  hasHalls: boolean,
  shading: (y: number) => number,
): void {
  const foot = Math.min(bottom(face) - 14, site.size.height + 20);
  const storeysAbove = Math.floor((foot - face.y - 36 - HALL_LIT.height) / STOREY);
  const hallTop = hasHalls ? face.y + 30 + Math.max(0, storeysAbove) * STOREY : Infinity;
  const lowest = Math.min(hallTop + 8, bottom(face)) - HEADROOM;
  baysOf(site, face, hasHalls ? HALL_BAY : BAY).forEach(({ x, width }, bay) => {
    stamper.ink().shaded(shading);
    const hasPipe = bay > 0 && rollAt(site, x, face.y, 1) < 0.22;
    const upright = hasPipe ? PIPE : PILASTER;
    if (bay > 0) stamper.tile(upright, rect(x - 4, face.y, upright.width - 0.5, face.height));
    if (hasHalls) {
      const hall = rollAt(site, x, hallTop, 2) < 0.55 ? HALL_LIT : HALL_DARK;
      stamper.put(hall, x + (width - hall.width) / 2, hallTop);
    }
    for (let y = face.y + FIRST_STOREY; y <= lowest; y += STOREY) {
      for (const share of hasHalls ? [0.28, 0.72] : [0.5])
        fit(stamper, site, x + share * width, y, shading);
    }
  });
}

function fit(
  stamper: Stamper,
  site: Site,
  x: number,
  y: number,
  shading: (y: number) => number,
): void {
  const { fittings, signs } = site.materials;
  const roll = rollAt(site, x, y, 4);
  if (roll < BLANK_SHARE) return;
  // Neighbouring bays are in different columns, so they never show the same sign.
  const column = Math.abs(Math.round(x / BAY) + 2 * Math.round(y / STOREY));
  // Most are the size of the first, as a building's windows are.
  const choices = fittings.filter(
    ({ height }) => roll > ALIKE_SHARE || height === fittings[0].height,
  );
  const fitting =
    signs && roll > 1 - SIGN_SHARE
      ? signs[column % signs.length]
      : choices[Math.floor(rollAt(site, x, y, 3) * choices.length)];
  if (fitting.isLit) stamper.light(0.26 * shading(y)).put(GLOW, x - 32, y - 29);
  stamper
    .ink()
    .shaded(shading)
    .put(fitting, x - fitting.width / 2, y - fitting.height / 2);
  if (fitting.rotor && y < site.size.height) site.rotors.push({ x, y, fitting });
}

/** `gridX` is shared along a level top, so that its pattern runs on from slab to slab. */
function buildTop(stamper: Stamper, site: Site, slab: Rect, gridX: number): void {
  if (slab.y <= 0 || slab.height <= GIRDER_DEPTH) return;
  const { trim } = site.materials;
  stamper.ink();
  for (const part of trim && slab.height >= trim.height ? [CORNICE, trim] : [CORNICE]) {
    stamper.tile(part, rect(slab.x, slab.y, slab.width, part.height - 0.5), gridX);
  }
}

/** The side that faces the middle of the stage catches more light. */
function lightSides(stamper: Stamper, { size }: Site, course: Rect): void {
  const reach = Math.min(16, course.width / 3);
  const foot = Math.min(bottom(course), size.height + 20);
  const [isLeftLit, isRightLit] = [course.x > size.width / 2, right(course) < size.width / 2];
  stamper.light(isLeftLit ? 0.24 : 0.1);
  stamper.stretch(SIDE_LIGHTS[0], course.x, course.y, reach, foot - course.y);
  stamper.light(isRightLit ? 0.24 : 0.1);
  stamper.stretch(SIDE_LIGHTS[1], right(course) - reach, course.y, reach, foot - course.y);
}
