import { Group, LinearFilter, NearestFilter, type IUniform, type WebGLRenderer } from 'three';
import { bottom, right, type Rect } from '../../../src/game/geometry.ts';
import type { Mask } from '../backdrop/mask.ts';
import type { Camera } from '../camera.ts';
import type { Clock } from '../clock.ts';
import { Pen } from '../ink/pen.ts';
import { Sheet } from '../ink/sheet.ts';
import { DARK } from '../palette.ts';
import type { Palette, Place } from '../places/place.ts';
import { Atlas } from '../print/atlas.ts';
import { Stamper } from '../print/stamper.ts';
import type { Viewport } from '../viewport.ts';
import { FlatTerrain } from './flat-terrain.ts';
import { GLOW } from './parts.ts';
import { HORIZON, surveySite, type Ground, type Site } from './site.ts';
import { lamplit } from './stock/tones.ts';
import { buildLamplight, buildSurroundings } from './surroundings.ts';
import { buildWalls } from './walls.ts';

const TOP_LINE = 3.5;
const SIDE_LINE = 1.6;
/** In radians a second. */
const ROTOR_SPEED = 2.4;
/** The share of a lamp's glow that breathes with the beat. The rest is part of the building. */
const BREATH = 0.5;
/** Further than a lamp's light reaches. */
const LIGHT_REACH = 50;
/** Flattening costs a frame's drawing, so it waits until a zoom, a resize or an edit has stopped. */
const STEADY_FRAMES = 3;

/**
 * The solids, dressed as buildings. They are quads that show parts of one small atlas, so a larger
 * stage needs no more texture, and scrolling only moves them.
 */
export class Terrain {
  /** The buildings and their edges, and what is drawn over them: lamps and rotors. */
  readonly group = new Group();
  readonly front = new Group();
  readonly #unflattened = new Group();
  readonly #atlas = new Atlas();
  readonly #built: Stamper;
  readonly #moving: Stamper;
  readonly #pen: Pen;
  readonly #flat: FlatTerrain;
  #site: Site | undefined;
  #palette: Palette | undefined;
  /** The width of a pixel when the edges were drawn. */
  #edgePixel = 0;
  #viewport: Viewport | undefined;
  #steadyFrames = 0;

