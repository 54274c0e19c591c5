import type { DoubtKey, ErrorKey, NoteKey, Params, Span } from '../rust/diagnostic.ts';
import type { Halt, HaltReason } from '../rust/run/halt.ts';

const LONGEST_PANIC_TEXT = 240;

/** Each has a second message, `row.*`, for a function's table, where no result is expected. */
const PANICS = ['panic', 'overflow', 'divisionByZero', 'outOfBounds', 'unwrapFailed'] as const;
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
  params?: Params;
}

/** Its spans are UTF-16 offsets into `head + body + tail`. */
export interface Verdict {
  verdict: 'correct' | 'compile-error' | 'wrong-result' | 'unsupported';
  /** rustc's error code, where it has one. */
  code: string | null;
  message: Message;
  /** A second sentence: the rule behind the error, or how to fix it. */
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

/** The verdict on a call that gave no result. */
export function halted(halt: Halt, facts: { call: string; expected?: string }): Verdict {
  const { reason, span } = halt;
  const verdict = halt.isCertain ? 'wrong-result' : 'unsupported';
  const text = halt.message.slice(0, LONGEST_PANIC_TEXT);
  const panic = PANICS.find((each) => each === reason && facts.expected === undefined);
  return {
    verdict,
    code: null,
    message: { key: panic ? `judge.row.${panic}` : `judge.${reason}`, params: { ...facts, text } },
    span,
  };
}
