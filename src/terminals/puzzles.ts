export const TERMINAL_IDS = ['ownership', 'match', 'iterator'] as const;

export type TerminalId = (typeof TERMINAL_IDS)[number];

/** The source that gets judged is `head + body + tail`. */
export interface Frame {
  /** The locked frame before the body. It ends in a newline. */
  head: string;
  /** The locked frame after the body. It starts with a newline. */
  tail: string;
}

/** A space replaces a byte-order mark, so that no offset moves. */
export function sourceOf({ head, tail }: Frame, body: string): string {
  return head + body.replace(/^\ufeff/, ' ') + tail;
}

/** What the page shows of a puzzle. */
interface Puzzle extends Frame {
  title: string;
  starter: string;
  /** A working body: the last hint. */
  answer: string;
  /** Bodies to choose from without a keyboard. Not all of them are right. */
  candidates: readonly string[];
}

const opensOn = (pattern: string): string =>
  `match (fixed, rewound) {\n    ${pattern} => Gate::Open,\n    _ => Gate::Closed,\n}`;

const BORROW = 'let past = &timeline;';
const OPEN_FROM_75 = opensOn('(true, 75..)');
const KEEP_EVENS = 'deltas.iter().filter(|&&n| n % 2 == 0).sum()';

export const PUZZLES: Readonly<Record<TerminalId, Puzzle>> = {
  ownership: {
    title: '01 // OWNERSHIP',
    head: 'fn remember(timeline: String) -> String {\n',
    tail: '\n    format!("{past} -> {timeline}")\n}',
    starter: 'let past = timeline;',
    answer: BORROW,
    candidates: ['let mut past = timeline;', BORROW, 'let past = String::new();'],
  },
  match: {
    title: '02 // MATCH',
    head: 'enum Gate { Closed, Open }\n\nfn gate_state(fixed: bool, rewound: u32) -> Gate {\n',
    tail: '\n}',
    starter: 'match (fixed, rewound) {\n    _ => Gate::Closed,\n}',
    answer: OPEN_FROM_75,
    candidates: [opensOn('(true, 75)'), opensOn('(_, 75..)'), OPEN_FROM_75],
  },
  iterator: {
    title: '03 // ITERATOR',
    head: 'fn sum_even(deltas: &[i32]) -> i32 {\n',
    tail: '\n}',
    starter: 'deltas.iter().sum()',
    answer: KEEP_EVENS,
    candidates: [
      'deltas.iter().step_by(2).sum()',
      KEEP_EVENS,
      'deltas.iter().filter(|&&n| n % 2 == 1).sum()',
      'deltas.iter().filter(|&&n| n % 2 == 0).count()',
    ],
  },
};
