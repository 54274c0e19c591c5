import { bottom, grow, overlap, rect, right, type Rect } from '../../../src/game/geometry.ts';
import type { Stamper } from '../print/stamper.ts';
import { edgeOf, levelRuns } from './outline.ts';
import {
  ARCADE_HEAD,
  ARCADE_SHAFT,
  BEAM,
  BRACKETS,
  CABLE,
  DEPTHS,
  GLOW,
  LANTERN,
  NIGHT,
  PENDANT,
  TRUSS,
} from './parts.ts';
import { baysOf, GIRDER_DEPTH, HORIZON, isOpenAir, rollAt, slabAbove, type Site } from './site.ts';

// What stands behind the runner, in the open air. All of it is thin or see-through, and lighter
// than a solid.

/** Air lower than this is a duct, and air higher than that is no longer a room. */
const DUCT_HEIGHT = 72;
const ROOM_HEIGHT = 250;
const ARCADE_BAY = 72;
const TRUSS_PITCH = 330;
/** A truss fades out rather than run further than this. */
const LONGEST_TRUSS = 396;
/** See-through, so that against a bright sky it does not pass for a thin wall. */
const TRUSS_ALPHA = 0.62;
const PROP_PITCH = 120;
/** No prop stands this near the top of a stage, where the HUD writes. */
const HUD_HEIGHT = 130;
const PIT_DEPTH = 150;

export function buildSurroundings(stamper: Stamper, site: Site): void {
  const undersides = levelRuns(site.gaps.filter(({ y }) => y < site.size.height));
  for (const gaps of undersides) buildUnder(stamper, site, gaps);
  stamper.within().ink();
  for (const floor of site.floors) standProps(stamper, site, floor);
  for (const pit of pitsOf(site)) {
    stamper.stretch(DEPTHS, pit.x - 1, pit.y - PIT_DEPTH, pit.width + 2, PIT_DEPTH);
    stamper.stretch(NIGHT, pit.x - 1, pit.y, pit.width + 2, HORIZON);
  }
}

/** The steady part of each lamp's glow. It falls on the walls too, so it comes after them. */
export function buildLamplight(stamper: Stamper, { lamps }: Site): void {
  stamper.within().ink(0.58);
  for (const { x, y } of lamps) stamper.put(GLOW, x - GLOW.width / 2, y - GLOW.height / 2);
}

/** The stretches of the stage's foot that have no ground. */
export function pitsOf({ slabs, size }: Site): Rect[] {
  const ground = slabs.filter((slab) => bottom(slab) >= size.height).toSorted((a, b) => a.x - b.x);
  const starts = [-HORIZON, ...ground.map(right)];
  return starts
    .map((x, at) => rect(x, size.height, (ground[at]?.x ?? size.width + HORIZON) - x, 0))
    .filter(({ width }) => width > 0);
}

/** `gaps` is the air under one unbroken underside. */
function buildUnder(stamper: Stamper, site: Site, gaps: Rect[]): void {
  const edge = edgeOf(gaps);
  const widest = gaps.reduce((a, b) => (b.width > a.width ? b : a));
  const roof = slabAbove(site, widest.x, edge.y);
  const isWalled = [edge.x - 2, right(edge) + 1].every(
    (x) => !isOpenAir(site, rect(x, edge.y + 1, 1, 1)),
  );
  const isRoof = (roof.height > GIRDER_DEPTH || isWalled) && edge.width >= 130;
  if (widest.height < DUCT_HEIGHT) lightDuct(stamper, site, edge, gaps);
  else if (isRoof && widest.height <= ROOM_HEIGHT) buildArcade(stamper, site, edge, gaps);
  else if (edge.width >= 50) {
    if (roof.y > 0 && !isWalled) buildTrusses(stamper, site, edge, gaps);
    hangLanterns(stamper.within(), site, edge);
  }
}

