export type JudgeMessageKey =
  | 'judge.correct'
  | 'judge.movedInto'
  | 'judge.oneOwner'
  | 'judge.wrongValue'
  | 'judge.unsupported'
  | 'judge.mayBeRight';

export interface Message {
  key: JudgeMessageKey;
  /** Only code, numbers and names, so that they need no translation. */
  params?: Record<string, string | number>;
}

/** UTF-16 offsets into `head + body + tail`. */
export interface Span {
  from: number;
  to: number;
}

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
