import { INTEGERS } from '../types/type.ts';
import { OPERATOR_TRAITS } from './traits.ts';

/** How many type arguments each type that an answer may name takes. */
export const TYPE_ARITY = new Map<string, number>([
  ...[...INTEGERS, 'f32', 'f64', 'bool', 'char', 'str', 'String', 'Ordering', 'RangeFull'].map(
    (name): [string, number] => [name, 0],
  ),
  ...'Vec Option Box Rc Arc Cow Range RangeInclusive RangeFrom RangeTo'
    .split(' ')
    .map((name): [string, number] => [name, 1]),
  ['Result', 2],
]);

const OPERATORS = Object.values(OPERATOR_TRAITS);

/** The traits whose argument is `Self` unless it is written. */
export const DEFAULTS_TO_SELF = new Set([...OPERATORS, 'PartialEq', 'PartialOrd', 'Sum']);

/** The types and traits of each module of std that the subset knows. */
export const MODULES = new Map(
  Object.entries({
    borrow: 'Cow Borrow ToOwned',
    boxed: 'Box',
    clone: 'Clone',
    cmp: 'Ordering Ord PartialOrd PartialEq',
    convert: 'From Into TryFrom TryInto AsRef',
    default: 'Default',
    fmt: 'Write',
    iter: 'Iterator IntoIterator FromIterator Extend Sum DoubleEndedIterator ExactSizeIterator',
    mem: '',
    ops: `Range RangeInclusive RangeFrom RangeTo RangeFull Deref Not ${OPERATORS.join(' ')}`,
    option: 'Option',
    rc: 'Rc',
    result: 'Result',
    str: '',
    string: 'String ToString',
    sync: 'Arc',
    vec: 'Vec',
  }).map(([name, members]) => [name, members.split(' ')]),
);

export const PRELUDE_TYPES = [
  ...INTEGERS,
  ...'f32 f64 bool char str String Vec Option Result Box'.split(' '),
];

export const PRELUDE_TRAITS =
  `Clone ToOwned ToString Default From Into TryFrom TryInto AsRef PartialEq
  PartialOrd Ord Iterator IntoIterator FromIterator Extend DoubleEndedIterator ExactSizeIterator`.split(
    /\s+/,
  );

/** Names that are always in scope, and that the subset does not model. */
export const UNMODELLED_NAMES = `Copy Send Sync Sized Unpin Drop Fn FnMut FnOnce AsyncFn AsyncFnMut
  AsyncFnOnce AsMut Eq size_of size_of_val align_of align_of_val f16 f128`.split(/\s+/);
