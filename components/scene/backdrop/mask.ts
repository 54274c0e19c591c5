import { bottom, right, type Rect } from '../../../src/game/geometry.ts';
import type { Camera } from '../camera.ts';
import type { Quads } from '../ink/quads.ts';
import type { CellSheet } from '../print/cell-sheet.ts';
import type { Viewport } from '../viewport.ts';

/** Cells are wide and low, since a software renderer pays for each stretch of a row that it starts. */
const COLUMNS = 64;
const ROWS = 90;

type Round = (value: number) => number;

/**
 * The window as a grid, with the cells that something opaque already fills. Without a GPU every
 * pixel shaded costs time, so a layer is drawn only in the cells where it can be seen.
 */
export class Mask {
  readonly columns = COLUMNS;
  readonly rows = ROWS;
  /** In whole pixels. */
  cellWidth = 1;
  cellHeight = 1;
  readonly #hidden = new Uint8Array(COLUMNS * ROWS);
  readonly #chosen = new Uint8Array(COLUMNS * ROWS);
  /** The cells that were last picked out. Each range stops short of its second number. */
  readonly #cells = { from: 0, to: 0, top: 0, foot: 0 };

  reset({ width, height }: Viewport, isHidden: boolean): void {
    this.cellWidth = Math.ceil(width / COLUMNS);
    this.cellHeight = Math.ceil(height / ROWS);
    this.#hidden.fill(Number(isHidden));
  }

  copy(other: Mask): void {
    this.cellWidth = other.cellWidth;
    this.cellHeight = other.cellHeight;
    this.#hidden.set(other.#hidden);
  }

  isHidden(column: number, row: number): boolean {
    return this.#hidden[row * COLUMNS + column] === 1;
  }

  hide(column: number, row: number): void {
    this.#hidden[row * COLUMNS + column] = 1;
  }

  /** Hides the rows that lie wholly above a height, in pixels. */
  hideTop(height: number): void {
    this.#hidden.fill(1, 0, COLUMNS * Math.floor(height / this.cellHeight));
  }

  /** Hides the cells that lie wholly inside an area, as a camera sees it. */
  hideArea(area: Rect, camera: Camera): void {
    this.#pick(area, camera, Math.ceil, Math.floor);
    this.#fill(1);
  }

  /** Opens every cell that an area touches. */
  openArea(area: Rect, camera: Camera): void {
    this.#pick(area, camera, Math.floor, Math.ceil);
    this.#fill(0);
  }

  /** Opens every cell that a sheet draws in. */
  openSheet(sheet: Quads, camera: Camera): void {
    for (let quad = 0; quad < sheet.count; quad++) this.openArea(sheet.boundsOf(quad), camera);
  }

  /** Whether any cell that an area touches is open. */
  showsAnyOf(area: Rect, camera: Camera): boolean {
    this.#pick(area, camera, Math.floor, Math.ceil);
    const { from, to, top, foot } = this.#cells;
    for (let row = top; row < foot; row++) {
      for (let column = from; column < to; column++) if (!this.isHidden(column, row)) return true;
    }
    return false;
  }

  /** Marks a cell for `addQuads`. */
  choose(column: number, row: number): void {
    this.#chosen[row * COLUMNS + column] = 1;
  }

  /** Chooses the cells that are open both here and in another mask. */
  chooseOpenIn(other: Mask): void {
    for (let cell = 0; cell < COLUMNS * ROWS; cell++) {
      this.#chosen[cell] = 1 - (this.#hidden[cell] | other.#hidden[cell]);
    }
  }

  /** Chooses the hidden cells, or only those of them that pass a test. */
  chooseHidden(isWanted?: (column: number, row: number) => boolean): void {
    this.#chosen.set(this.#hidden);
    for (let row = 0; isWanted && row < ROWS; row++) {
      for (let column = 0; column < COLUMNS; column++) {
        if (!isWanted(column, row)) this.#chosen[row * COLUMNS + column] = 0;
      }
    }
  }

  /**
   * Covers the chosen cells with quads, as tall as it can, since a thin one wastes pixels along its
   * diagonal. They show texel `u`, `v` at the window's top left, and go on at the given rates.
   */
  addQuads(sheet: CellSheet, u: number, v: number, across: number, down: number): void {
    const chosen = this.#chosen;
    for (let first = chosen.indexOf(1); first >= 0; first = chosen.indexOf(1, first)) {
      const from = first % COLUMNS;
      const top = (first - from) / COLUMNS;
      let to = from;
      while (to < COLUMNS && chosen[top * COLUMNS + to] === 1) to++;
      let foot = top;
      while (foot < ROWS && this.#take(foot * COLUMNS + from, foot * COLUMNS + to)) foot++;
      for (let corner = 0; corner < 4; corner++) {
        const x = (corner === 1 || corner === 2 ? to : from) * this.cellWidth;
        const y = (corner < 2 ? top : foot) * this.cellHeight;
        sheet.corner(x, y, u + x * across, v + y * down);
      }
    }
  }

  /** Unmarks a run of cells, if all of them are chosen. */
  #take(from: number, to: number): boolean {
    for (let cell = from; cell < to; cell++) if (this.#chosen[cell] === 0) return false;
    this.#chosen.fill(0, from, to);
    return true;
  }

  #pick(area: Rect, { x, y, scale }: Camera, first: Round, last: Round): void {
    const cells = this.#cells;
    cells.from = Math.max(0, first(((area.x - x) * scale) / this.cellWidth));
    cells.to = Math.min(COLUMNS, last(((right(area) - x) * scale) / this.cellWidth));
    cells.top = Math.max(0, first(((area.y - y) * scale) / this.cellHeight));
    cells.foot = Math.min(ROWS, last(((bottom(area) - y) * scale) / this.cellHeight));
  }

  #fill(hidden: number): void {
    const { from, to, top, foot } = this.#cells;
    for (let row = top; row < foot; row++) {
      // Most runs are a cell or two, for which a call of `fill` costs more than this loop.
      for (let column = from; column < to; column++) this.#hidden[row * COLUMNS + column] = hidden;
    }
  }
}
