import { fail, unsupported } from '../diagnostic.ts';
import type { Local, NodeOf } from '../program.ts';
import { callableOf, show } from '../types/type.ts';
import type { Builder, ClosureKind } from './builder.ts';
import { isCopy } from './copies.ts';
import type { Event, Graph } from './graph.ts';
import { contains, goesThrough, type Place, whole } from './places.ts';

interface Capture {
  place: Place;
  by: 'borrow' | 'borrowMut' | 'value';
}

const STRENGTH = ['borrow', 'borrowMut', 'value'] as const;

const changes = ({ action }: Event): boolean => action === 'write' || action === 'borrowMut';

/** What a closure's body does to the variables round it. */
const outerUses = (body: Graph): Event[] =>
  body.events.filter(({ place }) => !body.locals.has(place.local));

function kindOf(uses: Event[]): ClosureKind {
  if (uses.some(({ action }) => action === 'move')) return 'FnOnce';
  return uses.some(changes) ? 'FnMut' : 'Fn';
}

/** A closure takes each place that it uses, in the weakest way that serves all its uses of it. */
function capturesOf({ moves, span }: NodeOf<'closure'>, uses: Event[]): Capture[] {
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

/** Makes the value of a closure, whose own `body` has been lowered, in the body round it. */
export function capture(outer: Builder, node: NodeOf<'closure'>, body: Builder): Local {
  const { regions, closureKinds } = outer.shared;
  const { type, span } = node;
  outer.shared.bodies.push(body);
  const uses = outerUses(body.graph);
  const [captures, kind] = [capturesOf(node, uses), kindOf(uses)];
  const held = captures.map(({ place, by }) =>
    by === 'value'
      ? outer.take(place, span)
      : outer.borrow(place, by === 'borrowMut', span, { isCapture: true }),
  );
  node.copied = captures
    .filter(({ by, place }) => by === 'value' && (node.moves || place.path.length === 0))
    .map(({ place }) => place.local);
  regions.recordCaptures(
    type,
    held.map((it) => it.type),
    span,
  );
  closureKinds.set(callableOf(type), kind);
  const isStateful = node.moves && kind === 'FnMut';
  outer.shared.hasStatefulClosure ||= isStateful;
  const demanded = callableOf(type)?.demanded ?? new Set();
  const moved = uses.find(({ action }) => action === 'move');
  if (moved && (demanded.has('FnMut') || demanded.has('Fn'))) {
    fail('moveOutOfBorrow', moved.span, { type: show(moved.place.type) });
  }
  if (
    (demanded.has('Fn') && kind !== 'Fn') ||
    (demanded.has('Copy') && (isStateful || !isCopy(type, regions)))
  )
    unsupported(span);
  const lends = ({ result, place }: Event): boolean =>
    !!result &&
    !place.path.some((step) => goesThrough(step, '&')) &&
    regions.holders(regions.outer(result), false).has(body.result);
  if (uses.some(lends)) regions.lenders.add(callableOf(type));
  const closure = outer.temporary(node);
  for (const [index, value] of held.entries()) {
    outer.use(value);
    if (captures[index].by === 'value') regions.store(value, closure, true);
    else regions.capture(value, closure);
  }
  return closure;
}