/** A duct has no back wall, and is lit, so that it cannot be taken for part of the solid round it. */
function lightDuct(stamper: Stamper, site: Site, edge: Rect, gaps: Rect[]): void {
  for (const gap of gaps) {
    stamper.within(rect(gap.x, gap.y, gap.width, Math.min(gap.height, DUCT_HEIGHT))).light(0.34);
    for (const { x, width } of baysOf(site, edge, 90)) {
      stamper.stretch(GLOW, x + width / 2 - 80, edge.y - 64, 160, 140);
    }
  }
}

function buildArcade(stamper: Stamper, site: Site, edge: Rect, gaps: Rect[]): void {
  const bays = baysOf(site, edge, ARCADE_BAY);
  for (const gap of gaps) {
    const height = Math.min(gap.height, ROOM_HEIGHT + 60);
    stamper.within(rect(gap.x, gap.y, gap.width, height)).ink();
    for (const { x, width } of bays) {
      stamper.stretch(ARCADE_HEAD, x, gap.y, width, ARCADE_HEAD.height);
      stamper.stretch(ARCADE_SHAFT, x, gap.y + ARCADE_HEAD.height, width, height);
    }
    bays.forEach(({ x }, bay) => {
      if (bay % 2 === 0) return;
      stamper.ink().stretch(BEAM, x - 46, gap.y + 13, 92, height - 13);
      if (x < gap.x || x >= right(gap)) return;
      stamper.ink().put(PENDANT, x - PENDANT.width / 2, gap.y);
      site.lamps.push({ x, y: gap.y + 16 });
    });
  }
}

function buildTrusses(stamper: Stamper, site: Site, edge: Rect, gaps: Rect[]): void {
  for (const { x, width } of baysOf(site, edge, TRUSS_PITCH)) {
    const middle = x + width / 2;
    const gap = gaps.find((air) => air.x <= middle && middle < right(air));
    if (!gap) continue;
    const length = Math.min(gap.height, LONGEST_TRUSS);
    stamper.within(rect(edge.x, edge.y, edge.width, length)).ink(TRUSS_ALPHA);
    if (width >= 96) stamper.put(BRACKETS, middle - BRACKETS.width / 2, edge.y);
    for (let down = 0; down < length; down += TRUSS.height) {
      const alpha = gap.height > length ? Math.min(1, (length - down) / 260) : 1;
      stamper
        .ink(TRUSS_ALPHA * alpha)
        .stretch(TRUSS, middle - TRUSS.width / 2, edge.y + down, TRUSS.width, TRUSS.height);
    }
  }
}

function hangLanterns(stamper: Stamper, site: Site, edge: Rect): void {
  for (const { x, width } of baysOf(site, edge, TRUSS_PITCH)) {
    const at = x + width - 12;
    if (!isOpenAir(site, rect(x + 1, edge.y, width - 2, LANTERN.height + 8))) continue;
    stamper.ink().put(LANTERN, at - LANTERN.width / 2, edge.y);
    if (width >= 96) stamper.put(CABLE, x + 4, edge.y);
    site.lamps.push({ x: at, y: edge.y + 20 });
  }
}

function standProps(stamper: Stamper, site: Site, floor: Rect): void {
  const { props } = site.materials;
  let turn = Math.floor(rollAt(site, floor.x, floor.y, 5) * props.length);
  for (const { x, width } of baysOf(site, floor, PROP_PITCH)) {
    const prop = props.at(turn++ % props.length);
    if (!prop || prop.width + 12 > width || rollAt(site, x, floor.y, 7) < 0.2) continue;
    const left = x + 6 + rollAt(site, x, floor.y, 6) * (width - prop.width - 12);
    const area = rect(left, floor.y - prop.height, prop.width, prop.height);
    const isClear =
      area.y > HUD_HEIGHT &&
      isOpenAir(site, rect(left, area.y - 60, prop.width, prop.height + 60)) &&
      !site.taken.some((piece) => overlap(grow(piece, 14), area));
    if (isClear) stamper.put(prop, area.x, area.y + 0.5);
  }
}
