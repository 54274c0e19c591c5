import { rect, type Rect } from '../game/geometry.ts';
import type { Piece } from '../game/mechanics/index.ts';
import type { Condition } from '../game/signals.ts';

// The pieces that are the same size, and in the same layer, wherever they stand.

export const FLOOR = rect(0, 620, 1280, 100);

export const HUSK: Piece<'husk'> = { kind: 'husk', layer: 'fixed', rect: rect(0, 0, 60, 48) };

export function exit(x: number, y: number, input?: Condition): Piece<'exit'> {
  return { kind: 'exit', layer: 'recorded', rect: rect(x, y, 72, 124), input };
}

export function crystal(x: number, y: number): Piece<'crystal'> {
  return { kind: 'crystal', layer: 'fixed', rect: rect(x, y, 54, 72), output: 'crystal' };
}

/** From the top of the screen down to a floor: the shape of gates and of tall doors. */
export function column(x: number, floorY: number): Rect {
  return rect(x, 0, 42, floorY);
}

export function gate(x: number, floorY: number): Piece<'gate'> {
  return { kind: 'gate', layer: 'reactive', rect: column(x, floorY), input: 'crystal' };
}

export function lever(x: number, y: number, layer: 'recorded' | 'fixed'): Piece<'lever'> {
  return { kind: 'lever', layer, rect: rect(x, y, 40, 60), output: 'lever' };
}

export function spikes(x: number, y: number, width: number, height: number): Piece<'spikes'> {
  return { kind: 'spikes', layer: 'recorded', rect: rect(x, y, width, height) };
}
