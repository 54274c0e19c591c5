import { LIMITS } from '../limits.ts';
import { halt } from './halt.ts';

/** Counts the steps of one run, and halts it at the limits. */
export class Meter {
  spent = 0;
  /** The stores that changed something. A round of a loop without one will repeat for ever. */
  changes = 0;
  /** How often an iterator has given `None` although it might yield more later. */
  openEnds = 0;
  private readonly limit: number;

  constructor(limit: number = LIMITS.steps) {
    this.limit = limit;
  }

  spend(steps = 1): void {
    this.spent += steps;
    if (this.spent > this.limit) halt('tooSlow');
  }

  /** Pays for a string or list of this length, before it is built if possible. */
  allocate(length: number | bigint): void {
    if (length > LIMITS.valueSize) halt('tooBig');
    this.spend(Number(length) >> 9);
  }

  /** Pays for going through a string or a list piece by piece, which costs more than to hold it. */
  scan({ length }: { length: number }): void {
    this.spend(length >> 2);
  }

  sized<T>(value: T): T {
    if (typeof value === 'string') this.allocate(value.length);
    if (Array.isArray(value)) {
      this.allocate(value.length);
      this.spend(value.length >> 4);
    }
    return value;
  }
}
