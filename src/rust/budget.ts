import { type Span, unsupported } from './diagnostic.ts';
import { LIMITS } from './limits.ts';

export type Spend = (span: Span) => void;

/** Counts the steps of a search that hostile input could make exponential, and gives up in time. */
export function searchBudget(): Spend {
  let left: number = LIMITS.searchSteps;
  return (span) => {
    if (--left < 0) unsupported(span, 'tooComplex');
  };
}
