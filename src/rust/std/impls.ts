import { integerKind } from '../types/integers.ts';
import { INTEGERS, named, RANGE_TYPES } from '../types/type.ts';
import { type Impl, readImpl } from './notation.ts';

/** One line for each of `choices`, put in the place of `@`. */
const each = (choices: string | string[], ...lines: string[]): string[] =>
  (typeof choices === 'string' ? choices.split(' | ') : choices).flatMap((choice) =>
    lines.map((line) => line.replaceAll('@', choice)),
  );

const SCALARS = 'Int | Float | bool | char';
const POINTERS = 'Box | Rc | Arc | Cow';
const RANGES = RANGE_TYPES.join(' | ');
const ERRORS = 'ParseIntError | TryFromIntError | Utf8Error | FromUtf8Error | Error | Infallible';
export const LONGEST_TUPLE = 12;

/** A trait that holds for tuples, options and results whenever it holds for their parts. */
function structural(trait: string, binary = false): string[] {
  const impl = (self: string, parts: string[]): string => {
    const bound = (type: string): string => `${type}: ${trait}${binary ? `<${type}>` : ''}`;
    return [bound(self), ...parts.map(bound)].join(', ');
  };
  const tuples = Array.from({ length: LONGEST_TUPLE + 1 }, (_, length) => {
    const parts = Array.from({ length }, (__, index) => `T${index}`);
    return impl(`(${parts.join(', ')})`, parts);
  });
  return [...tuples, impl('Option<T>', ['T']), impl('Result<T, E>', ['T', 'E'])];
}

function operator(trait: string, left: string, right = left): string[] {
  return [
    ...each([left, `&${left}`], `@: ${trait}<${right}, Output = ${left}>`),
    ...each([left, `&${left}`], `@: ${trait}<&${right}, Output = ${left}>`),
    ...each([right, `&${right}`], `${left}: ${trait}Assign<@>`),
  ];
}

/** Widening never fails. std promises no more than 16 bits for `usize`, and no upper limit. */
const conversions = (): string[] =>
  INTEGERS.flatMap((from) =>
    INTEGERS.flatMap((to) => {
      const [source, target] = [from, to.replace('size', '16')].map((it) => integerKind(named(it)));
      const widens = !from.endsWith('size') && target.min <= source.min && target.max >= source.max;
      const error = widens || from === to ? 'Infallible' : 'TryFromIntError';
      const tried = `${to}: TryFrom<${from}, Error = ${error}>`;
      return widens && from !== to ? [tried, `${to}: From<${from}>`] : tried;
    }),
  );

/** Sources of items: the type, its item, and the `ABILITIES` that it has. */
const SOURCES = [
  ['Iter<T> | OptionIter<T>', '&T', 'DSC'],
  ['IterMut<T> | OptionIterMut<T>', '&mut T', 'DS'],
  ['IntoIter<T> | ArrayIntoIter<T, N> | OptionIntoIter<T> | Drain<T> | Once<T>', 'T', 'DS'],
  ['Chunks<T> | ChunksExact<T> | Windows<T>', '&[T]', 'DSC'],
  ['Chars', 'char', 'DC'],
  ['CharIndices', '(usize, char)', 'DC'],
  ['StringDrain', 'char', 'D'],
  ['Bytes', 'u8', 'DSC'],
  ['Lines | SplitWhitespace', '&str', 'DC'],
  ['Split<P>', '&str', 'C'],
  ['Empty<T>', 'T', 'DSC'],
  ['Repeat<T>', 'T', 'DC'],
];

/**
 * Adapters over `I: Iterator<Item = T>`: the type, its item, more bounds, and the `ABILITIES` kept
 * from `I`. `N` is double-ended only if `I` is sized too, and `?` is not modelled.
 */
const ADAPTERS = [
  ['Filter<I, F>', 'T', ', F: FnMut(&T) -> bool', 'D'],
  ['Map<I, F>', 'B', ', F: FnMut(T) -> B', 'DS'],
  ['FilterMap<I, F>', 'B', ', F: FnMut(T) -> Option<B>', 'D'],
  ['FlatMap<I, U, F>', 'B', ', F: FnMut(T) -> U, U: IntoIterator<Item = B>', '?'],
  ['Flatten<I, T>', 'B', ', T: IntoIterator<Item = B>', '?'],
  ['Copied<I> | Cloned<I>', 'B', ', T: Same<Is = &B>', 'DS'],
  ['Enumerate<I>', '(usize, T)', '', 'NS'],
  ['Skip<I> | Take<I> | StepBy<I>', 'T', '', 'NS'],
  ['Rev<I> | Peekable<I, T> | Fuse<I> | Inspect<I, F>', 'T', '', 'DS'],
  ['Cycle<I> | TakeWhile<I, F> | SkipWhile<I, F>', 'T', '', ''],
  ['MapWhile<I, F>', 'B', ', F: FnMut(T) -> Option<B>', ''],
  ['Scan<I, S, F>', 'B', ', F: FnMut(&mut S, T) -> Option<B>', ''],
  ['Chain<I, J>', 'T', '', '?'],
  ['Zip<I, J>', '(T, B)', ', J: Iterator<Item = B>', '?'],
  ['&mut I', 'T', '', 'DS'],
];

