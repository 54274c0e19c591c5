import { Group, NoBlending, type IUniform, type WebGLRenderer } from 'three';
import { bottom, rect, right, type Rect } from '../../../src/game/geometry.ts';
import { Mask } from '../backdrop/mask.ts';
import type { Camera } from '../camera.ts';
import { UNMOVING } from '../freeze-frame.ts';
import type { Quads } from '../ink/quads.ts';
import { Sheet } from '../ink/sheet.ts';
import { CellSheet } from '../print/cell-sheet.ts';
import { PrintSheet } from '../print/print-sheet.ts';
import type { Print } from '../print/print.ts';
import { RenderPrint } from '../print/render-print.ts';
import { uncovered } from '../uncovered.ts';
import { cutAtSeams } from './strips.ts';

/** In pixels. A strip this wide is drawn each time that the camera has gone this far. */
const STRIP = 96;

/** One of the terrain's sheets, and another that strips of it are cut out onto. */
interface Source {
  whole: Quads;
  cut: Quads;
  /** Its quads that the print has room for. */
  near: number[];
}

/**
 * The terrain in view, with all its stamps and edges flattened into one picture, so that each of
 * its pixels is shaded once a frame. The picture is a little larger than the window and wraps round:
 * a strip that scrolls into view is drawn over one that has left.
 */
export class FlatTerrain {
  readonly #print = new RenderPrint();
  readonly sheet: CellSheet;
  readonly #sources: Source[];
  readonly #eraser: PrintSheet;
  readonly #strips = new Group();
  /** Its open cells are those that have any terrain in them. */
  readonly #painted = new Mask();
  /** The part of the stage that the print holds, and the part that it should, in pixels. */
  #held: Rect | undefined;
  #wanted: Rect | undefined;

  constructor(stamps: Quads, atlas: Print, edges: Quads, violet: IUniform<number>) {
    this.sheet = new CellSheet(this.#print, violet);
    this.sheet.mesh.layers.enable(UNMOVING);
    this.#eraser = new PrintSheet(atlas, { value: 0 }, NoBlending);
    this.#sources = [
      { whole: stamps, cut: new PrintSheet(atlas, { value: 0 }), near: [] },
      { whole: edges, cut: new Sheet(), near: [] },
    ];
    this.#strips.add(this.#eraser.mesh, ...this.#sources.map(({ cut }) => cut.mesh));
    this.#strips.children.forEach((mesh, order) => (mesh.renderOrder = order));
  }

  /** Call when the terrain, its scale or the window has changed. */
  discard(): void {
    this.#print.forget();
    this.#wanted = undefined;
    this.sheet.mesh.visible = false;
  }

  /** Call when the camera has moved. */
  aim(camera: Camera): void {
    const { viewport, scale } = camera;
    const x = Math.floor(Math.round(camera.x * scale) / STRIP) * STRIP;
    const y = Math.floor(Math.round(camera.y * scale) / STRIP) * STRIP;
    if (x !== this.#wanted?.x || y !== this.#wanted.y) {
      this.#wanted = rect(x, y, viewport.width + STRIP, viewport.height + STRIP);
      const area = shrink(this.#wanted, scale);
      for (const source of this.#sources) source.near = source.whole.quadsIn(area);
    }
    this.#painted.reset(viewport, true);
    for (const { whole, near } of this.#sources) {
      for (const quad of near) this.#painted.openArea(whole.boundsOf(quad), camera);
    }
  }

  /** Shows it in a mask's open cells. */
  lay(mask: Mask, { x, y, scale }: Camera): void {
    mask.chooseOpenIn(this.#painted);
    this.#print.lay(this.sheet, mask, Math.round(x * scale), Math.round(y * scale));
  }

  /** Draws whatever it was aimed at that the print does not hold yet. */
  catchUp(renderer: WebGLRenderer, { scale }: Camera): void {
    const wanted = this.#wanted!;
    const held = this.#print.isHeldBy(renderer) ? this.#held : undefined;
    if (held === wanted) return;

    this.#eraser.clear();
    for (const { cut } of this.#sources) cut.clear();
    for (const strip of uncovered(wanted, held ? [held] : [])) {
      for (const { part, cell } of cutAtSeams(strip, wanted)) {
        const [area, dx, dy] = [shrink(part, scale), -cell.x / scale, -cell.y / scale];
        this.#erase({ ...area, x: area.x + dx, y: area.y + dy });
        for (const { whole, cut, near } of this.#sources) {
          for (const quad of near) cut.addPart(whole, quad, area, dx, dy);
        }
      }
    }
    this.#eraser.show();
    for (const { cut } of this.#sources) cut.show();
    this.#strips.scale.set(scale, scale, 1);
    this.#print.draw(renderer, this.#strips, wanted, 'held');
    this.#held = wanted;
  }

  dispose(): void {
    this.#print.dispose();
    for (const sheet of [this.sheet, this.#eraser]) sheet.dispose();
    for (const { cut } of this.#sources) cut.dispose();
  }

  /** With a quad of no strength, since some drivers get a scissored clear wrong. */
  #erase(area: Rect): void {
    this.#eraser.corner(area.x, area.y, 0, 0, 0, 0);
    this.#eraser.corner(right(area), area.y, 0, 0, 0, 0);
    this.#eraser.corner(right(area), bottom(area), 0, 0, 0, 0);
    this.#eraser.corner(area.x, bottom(area), 0, 0, 0, 0);
  }
}

/** From pixels to the stage's px. */
function shrink({ x, y, width, height }: Rect, scale: number): Rect {
  return rect(x / scale, y / scale, width / scale, height / scale);
}
