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

/** Ends a run before it has a result. */
export class Halt extends Error {
  readonly reason: HaltReason;
  /** The innermost expression that was running. */
  span?: Span;

  constructor(reason: HaltReason, text = '') {
    super(text);
    this.reason = reason;
  }
}

export function halt(reason: HaltReason, text?: string): never {
  throw new Halt(reason, text);
}
