import type { Span } from '../diagnostic.ts';
import type { Local } from '../program.ts';
import type { Place } from './places.ts';

/** `declare` opens a variable's scope, `bind` gives it its first value, and `end` closes the scope. */
type Action = 'declare' | 'bind' | 'end' | 'read' | 'move' | 'write' | 'borrow' | 'borrowMut';

export const discardsValue = (action: Action): boolean => /^(declare|bind|write|end)$/.test(action);

/** A point in the control flow of one function or closure. Points without an action join paths. */
export interface Point {
  next: Point[];
  previous: Point[];
}

export interface Event extends Point {
  action: Action;
  place: Place;
  span: Span;
  /** The reference that a borrow makes. */
  result?: Local;
  /** The variable that a move fills. */
  into?: Local;
  /** A closure does this as it captures. Its body has been checked for the right to do so. */
  isCapture?: boolean;
  /** This shared borrow is the first half of a mutable one. */
  isReservation?: boolean;
}

export const isEvent = (point: Point): point is Event => 'action' in point;

export class Graph {
  readonly events: Event[] = [];
  /** The variables that live in this body. Any other is a closure's capture. */
  readonly locals = new Set<Local>();
  /** Where control is now. Undefined after a jump: rustc checks no borrows in unreachable code. */
  here?: Point = this.junction();
  private readonly spend: () => void;

  constructor(spend: () => void) {
    this.spend = spend;
  }

  emit(action: Action, place: Place, span: Span, details: Partial<Event> = {}): void {
    this.spend();
    if (!this.here) return;
    const event: Event = { action, place, span, next: [], previous: [], ...details };
    this.events.push(event);
    this.jump(event);
    this.here = event;
  }

  junction(): Point {
    return { next: [], previous: [] };
  }

  /** Adds a path from here to `target`, and carries on here. */
  fork(target: Point): void {
    if (!this.here) return;
    this.here.next.push(target);
    target.previous.push(this.here);
  }

  jump(target?: Point): void {
    if (target) this.fork(target);
    this.here = undefined;
  }

  /** Goes on from a junction, if any path leads there. */
  resume(junction: Point): void {
    this.here = junction.previous.length > 0 ? junction : undefined;
  }

  arrive(junction: Point): void {
    this.jump(junction);
    this.resume(junction);
  }
}

/** The points that can be reached from `starts`, going no further wherever `passes` says no. */
export function reach(
  starts: Point[],
  way: 'next' | 'previous',
  passes: (point: Point) => boolean,
): Set<Point> {
  const seen = new Set(starts);
  for (const point of seen) if (passes(point)) for (const other of point[way]) seen.add(other);
  return seen;
}
