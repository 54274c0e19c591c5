// Shapes as SVG path data, which can be joined into one path. y is down.
import type { Point } from '../layout.ts';

export function times(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}

/** A number between two bounds that looks random, and is always the same for one seed. */
export function scatter(seed: number, low: number, high: number): number {
  return low + (Math.abs(Math.sin(seed * 12.9898 + 4.1) * 43_758.5453) % 1) * (high - low);
}

/** Through x, y pairs. */
export function line(...places: number[]): string {
  return `M${places.map((place) => place.toFixed(1)).join(' ')}`;
}

export function polygon(...places: number[]): string {
  return `${line(...places)}z`;
}

/** Stands on `foot`, centred on `x`. */
export function block(x: number, foot: number, width: number, height: number): string {
  return `${line(x - width / 2, foot)}v${-height}h${width}v${height}z`;
}

/** A block with a round top. */
export function arch(x: number, foot: number, width: number, height: number): string {
  return `${line(x - width / 2, foot)}v${width / 2 - height}a1 1 0 0 1 ${width} 0V${foot}z`;
}

export function disc(x: number, y: number, radius: number, radiusDown = radius): string {
  const half = `a${radius} ${radiusDown} 0 0 1`;
  return `${line(x - radius, y)}${half} ${2 * radius} 0${half} ${-2 * radius} 0z`;
}

/** Evenly spaced lines out from a point, the first at `turn` radians. */
export function spokes(x: number, y: number, length: number, count: number, turn = 0): string {
  return times(count, (index) => {
    const angle = turn + (2 * Math.PI * index) / count;
    return line(x, y, x + length * Math.cos(angle), y + length * Math.sin(angle));
  });
}

/** A row of arches on the ground, centred on 0. */
export function arches(width: number, height: number, count: number): string {
  const bay = width / count;
  return times(count, (index) => arch((index + 0.5) * bay - width / 2, 0, 0.72 * bay, height));
}

/** A lattice mast on the ground, to be stroked. */
export function mast(x: number, width: number, height: number): string {
  const bays = Math.round(height / width);
  const [left, right] = [x - width / 2, x + width / 2];
  const braces = times(bays, (bay) => {
    const [low, high] = [bay, bay + 1].map((level) => (-height * level) / bays);
    return line(left, low, right, high) + line(right, low, left, high);
  });
  return line(left, 0, left, -height, right, -height, right, 0) + braces;
}

/** Towers on the ground, tallest in the middle, and their lit windows. */
export function skyline(width: number, height: number): { towers: string; windows: string } {
  const count = Math.round(width / 16);
  const xOf = (index: number): number => ((index + 0.5) / count - 0.5) * width;
  const heightOf = (index: number): number =>
    scatter(index + width, 0.45, 1) * height * (1 - Math.abs(xOf(index)) / width);
  return {
    towers: times(count, (index) => block(xOf(index), 0, 14.5, heightOf(index))),
    windows: times(4 * count, (seed) => {
      const floor = Math.floor(scatter(seed, 1, heightOf(seed >> 2) / 6 - 1));
      return block(xOf(seed >> 2) + (seed % 2 ? 3 : -3), -6 * floor, 2, 3);
    }),
  };
}

/** A line through right-angled corners, each rounded off. */
export function rounded(corners: readonly Point[], radius: number): string {
  const toward = ([x, y]: Point, [toX, toY]: Point): string => {
    const share = Math.min(radius / Math.hypot(toX - x, toY - y), 0.5);
    return `${x + (toX - x) * share} ${y + (toY - y) * share}`;
  };
  return times(corners.length, (index) => {
    const corner = corners[index];
    if (index === 0) return line(...corner);
    if (index === corners.length - 1) return `L${corner.join(' ')}`;
    return `L${toward(corner, corners[index - 1])}Q${corner.join(' ')} ${toward(corner, corners[index + 1])}`;
  });
}
