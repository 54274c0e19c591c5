import type { DoubtKey, ErrorKey, NoteKey, Span } from '../rust/diagnostic.ts';
import type { HaltReason } from '../rust/run/halt.ts';

/** Their usual messages say what was expected. Of a function's row, nothing is. */
export const PANICS = [
  'panic',
  'overflow',
  'divisionByZero',
  'outOfBounds',
  'unwrapFailed',
] as const;
type Panic = (typeof PANICS)[number];

type OutcomeKey =
  | 'correct'
  | 'tabulated'
  | `row.${Panic}`
  | 'noWorker'
  | 'wrongValue'
  | 'tooLong'
  | 'onlyShort'
  | 'untriedLength'
  | 'gaveUp'
  | 'mayBeRight';

export type Advice = NoteKey | 'rebindMut' | 'useAs' | 'useUsize';

export type JudgeMessageKey = `judge.${ErrorKey | DoubtKey | Advice | HaltReason | OutcomeKey}`;

export type { Span };

export interface Message {
  key: JudgeMessageKey;
  /** Only code, numbers and names, so that they need no translation. */
  params?: Record<string, string | number>;
}

/** Its spans are UTF-16 offsets into `head + body + tail`. */
export interface Verdict {
  verdict: 'correct' | 'compile-error' | 'wrong-result' | 'unsupported';
  /** rustc's error code, where it has one. */
  code: string | null;
  message: Message;
  /** A second sentence: the rule behind the error, or a way out. */
  note?: Message;
  span?: Span;
  /** A second place that explains the first, such as where a value was moved. */
  related?: Span;
}

export const noOpinion = (message: Message): Verdict => ({
  verdict: 'unsupported',
  code: null,
  message,
});
