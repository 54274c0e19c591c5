import type { Viewport } from '../viewport.ts';

const COLUMNS = 96;
const ROWS = 60;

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

  clear({ width, height }: Viewport): void {
    this.cellWidth = Math.ceil(width / COLUMNS);
    this.cellHeight = Math.ceil(height / ROWS);
    this.#hidden.fill(0);
  }

  isHidden(column: number, row: number): boolean {
    return this.#hidden[row * COLUMNS + column] === 1;
  }

  hide(column: number, row: number): void {
    this.#hidden[row * COLUMNS + column] = 1;
  }

  /** Hides the cells that lie wholly inside an area of the window. */
  hideArea(x: number, y: number, width: number, height: number): void {
    const from = Math.max(0, Math.ceil(x / this.cellWidth));
    const to = Math.min(COLUMNS, Math.floor((x + width) / this.cellWidth));
    const foot = Math.min(ROWS, Math.floor((y + height) / this.cellHeight));
    for (let row = Math.max(0, Math.ceil(y / this.cellHeight)); row < foot && from < to; row++) {
      this.#hidden.fill(1, row * COLUMNS + from, row * COLUMNS + to);
    }
  }
}