const ABILITIES = { D: 'DoubleEndedIterator', S: 'ExactSizeIterator', C: 'Clone' };

const rowsOf = (table: string[][]): string[][] =>
  table.flatMap(([types, ...rest]) => each(types, '@').map((self) => [self, ...rest]));

function iterators(): string[] {
  const abilities = Object.entries(ABILITIES);
  const sources = rowsOf(SOURCES).flatMap(([self, item, has]) => [
    `${self}: Iterator<Item = ${item}>`,
    ...abilities.filter(([key]) => has.includes(key)).map(([, trait]) => `${self}: ${trait}`),
  ]);
  const adapters = rowsOf(ADAPTERS).flatMap(([self, item, needs, keeps]) => [
    `${self}: Iterator<Item = ${item}> where I: Iterator<Item = T>${needs}`,
    ...abilities
      .filter(([key]) => keeps.includes(key))
      .map(([, t]) => `${self}: ${t} where I: ${t}`),
    ...(keeps.includes('N')
      ? [`${self}: ${ABILITIES.D} where I: ${ABILITIES.D}, I: ${ABILITIES.S}`]
      : []),
    ...(keeps === '?' ? each([ABILITIES.D, ABILITIES.S], `${self}: @ where I: Unchecked`) : []),
    ...(self.startsWith('&')
      ? []
      : [[self, ...(self.match(/\b[A-Z]\b/g) ?? [])].map((t) => `${t}: Clone`).join(', ')]),
  ]);
  return [...sources, ...adapters];
}

const intoIterator = (types: string, item: string, iterator: string): string[] =>
  each(types, `@: IntoIterator<Item = ${item}>`, `@: IntoIter<Is = ${iterator}>`);

/**
 * Some traits are our own. `Unchecked` marks what std has and the subset does not model. `Same`,
 * `IntoIter` and `Magnitude` name a type. `Radix`, `Short`, `Whole` and the signs group types.
 */
