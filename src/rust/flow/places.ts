import type { Local } from '../program.ts';
import { isReference, nameOf, type Type } from '../types/type.ts';

/** One step from a value to a part of it, or to what it points at. */
type Step =
  | { kind: 'field'; index: number }
  | { kind: 'element' }
  /** `frozen` is through `Rc` and the like, which lend but never let their contents change. */
  | { kind: 'deref'; through: '&' | '&mut' | 'box' | 'buffer' | 'frozen' };

/** Temporaries are locals too, with an empty name. */
export interface Place {
  local: Local;
  path: Step[];
  type: Type;
}

export const whole = (local: Local): Place => ({ local, path: [], type: local.type });

export const projected = (place: Place, step: Step, type: Type): Place => ({
  local: place.local,
  path: [...place.path, step],
  type,
});

export function derefOf(pointer: Type): Step {
  const name = nameOf(pointer);
  if (isReference(pointer)) return { kind: 'deref', through: name === '&' ? '&' : '&mut' };
  if (name === 'Box') return { kind: 'deref', through: 'box' };
  return { kind: 'deref', through: name === 'String' || name === 'Vec' ? 'buffer' : 'frozen' };
}

export const goesThrough = (step: Step, ...pointers: string[]): boolean =>
  step.kind === 'deref' && pointers.includes(step.through);

/** Whether the place lies outside its variable, at the far end of a reference. */
export const isBehindReference = (path: Step[]): boolean =>
  path.some((step) => goesThrough(step, '&', '&mut'));

export function overlap(a: Place, b: Place): boolean {
  const differs = (step: Step, index: number): boolean => {
    const other = b.path.at(index);
    return step.kind === 'field' && other?.kind === 'field' && step.index !== other.index;
  };
  return a.local === b.local && !a.path.some(differs);
}

export const contains = (outer: Place, inner: Place): boolean =>
  outer.path.length <= inner.path.length && overlap(outer, inner);

/** Whether the place is the contents of a `Vec` or a `String`, which only a call can reach. */
export const isInBuffer = ({ path }: Place): boolean =>
  path.some((step) => goesThrough(step, 'buffer'));
