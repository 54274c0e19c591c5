import { LinearFilter } from 'three';
import { rect, type Rect } from '../../../src/game/geometry.ts';
import { Brush } from './brush.ts';
import type { Palette } from './palette.ts';
import { Print } from './print.ts';
import { bandsOf } from './survey.ts';

/** Something small that is painted once and stamped many times. Make each one once, not per frame. */
export interface Drawing {
  /** In px. At most `WIDEST_DRAWING`. */
  width: number;
  height: number;
  /** One that is laid edge to edge should run a little past its box, or its joins will show. */
  paint(brush: Brush, palette: Palette): void;
}

export const WIDEST_DRAWING = 760;
/** In px, like the drawings. The atlas grows by this much at a time. */
const WIDTH = 768;
const GROWTH = 384;
/** Keeps it within the texture size of any GPU. Past this, stamps are enlarged. */
const LARGEST_SCALE = 5;
/** Round each drawing, in pixels: one that it may run into, and one that stays clear. */
const MARGIN = 2;

/** Where a drawing is in the texture, in pixels, and the parts of it that have paint. */
export interface Cell extends Rect {
  bands: Rect[];
}

interface Shelf {
  y: number;
  height: number;
  used: number;
}

/** One texture of drawings at the display's scale. Each is painted when it is first asked for. */
export class Atlas {
  readonly print = new Print(LinearFilter);
  /** Pixels per px. */
  scale = 1;
  readonly #cells = new Map<Drawing, Cell>();
  #shelves: Shelf[] = [];
  #palette: Palette | undefined;

  /** Forgets its drawings, unless they already have this palette and scale. */
  prepare(palette: Palette, wanted: number): void {
    const scale = Math.min(wanted, LARGEST_SCALE);
    if (palette === this.#palette && scale === this.scale) return;
    this.#palette = palette;
    this.scale = scale;
    this.#cells.clear();
    this.#shelves = [];
    this.print.reset(Math.ceil(WIDTH * scale) + 2 * MARGIN, Math.ceil(GROWTH * scale));
  }

  cellOf(drawing: Drawing): Cell {
    return this.#cells.get(drawing) ?? this.#add(drawing);
  }

  #add(drawing: Drawing): Cell {
    const width = Math.max(1, Math.round(drawing.width * this.scale));
    const height = Math.max(1, Math.round(drawing.height * this.scale));
    const shelf = this.#shelfFor(width + 2 * MARGIN, height + 2 * MARGIN);
    const bands = bandsOf(drawing.width, drawing.height, (context) =>
      this.#paintOn(context, drawing),
    );
    const cell = { ...rect(shelf.used + MARGIN, shelf.y + MARGIN, width, height), bands };
    shelf.used += width + 2 * MARGIN;
    this.#cells.set(drawing, cell);
    if (shelf.y + shelf.height <= this.print.height) this.#paint(drawing, cell);
    else {
      this.print.reset(this.print.width, shelf.y + shelf.height + Math.ceil(GROWTH * this.scale));
      for (const entry of this.#cells) this.#paint(...entry);
    }
    return cell;
  }

  #shelfFor(width: number, height: number): Shelf {
    const found = this.#shelves.find(
      (shelf) => shelf.height >= height && shelf.used + width <= this.print.width,
    );
    if (found) return found;
    const y = this.#shelves.reduce((sum, shelf) => sum + shelf.height, 0);
    const shelf = { y, height, used: 0 };
    this.#shelves.push(shelf);
    return shelf;
  }

  #paint(drawing: Drawing, { x, y, width, height }: Rect): void {
    const { context } = this.print;
    context.save();
    context.beginPath();
    context.rect(x - 1, y - 1, width + 2, height + 2);
    context.clip();
    context.setTransform(width / drawing.width, 0, 0, height / drawing.height, x, y);
    this.#paintOn(context, drawing);
    context.restore();
    this.print.changed();
  }

  #paintOn(context: OffscreenCanvasRenderingContext2D, drawing: Drawing): void {
    drawing.paint(new Brush(context, drawing.width * drawing.height), this.#palette!);
  }
}
