import { unsupported } from '../diagnostic.ts';
import type { NodeOf } from '../program.ts';
import { Solver } from '../types/solver.ts';
import { argsOf, callableOf, nameOf, type Type } from '../types/type.ts';
import type { Event, Graph } from './graph.ts';
import { contains, type Place, whole } from './places.ts';
import type { Regions } from './regions.ts';

export type ClosureKind = 'Fn' | 'FnMut' | 'FnOnce';

interface Capture {
  place: Place;
  by: 'borrow' | 'borrowMut' | 'value';
}

const STRENGTH = ['borrow', 'borrowMut', 'value'] as const;

const changes = ({ action }: Event): boolean => action === 'write' || action === 'borrowMut';

/** What a closure's body does to the variables round it. */
export const outerUses = (body: Graph): Event[] =>
  body.events.filter(({ place }) => !body.locals.has(place.local));

export function kindOf(uses: Event[]): ClosureKind {
  if (uses.some(({ action }) => action === 'move')) return 'FnOnce';
  return uses.some(changes) ? 'FnMut' : 'Fn';
}

/** A closure takes each place that it uses, in the weakest way that serves all its uses of it. */
export function capturesOf({ moves, span }: NodeOf<'closure'>, uses: Event[]): Capture[] {
  const wanted = uses.map((use): Capture => {
    const { local, path } = use.place;
    if (moves) {
      if (path[0]?.kind === 'field') unsupported(span);
      return { place: whole(local), by: 'value' };
    }
    return {
      place: use.place,
      by: use.action === 'move' ? 'value' : changes(use) ? 'borrowMut' : 'borrow',
    };
  });
  const captures: Capture[] = [];
  for (const capture of wanted.toSorted((a, b) => a.place.path.length - b.place.path.length)) {
    const wider = captures.find(({ place }) => contains(place, capture.place));
    if (!wider) captures.push(capture);
    else wider.by = STRENGTH[Math.max(STRENGTH.indexOf(wider.by), STRENGTH.indexOf(capture.by))];
  }
  return captures;
}

export function isCopy(type: Type, regions: Regions): boolean {
  const name = nameOf(type);
  if (name === '&') return true;
  if (callableOf(type))
    return regions.capturesOf(type).every((captured) => isCopy(captured, regions));
  if (/^(\(\)|Option|Result)$/.test(name))
    return argsOf(type).every((part) => isCopy(part, regions));
  if (name === '[;]') return isCopy(argsOf(type)[0], regions);
  return name === '!' || new Solver().mayHold({ self: type, trait: 'Copy', args: [] });
}