const lines = (): string[] => [
  'T: Same<Is = T>',
  ...each(`${SCALARS} | &T | Ordering | RangeFull | Arguments`, '@: Copy', '@: Clone'),
  ...each('Copy | Clone', '[T; N]: @ where T: @'),
  ...each('RangeTo | RangeToInclusive', '@<T>: Copy where T: Copy'),
  ...each('String | Box<str> | Rc<T> | Arc<T> | Cow<T>', '@: Clone'),
  ...each(`Vec | Box | IntoIter | OptionIntoIter | Once | ${RANGES}`, '@<T>: Clone where T: Clone'),
  ...each('Box<[T]> | ArrayIntoIter<T, N>', '@: Clone where T: Clone'),
  ...['Copy', 'Clone', 'Debug', 'Ord'].flatMap((trait) => structural(trait)),
  ...['PartialEq', 'PartialOrd'].flatMap((trait) => structural(trait, true)),

  ...each(`${SCALARS} | str | String`, '@: Display', '@: Debug'),
  ...each('Display | Debug', '&T: @ where T: @', '&mut T: @ where T: @'),
  ...each(POINTERS, '@<T>: Display where T: Display', '@<T>: Debug where T: Debug'),
  ...each('[T] | [T; N] | Vec<T>', '@: Debug where T: Debug', '@: Ord where T: Ord'),
  ...each(ERRORS, '@: Debug', '@: Clone', '@: Display where @: Unchecked'),
  ...each('TryFromIntError | Utf8Error | Error | Infallible', '@: Copy'),
  'Ordering: Debug',
  'Arguments: Display',
  'Int: Radix',
  '&T: Radix where T: Radix',

  ...each(`${SCALARS} | str | String | Ordering`, '@: PartialEq<@>', '@: PartialOrd<@>'),
  ...each('Int | bool | char | str | String | Ordering', '@: Ord'),
  ...each('&T | &mut T | Box<T> | Rc<T> | Arc<T> | Cow<T>', '@: Ord where T: Ord'),
  ...each('&A: PartialEq<&B> | &A: PartialEq<&mut B>', '@ where A: PartialEq<B>'),
  ...each('&mut A: PartialEq<&B> | &mut A: PartialEq<&mut B>', '@ where A: PartialEq<B>'),
  ...each('& | &mut ', '@A: PartialOrd<@B> where A: PartialOrd<B>'),
  ...each('str | &str | Cow<str>', 'String: PartialEq<@>', '@: PartialEq<String>'),
  ...each('str | &str', 'Cow<str>: PartialEq<@>', '@: PartialEq<Cow<str>>'),
  ...each('Vec<B> | [B] | &[B] | [B; N] | &[B; N]', 'Vec<A>: PartialEq<@> where A: PartialEq<B>'),
  ...each('[B] | [B; N] | Vec<B>', '[A]: PartialEq<@> where A: PartialEq<B>'),
  ...each('[B; N] | Vec<B>', '&[A]: PartialEq<@> where A: PartialEq<B>'),
  ...each('[B; N] | [B] | &[B]', '[A; N]: PartialEq<@> where A: PartialEq<B>'),
  ...each('[T] | [T; N] | Vec<T>', '@: PartialOrd<@> where T: PartialOrd<T>'),
  ...each(`${POINTERS} | ${RANGES}`, '@<T>: PartialEq<@<T>> where T: PartialEq<T>'),
  ...each(POINTERS, '@<T>: PartialOrd<@<T>> where T: PartialOrd<T>'),
  ...each(ERRORS, '@: PartialEq<@>'),

  ...['Add', 'Sub', 'Mul', 'Div', 'Rem'].flatMap((t) => [
    ...operator(t, 'Int'),
    ...operator(t, 'Float'),
  ]),
  ...['BitAnd', 'BitOr', 'BitXor'].flatMap((t) => [...operator(t, 'Int'), ...operator(t, 'bool')]),
  ...['Shl', 'Shr'].flatMap((trait) => operator(trait, 'Int', 'Int2')),
  'String: Add<&str, Output = String>',
  'String: AddAssign<&str>',
  ...each('&str | Cow<str>', 'Cow<str>: Add<@, Output = Cow<str>>', 'Cow<str>: AddAssign<@>'),
  ...each('Int | bool', '@: Not<Output = @>', '&@: Not<Output = @>'),
  ...INTEGERS.map((name) => `${name}: ${name.startsWith('i') ? 'Signed' : 'Unsigned'}`),
  ...INTEGERS.map((name) => `${name}: Magnitude<Is = u${name.slice(1)}>`),
  ...each('Int | &Int', '@: Neg<Output = Int> where Int: Signed'),
  ...each('Float | &Float', '@: Neg<Output = Float>'),

  ...each(`${SCALARS} | String | &str | &[T] | Vec<T> | Option<T> | ()`, '@: Default'),
  '(A, B): Default where A: Default, B: Default',
  'T: ToOwned<Owned = T> where T: Clone',
  'str: ToOwned<Owned = String>',
  '[T]: ToOwned<Owned = Vec<T>> where T: Clone',
  'T: ToString where T: Display',
  'T: From<T>',
  'T: Into<U> where U: From<T>',
  ...conversions(),
  ...each('Int | Float', '@: From<bool>'),
  ...each('u32 | u64 | u128', '@: From<char>'),
  'char: From<u8>',
  ...each('i8 | u8 | i16 | u16', 'f32: From<@>', 'f64: From<@>'),
  ...each('i32 | u32 | f32', 'f64: From<@>'),
  ...each('&str | &mut str | &String | char | Box<str> | Cow<str>', 'String: From<@>'),
  ...each('&[T] | &[T; N]', 'Vec<T>: From<@> where T: Clone'),
  ...each('[T; N] | Box<[T]>', 'Vec<T>: From<@>'),
  ...each('&str | String', 'Vec<u8>: From<@>'),
  ...each('Box | Rc | Arc | Option', '@<T>: From<T>'),
  ...each(
    POINTERS,
    '@<str>: From<&str>',
    '@<str>: From<String>',
    '@<[T]>: From<&[T]> where T: Clone',
  ),
  'Cow<str>: From<&String>',
  'T: TryInto<U, Error = E> where U: TryFrom<T, Error = E>',
  ...each('str | String', '@: AsRef<str>', '@: AsRef<[u8]>'),
  ...each('[T] | [T; N] | Vec<T>', '@: AsRef<[T]>'),
  'Vec<T>: AsRef<Vec<T>>',
  ...each(POINTERS, '@<T>: AsRef<T>'),
  ...each('& | &mut ', '@T: AsRef<U> where T: AsRef<U>'),
  ...each('T | &T | &mut T | Box<T> | Rc<T> | Arc<T> | Cow<T>', '@: Borrow<T>'),
  'String: Borrow<str>',
  ...each('Vec<T> | [T; N]', '@: Borrow<[T]>'),
  ...each('&T | &mut T | Box<T> | Rc<T> | Arc<T> | Cow<T>', '@: Deref<Target = T>'),
  'String: Deref<Target = str>',
  'Vec<T>: Deref<Target = [T]>',
  'String: Write',
  '&mut T: Write where T: Write',
  'String: FromStr<Err = Infallible>',
  'Int: FromStr<Err = ParseIntError>',

  'usize: SliceIndex<[T], Output = T>',
  ...each(
    RANGES,
    '@<usize>: SliceIndex<[T], Output = [T]>',
    '@<usize>: SliceIndex<str, Output = str>',
  ),
  ...each('[T] | str', 'RangeFull: SliceIndex<@, Output = @>'),
  ...each('char | &str | &String | [char; N] | &[char; N] | &[char]', '@: Pattern'),
  ...each('String | &str', '[@]: Join<&str, Output = String>', '[@]: Concat<Output = String>'),

  ...iterators(),
  'Box<I>: Iterator<Item = T> where I: Iterator<Item = T>, I: Unchecked',
  ...each([ABILITIES.D, ABILITIES.S], 'Take<Repeat<T>>: @ where T: Unchecked'),
  'FromFn<F>: Iterator<Item = T> where F: FnMut() -> Option<T>',
  'Successors<T, F>: Iterator<Item = T>',
  'SliceSplit<T, F>: Iterator<Item = &[T]>',
  'SliceSplit<T, F>: DoubleEndedIterator',
  ...each('FromFn<F> | Successors<T, F> | SliceSplit<T, F>', '@: Clone where F: Unchecked'),
  ...each('Range | RangeInclusive | RangeFrom', '@<T>: Iterator<Item = T> where T: Step'),
  ...each('Range | RangeInclusive', '@<T>: DoubleEndedIterator where T: Step'),
  ...each('usize | isize | u32 | i32', 'Range<@>: ExactSizeIterator'),
  ...each('u8 | u16 | i8 | i16', '@: Short'),
  ...each('Range | RangeInclusive', '@<T>: ExactSizeIterator where T: Short'),
  'Split<char>: DoubleEndedIterator',
  ...each('&P | [P; N]', 'Split<@>: DoubleEndedIterator where P: Unchecked'),
  'Int: Step',
  'RangeFull: Whole',
  'Option<T>: Try<Output = T>',
  'char: Step where char: Unchecked',
  'I: IntoIterator<Item = T> where I: Iterator<Item = T>',
  'I: IntoIter<Is = I> where I: Iterator<Item = T>',
  ...intoIterator('Vec<T>', 'T', 'IntoIter<T>'),
  ...intoIterator('[T; N]', 'T', 'ArrayIntoIter<T, N>'),
  ...intoIterator('Option<T>', 'T', 'OptionIntoIter<T>'),
  ...intoIterator('&Vec<T> | &[T; N] | &[T] | &Box<[T]>', '&T', 'Iter<T>'),
  ...intoIterator('&Option<T>', '&T', 'OptionIter<T>'),
  ...intoIterator('&mut Vec<T> | &mut [T; N] | &mut [T] | &mut Box<[T]>', '&mut T', 'IterMut<T>'),
  ...intoIterator('&mut Option<T>', '&mut T', 'OptionIterMut<T>'),
  ...each(
    'Box<T> | Result<T, E> | &Result<T, E> | &mut Result<T, E>',
    '@: IntoIterator<Item = U> where T: Unchecked',
    '@: IntoIter<Is = U> where T: Unchecked',
  ),
  ...each('Int | Float', '@: Sum<@>', '@: Sum<&@>', '@: Product<@>', '@: Product<&@>'),
  ...each('Vec<T> | Box<[T]>', '@: FromIterator<T>'),
  ...each(
    'char | &char | &str | String | Box<str> | Cow<str>',
    'String: FromIterator<@>',
    'String: Extend<@>',
  ),
  'Vec<T>: Extend<T>',
  'Vec<T>: Extend<&T> where T: Copy',
];

let byTrait: Map<string, Impl[]> | undefined;

export function implsOf(trait: string): Impl[] {
  if (!byTrait) {
    byTrait = new Map();
    for (const impl of lines().map(readImpl)) {
      byTrait.set(impl.head.trait, [...(byTrait.get(impl.head.trait) ?? []), impl]);
    }
  }
  return byTrait.get(trait) ?? [];
}
