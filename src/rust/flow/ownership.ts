// The rules that need no lifetimes: moves, initialisation and mutability.
import { type Diagnostic, error } from '../diagnostic.ts';
import { show } from '../types/type.ts';
import { discardsValue, type Event, type Graph, isEvent, type Point, reach } from './graph.ts';
import { contains, goesThrough, overlap } from './places.ts';

/** The events that follow `start` before one for which `stops` holds, that one included. */
function following(start: Event, stops: (event: Event) => boolean, spend: () => void): Event[] {
  const isAbout = (point: Point): point is Event =>
    isEvent(point) && overlap(point.place, start.place);
  const passes = (point: Point): boolean => {
    spend();
    return !isAbout(point) || !stops(point);
  };
  return [...reach(start.next, 'next', passes)].filter(isAbout);
}

/** Uses of a place after it has been moved, or declared without a value. */
function usesWithoutValue(start: Event, spend: () => void): Diagnostic[] {
  const refills = ({ action, place }: Event): boolean =>
    discardsValue(action) && contains(place, start.place);
  const { name } = start.place.local;
  return following(start, refills, spend)
    .filter((event) => !refills(event))
    .map(({ span }) => {
      if (start.action === 'declare') return error('uninitialised', span, { name });
      const params = { name, type: show(start.place.type), into: start.into?.name ?? '' };
      return error(start.into ? 'movedInto' : 'moved', span, params, {
        related: start.span,
        note: 'oneOwner',
      });
    });
}

function secondAssignments(first: Event, spend: () => void): Diagnostic[] {
  const { name, span } = first.place.local;
  return following(first, ({ action }) => /^(declare|end|write)$/.test(action), spend)
    .filter(({ action, place }) => action === 'write' && place.path.length === 0)
    .map((event) =>
      error('assignedTwice', event.span, { name }, { related: span, note: 'addMut' }),
    );
}

function forbiddenChange({ action, place, span }: Event, graph: Graph): Diagnostic[] {
  const { local, path } = place;
  const code = action === 'write' ? 'E0594' : 'E0596';
  if (path.some((step) => goesThrough(step, '&', 'frozen')))
    return [error('behindSharedReference', span, {}, { code })];
  const mayBeFirst = action === 'write' && path.length === 0 && graph.locals.has(local);
  if (local.mutable || mayBeFirst || path.some((step) => goesThrough(step, '&mut'))) return [];
  return [
    error('notMutable', span, { name: local.name }, { code, related: local.span, note: 'addMut' }),
  ];
}

function forbiddenMove({ place, span }: Event): Diagnostic[] {
  const blocked = place.path.find((step) => step.kind !== 'field' && !goesThrough(step, 'box'));
  const code = blocked?.kind === 'element' ? 'E0508' : 'E0507';
  return blocked ? [error('moveOutOfBorrow', span, { type: show(place.type) }, { code })] : [];
}

export function ownershipErrors(graph: Graph, spend: () => void): Diagnostic[] {
  const assigned = new Set(
    graph.events.filter(({ action }) => action === 'write').map(({ place }) => place.local),
  );
  return graph.events.flatMap((event) => {
    const { action, place } = event;
    const isVariable = place.local.name !== '';
    const errors = action === 'move' ? forbiddenMove(event) : [];
    if ((action === 'move' || action === 'declare') && isVariable && errors.length === 0)
      errors.push(...usesWithoutValue(event, spend));
    if ((action === 'write' || action === 'borrowMut') && !event.isCapture)
      errors.push(...forbiddenChange(event, graph));
    const fills = (action === 'bind' || action === 'write') && place.path.length === 0;
    if (fills && !place.local.mutable && assigned.has(place.local))
      errors.push(...secondAssignments(event, spend));
    return errors;
  });
}
