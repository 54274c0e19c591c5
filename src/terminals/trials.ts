// What each puzzle is tested on, and what it must give. Besides fixed and seeded inputs, a trial
// takes clues: values that the answer itself mentions or compares with, where a mistake would hide.
import { type Value, Variant } from '../rust/run/values.ts';
import type { TerminalId } from './puzzles.ts';

export interface Clues {
  numbers: bigint[];
  /** The numbers that it treats as lengths. */
  sizes: bigint[];
  texts: string[];
}

export interface Trial {
  args: Value[];
  expected: Value;
  /** Tried while steps are left, and skipped if it meets a limit. */
  isOptional?: boolean;
  /** A list longer than the puzzle asks for: failing on it gives no opinion, rather than "wrong". */
  isOverlong?: boolean;
}

const U32_MAX = 2n ** 32n - 1n;
const DELTA_LIMIT = 1_000_000n;
const MOST_DELTAS = 40;
const LONGEST_TEXT = 10_000n;
const LONGEST_LIST = 4096n;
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

const optional = (trial: Trial): Trial => ({ ...trial, isOptional: true });

/** Whole numbers below a bound, the same on every run. */
function seeded(): (bound: bigint) => bigint {
  let state = 75n;
  return (bound) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return (state >> 24n) % bound;
  };
}

/** The lengths just past each number, as far as they can be tried. */
const lengthsNear = (numbers: bigint[], longest: bigint): number[] =>
  [...new Set(numbers.flatMap(around))].filter((n) => n > 0n && n <= longest + 1n).map(Number);

function ownership({ numbers, texts }: Clues): Trial[] {
  const ascii = upTo(128).map((code) => String.fromCharCode(code));
  const lengths = lengthsNear(numbers, LONGEST_TEXT);
  // A number may count words, lines or matches rather than characters.
  const unit = `é${texts.join('').slice(0, 8)} \n`;
  const mostUnits = Math.max(0, ...lengths.filter((length) => length <= 1001));
  // Or it may be a character, unless it is a surrogate.
  const chars = numbers.filter((n) => n > 127n && n <= 0x10ffffn && (n < 0xd800n || n > 0xdfffn));
  const inputs = [
    ...WORDS,
    ...AWKWARD_TEXTS,
    ascii.join(''),
    'tick tock '.repeat(30),
    ...texts.flatMap((text) => [text, `a${text}b`, text + text]),
    ...lengths.map((length) => 'unrun'.repeat(2001).slice(0, length)),
    String.fromCodePoint(...chars.map(Number)),
  ];
  const trial = (text: string): Trial => ({ args: [text], expected: `${text} -> ${text}` });
  return [...[...new Set(inputs)].map(trial), optional(trial(unit.repeat(mostUnits)))];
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
  ];
  // `rewound / 1000 == 7` hides at the product of two clues, and `rewound >> 9 == 7` likewise.
  const few = numbers.filter((n) => n > 1n).slice(0, 8);
  const mixed = few.flatMap((a) => few.flatMap((b) => [a * b, a + b, a << (b % 32n)]));
  const trials = (list: bigint[]): Trial[] =>
    [...new Set(list)]
      .filter((n) => n >= 0n && n <= U32_MAX)
      .flatMap((rewound) =>
        [true, false].map((fixed) => ({
          args: [fixed, rewound],
          expected: fixed && rewound >= 75n ? OPEN : CLOSED,
        })),
      );
  return [...trials(counts), ...trials(mixed).map(optional)];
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
    // Sums this large lose their last bits in an `f32`.
    ...[1n, -1n].flatMap((sign) => [
      filled(MOST_DELTAS, () => sign * (DELTA_LIMIT - 2n)),
      filled(MOST_DELTAS, () => sign * (DELTA_LIMIT - 2n * random(1000n))),
    ]),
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
  const longest = Math.max(300, ...lengthsNear(numbers, LONGEST_LIST));
  const extra = filled(longest, (index) => BigInt(2 + 2 * (index % 50)));
  const trial = (list: bigint[]): Trial => ({ args: [list], expected: sumOfEvens(list) });
  return [...lists.map(trial), { ...optional(trial(extra)), isOverlong: true }];
}

/** The simplest inputs come first, since the first that fails is the one that the player sees. */
export const TRIALS: Record<TerminalId, (clues: Clues) => Trial[]> = { ownership, match, iterator };