  constructor(violet: IUniform<number>) {
    this.#built = new Stamper(this.#atlas, violet);
    this.#moving = new Stamper(this.#atlas, violet);
    this.#pen = new Pen(new Sheet(violet));
    this.#flat = new FlatTerrain(this.#built.sheet, this.#atlas.print, this.#pen.sheet, violet);
    this.#unflattened.add(this.#built.sheet.mesh, this.#pen.sheet.mesh);
    this.group.add(this.#unflattened, this.#flat.sheet.mesh);
    this.front.add(this.#moving.sheet.mesh);
  }

  get #isFlat(): boolean {
    return this.#steadyFrames === STEADY_FRAMES;
  }

  /** `scale` is the display's pixels per px, at which it is to be sharpest. */
  build(ground: Ground, { palette, materials }: Place, scale: number): void {
    const site = surveySite(ground, materials);
    this.#atlas.prepare(palette, scale);
    buildSurroundings(this.#built.begin(), site);
    buildWalls(this.#built, site);
    buildLamplight(this.#built, site);
    this.#built.sheet.show();
    this.#site = site;
    this.#palette = palette;
    this.#edgePixel = 0;
  }

  /** Moves it for a camera. */
  aim(camera: Camera): void {
    if (camera.pixel !== this.#edgePixel || camera.viewport !== this.#viewport) {
      this.#drawEdges(camera.pixel);
      this.#viewport = camera.viewport;
      this.#steadyFrames = 0;
      this.#flat.discard();
    }
    this.#atlas.print.setFilter(camera.scale === this.#atlas.scale ? NearestFilter : LinearFilter);
    camera.place(this.#unflattened);
    camera.place(this.front);
    this.#unflattened.visible = !this.#isFlat;
    if (this.#isFlat) return this.#flat.aim(camera);
    this.#built.sheet.cull(camera);
    this.#pen.sheet.cull(camera);
  }

  /** Says whether it has just become flat, and so must be laid again. */
  flatten(renderer: WebGLRenderer, camera: Camera): boolean {
    const wasFlat = this.#isFlat;
    this.#steadyFrames = STEADY_FRAMES;
    if (!wasFlat) this.aim(camera);
    this.#flat.catchUp(renderer, camera);
    return !wasFlat;
  }

  /** As `flatten`, once nothing has changed for a few frames. Call once a frame, or never. */
  flattenIfSteady(renderer: WebGLRenderer, camera: Camera): boolean {
    if (this.#steadyFrames + 1 >= STEADY_FRAMES) return this.flatten(renderer, camera);
    this.#steadyFrames++;
    return false;
  }

  /** Opens the cells in which something moves. */
  open(mask: Mask, camera: Camera): void {
    mask.openSheet(this.#moving.sheet, camera);
  }

  /** Marks where the solids hide the backdrop. */
  hide(mask: Mask, camera: Camera): void {
    for (const slab of this.#site!.slabs) mask.hideArea(slab, camera);
    for (const course of this.#site!.courses) mask.hideArea(course, camera);
  }

  /** Once it is flat, shows it only in a mask's open cells. */
  lay(mask: Mask, camera: Camera): void {
    if (this.#isFlat) this.#flat.lay(mask, camera);
  }

  draw(camera: Camera, clock: Clock): void {
    const { lamps, rotors } = this.#site!;
    const stamper = this.#moving.begin().ink(0.85);
    for (const rotor of rotors) {
      if (!isNear(camera, rotor.x, rotor.y)) continue;
      stamper.centre(
        rotor.fitting.rotor!,
        rotor.x,
        rotor.y,
        1,
        clock.worldTime * ROTOR_SPEED + rotor.x,
      );
    }
    stamper.ink(0.5 * clock.pulse);
    for (const { x, y } of lamps) if (isNear(camera, x, y)) stamper.centre(GLOW, x, y, BREATH);
    stamper.sheet.show();
  }

  dispose(): void {
    this.#atlas.print.dispose();
    this.#flat.dispose();
    for (const { sheet } of [this.#built, this.#moving, this.#pen]) sheet.dispose();
  }

  /** Edges say what is solid, so they stay crisp and never thinner than a pixel, at any zoom. */
  #drawEdges(pixel: number): void {
    const { slabs, courses, floors, size } = this.#site!;
    const palette = this.#palette!;
    const pen = this.#pen.begin(pixel);
    const side = Math.max(SIDE_LINE, pixel);
    pen.ink(lamplit(palette, 0.24));
    for (const slab of slabs) pen.box(slab.x, bottom(slab) - side, slab.width, side);
    pen.ink(lamplit(palette, 0.46));
    for (const course of courses) {
      const height = Math.min(bottom(course), size.height) - course.y;
      pen.box(course.x, course.y, side, height).box(right(course) - side, course.y, side, height);
    }
    for (const { x, y, width } of floors) {
      pen.ink(DARK, 0.7).box(x, y - side, width, side);
      pen.ink(palette.top).box(x, y, width, Math.max(TOP_LINE, 1.5 * pixel));
    }
    // A wide window sees past the ends of the stage, which the runner cannot pass.
    const tall = size.height + 2 * HORIZON;
    pen
      .ink(DARK, 0.36)
      .block(-HORIZON, -HORIZON, HORIZON, tall)
      .block(size.width, -HORIZON, HORIZON, tall);
    pen
      .ink(palette.top, 0.16)
      .block(-side, -HORIZON, side, tall)
      .block(size.width, -HORIZON, side, tall);
    pen.sheet.show();
    this.#edgePixel = pixel;
  }
}

function isNear(view: Rect, x: number, y: number): boolean {
  const isAcross = x > view.x - LIGHT_REACH && x < right(view) + LIGHT_REACH;
  return isAcross && y > view.y - LIGHT_REACH && y < bottom(view) + LIGHT_REACH;
}
