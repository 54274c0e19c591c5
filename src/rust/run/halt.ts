import type { Span } from '../diagnostic.ts';

export type HaltReason =
  | 'panic'
  | 'overflow'
  | 'divisionByZero'
  | 'outOfBounds'
  | 'unwrapFailed'
  | 'endlessLoop'
  | 'endlessRecursion'
  | 'tooSlow'
  | 'tooManyCalls'
  | 'tooBig'
  | 'unsupported';

/** These prove nothing: with more time or room, the run might have come out right. */
const INCONCLUSIVE: HaltReason[] = ['tooSlow', 'tooManyCalls', 'tooBig', 'unsupported'];

/** Ends a run before it has a result. */
export class Halt extends Error {
  readonly reason: HaltReason;
  /** The innermost expression that was running. */
  span?: Span;

  constructor(reason: HaltReason, text = '') {
    super(text);
    this.reason = reason;
  }

  /** Whether real Rust, too, would give no result. */
  get isCertain(): boolean {
    return !INCONCLUSIVE.includes(this.reason);
  }
}

export function halt(reason: HaltReason, text?: string): never {
  throw new Halt(reason, text);
}
