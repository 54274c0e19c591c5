// A borrow lasts for as long as some variable that may hold it has a use still to come.
import type { Spend } from '../budget.ts';
import { type Diagnostic, doubt, error, Refusal } from '../diagnostic.ts';
import type { Definition, Local } from '../program.ts';
import { callableOf } from '../types/type.ts';
import { discardsValue, type Event, type Graph, isEvent, type Point, reach } from './graph.ts';
import type { Builder, Shared } from './builder.ts';
import { Body } from './lowering.ts';
import { ownershipErrors } from './ownership.ts';
import { contains, goesThrough, isBehindReference, overlap } from './places.ts';
import { Regions } from './regions.ts';

const overwrites = ({ action, place }: Event): boolean =>
  discardsValue(action) && place.path.length === 0;

/** For each variable, the points after which its value is still to be used. */
function liveness(graph: Graph, spend: () => void): (local: Local) => Set<Point> {
  const uses = new Map<Local, Point[]>();
  for (const event of graph.events) {
    const { local } = event.place;
    if (overwrites(event)) continue;
    if (!uses.has(local)) uses.set(local, []);
    uses.get(local)?.push(...event.previous);
  }
  const known = new Map<Local, Set<Point>>();
  return (local) => {
    const passes = (point: Point): boolean => {
      spend();
      return !(isEvent(point) && point.place.local === local && overwrites(point));
    };
    const live = known.get(local) ?? reach(uses.get(local) ?? [], 'previous', passes);
    known.set(local, live);
    return live;
  };
}

function conflict(loan: Event, access: Event): Diagnostic | undefined {
  const { action, place, span } = access;
  if (!overlap(loan.place, place)) return undefined;
  const params = { name: place.local.name || '_' };
  const related = loan.span;
  const isExclusive = loan.action === 'borrowMut';
  // Replacing or dropping a reference leaves what it pointed at alone.
  const isSpared = isBehindReference(loan.place.path.slice(place.path.length));
  switch (action) {
    case 'end':
      if (isSpared) return undefined;
      return place.local.name
        ? error('outlived', related, params, { code: loan.isCapture ? 'E0373' : 'E0597' })
        : error('temporaryDropped', span);
    case 'write':
      return isSpared ? undefined : error('assignWhileBorrowed', span, params, { related });
    case 'move':
      return error('moveWhileBorrowed', span, params, { related });
    case 'borrowMut':
      return error('borrowConflict', span, params, {
        related,
        code: isExclusive ? 'E0499' : 'E0502',
      });
    case 'borrow':
    case 'read':
      return isExclusive
        ? error('borrowConflict', span, params, {
            related,
            code: action === 'read' ? 'E0503' : access.isReservation ? 'E0499' : 'E0502',
          })
        : undefined;
    default:
      return undefined;
  }
}

function borrowErrors(body: Builder, regions: Regions, spend: () => void): Diagnostic[] {
  const { graph } = body;
  const liveAfter = liveness(graph, spend);
  const escapes = (holders: Set<Local>): boolean =>
    holders.has(body.result) ||
    [...holders].some((local) => local.name !== '' && !graph.locals.has(local));

  const violation = (loan: Event, result: Local, surely: boolean): Diagnostic | undefined => {
    const holders = regions.holders(regions.outer(result), surely);
    const { local, path } = loan.place;
    if (graph.locals.has(local) && !isBehindReference(path) && escapes(holders)) {
      if (!holders.has(body.result)) return doubt(loan.span, 'unsureBorrow');
      return error('returnsLocal', loan.span, {}, { code: loan.isCapture ? 'E0373' : 'E0515' });
    }
    if (
      !graph.locals.has(local) &&
      escapes(holders) &&
      (loan.action === 'borrowMut' || body.closure?.moves)
    ) {
      return doubt(loan.span, 'unsureBorrow');
    }
    const lives = [...holders].map(liveAfter);
    const lasts = (point: Point): boolean => lives.some((live) => (spend(), live.has(point)));
    const isReplaced = (point: Point): boolean =>
      isEvent(point) &&
      /^(write|declare|bind)$/.test(point.action) &&
      contains(point.place, loan.place);
    const met = reach(
      lasts(loan) ? loan.next : [],
      'next',
      (point) => lasts(point) && !isReplaced(point),
    );
    return [...met].flatMap((point) => (isEvent(point) ? (conflict(loan, point) ?? []) : []))[0];
  };

  const errors = graph.events.flatMap((loan) => {
    // What lies behind a shared reference cannot change, so borrowing it again restricts nothing.
    if (!loan.result || loan.place.path.some((step) => goesThrough(step, '&'))) return [];
    const possible = violation(loan, loan.result, false);
    return possible
      ? (violation(loan, loan.result, true) ?? doubt(possible.span, 'unsureBorrow'))
      : [];
  });
  // A closure that takes a reference of any lifetime can neither keep it nor hand it back.
  const anyLifetime = body.closure && callableOf(body.closure.type)?.anyLifetime;
  const leaks = body.params.filter((param, index) => {
    if (anyLifetime)
      return anyLifetime[index] && escapes(regions.holders(regions.outer(param), false));
    // In a function, each reference in the parameters has a lifetime that fits no other.
    return regions.canStore(param.type);
  });
  return [...errors, ...leaks.map(({ span }) => doubt(span, 'unsureBorrow'))];
}

/** Checks moves, mutability and borrows. Like rustc, it reports the finding that stands first. */
export function checkBorrows({ params, body }: Definition, budget: Spend): void {
  if (!body) return;
  const spend = (): void => budget(body.span);
  const shared: Shared = { regions: new Regions(spend), bodies: [], closureKinds: new Map() };
  shared.bodies.push(new Body(shared, params, body));
  const findings = shared.bodies
    .flatMap((it) => [
      ...ownershipErrors(it.graph, spend),
      ...borrowErrors(it, shared.regions, spend),
    ])
    .sort((a, b) => a.span.from - b.span.from);
  const first = findings.find(({ kind }) => kind === 'error') ?? findings.at(0);
  if (first) throw new Refusal(first);
}
