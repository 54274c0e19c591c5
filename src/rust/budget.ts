import { type Span, unsupported } from './diagnostic.ts';
import { LIMITS } from './limits.ts';

export type Spend = (span: Span, steps?: number) => void;

/** Counts the work of one compilation, which hostile input could make exponential. */
export function compileBudget(): Spend {
  let left: number = LIMITS.compileSteps;
  return (span, steps = 1) => {
    left -= steps;
    if (left < 0) unsupported(span, 'tooComplex');
  };
}
