// What each puzzle is tested on, and what it must give. Besides fixed and seeded inputs, a trial
// takes clues: values that the answer itself mentions or compares with, where a mistake would hide.
import { type Value, Variant } from '../rust/run/values.ts';
import type { TerminalId } from './puzzles.ts';

export interface Clues {
  numbers: bigint[];
  texts: string[];
}

export interface Trial {
  args: Value[];
  expected: Value;
}

const U32_MAX = 2n ** 32n - 1n;
const DELTA_LIMIT = 1_000_000n;
const MOST_DELTAS = 40;
const [CLOSED, OPEN] = [new Variant(0), new Variant(1)];

const WORDS = ['dawn', '', 'x', 'Then and Now', '時間', 'é🦀ß', 'aabbaa', '007', '42', 'a -> b'];
const AWKWARD_TEXTS = [
  ' both ends ',
  'a  b\tc',
  'one\ntwo\r\n',
  '"{x}" \\',
  '\u3000\ufeffe\u0301\u{10ffff}',
];

const upTo = (count: number): number[] => [...Array(count).keys()];
const around = (n: bigint): bigint[] => [n, n + 1n, n - 1n];

/** Whole numbers below a bound, the same on every run. */
function seeded(): (bound: bigint) => bigint {
  let state = 75n;
  return (bound) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return (state >> 24n) % bound;
  };
}

function ownership({ numbers, texts }: Clues): Trial[] {
  const ascii = upTo(128).map((code) => String.fromCharCode(code));
  const lengths = numbers.flatMap(around).filter((n) => n > 0n && n <= 10_000n);
  const inputs = [
    ...WORDS,
    ...AWKWARD_TEXTS,
    ascii.join(''),
    'tick tock '.repeat(30),
    ...texts.flatMap((text) => [text, `a${text}b`, text + text]),
    ...lengths.map((length) => 'unrun'.repeat(2000).slice(0, Number(length))),
  ];
  return [...new Set(inputs)].map((text) => ({ args: [text], expected: `${text} -> ${text}` }));
}

function match({ numbers }: Clues): Trial[] {
  const random = seeded();
  const powers = upTo(26).map((bit) => 128n << BigInt(bit));
  const counts = [
    ...around(75n),
    ...upTo(128).map(BigInt),
    U32_MAX,
    ...numbers.flatMap((n) => [...around(n), n + 75n, n * 2n, U32_MAX - n]),
    ...powers.flatMap((n) => [...around(n), n + 74n, n + 75n]),
    ...powers.flatMap((n) => [random(n), random(n)]),
  ].filter((n) => n >= 0n && n <= U32_MAX);
  return [...new Set(counts)].flatMap((rewound) =>
    [true, false].map((fixed) => ({
      args: [fixed, rewound],
      expected: fixed && rewound >= 75n ? OPEN : CLOSED,
    })),
  );
}

function iterator({ numbers }: Clues): Trial[] {
  const random = seeded();
  const filled = (length: number, make: (index: number) => bigint): bigint[] =>
    upTo(length).map(make);
  const noticed = [...new Set(numbers.flatMap((n) => [...around(n), -n, n + 2n, n * 2n]))];
  const lists = [
    ...[[1, 2, 3, 4], [], [2], [7], [-2], [-3], [0], [2, 2], [2, 0, 4], [6, -4, -1, 3, 8]].map(
      (list) => list.map(BigInt),
    ),
    ...upTo(MOST_DELTAS + 1).flatMap((length) =>
      [6n, 300n, DELTA_LIMIT].map((limit) => filled(length, () => random(2n * limit + 1n) - limit)),
    ),
    ...[DELTA_LIMIT, -DELTA_LIMIT, DELTA_LIMIT - 1n, 1n - DELTA_LIMIT, 2n].map((n) =>
      filled(MOST_DELTAS, () => n),
    ),
    ...upTo(6).map((block) =>
      filled(MOST_DELTAS, (index) => BigInt((block - 3) * MOST_DELTAS + index)),
    ),
    filled(MOST_DELTAS, (index) => (index % 2 === 0 ? 1n : -1n) << BigInt(index >> 1)),
    ...noticed
      .filter((n) => n >= -DELTA_LIMIT && n <= DELTA_LIMIT)
      .flatMap((n) => [[n], [2n, n, 4n]]),
  ];
  const sumOfEvens = (list: bigint[]): bigint =>
    list.reduce((sum, n) => (n % 2n === 0n ? sum + n : sum), 0n);
  return lists.map((list) => ({ args: [list], expected: sumOfEvens(list) }));
}

/** The simplest inputs come first, since the first that fails is the one that the player sees. */
export const TRIALS: Record<TerminalId, (clues: Clues) => Trial[]> = { ownership, match, iterator };
