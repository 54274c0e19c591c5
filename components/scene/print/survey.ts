import { rect, type Rect } from '../../../src/game/geometry.ts';

// Without a GPU, a clear pixel costs as much to draw as any other. So what is painted is first
// painted very small, to learn where it is clear.

/** The side of a sample, in px. */
export const GRAIN = 4;
/** A drawing is cut into bands this many samples high, unless it is smaller than so many samples. */
const BAND_ROWS = 2;
const FEWEST_SAMPLES = 150;
/** A band joins the one above if that adds no more than this many samples: about a quad's cost. */
const SPARE_SAMPLES = 16;

/** From 0 to 255. */
export type AlphaAt = (column: number, row: number) => number;

let scratch: OffscreenCanvasRenderingContext2D | undefined;

/** `paint` works in px, on a canvas of so many samples. */
export function survey(
  columns: number,
  rows: number,
  paint: (context: OffscreenCanvasRenderingContext2D) => void,
): AlphaAt {
  scratch ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  Object.assign(scratch.canvas, { width: columns, height: rows });
  scratch.scale(1 / GRAIN, 1 / GRAIN);
  paint(scratch);
  const { data } = scratch.getImageData(0, 0, columns, rows);
  return (column, row) => data[4 * (row * columns + column) + 3];
}

/** Boxes that hold all of a drawing's paint, as shares of its size. */
export function bandsOf(
  width: number,
  height: number,
  paint: (context: OffscreenCanvasRenderingContext2D) => void,
): Rect[] {
  const [columns, rows] = [Math.ceil(width / GRAIN), Math.ceil(height / GRAIN)];
  if (columns * rows < FEWEST_SAMPLES) return [rect(0, 0, 1, 1)];
  return findBands(columns, rows, survey(columns, rows, paint)).map((band) => {
    const [x, y] = [(band.x * GRAIN) / width, (band.y * GRAIN) / height];
    const [across, down] = [(band.width * GRAIN) / width, (band.height * GRAIN) / height];
    return rect(x, y, Math.min(across, 1 - x), Math.min(down, 1 - y));
  });
}

/** In samples, with one to spare each side for paint too faint to sample. */
export function findBands(columns: number, rows: number, alphaAt: AlphaAt): Rect[] {
  const bands: Rect[] = [];
  for (let top = 0; top < rows; top += BAND_ROWS) {
    const height = Math.min(BAND_ROWS, rows - top);
    let [from, to] = [columns, 0];
    for (let sample = 0; sample < columns * height; sample++) {
      const column = sample % columns;
      if (alphaAt(column, top + Math.floor(sample / columns)) === 0) continue;
      from = Math.min(from, Math.max(0, column - 1));
      to = Math.max(to, Math.min(columns, column + 2));
    }
    if (from >= to) continue;
    const last = bands.at(-1) ?? rect(from, top, 0, 0);
    const [left, end] = [Math.min(from, last.x), Math.max(to, last.x + last.width)];
    const joined = rect(left, last.y, end - left, top + height - last.y);
    const spare = joined.width * joined.height - last.width * last.height - (to - from) * height;
    if (bands.length > 0 && spare <= SPARE_SAMPLES) bands[bands.length - 1] = joined;
    else bands.push(rect(from, top, to - from, height));
  }
  return bands;
}
