export type Type = Variable | Known;

/** A type still to be inferred. The type of `75` may become any integer, but nothing else. */
export interface Variable {
  kind: 'variable';
  range: 'any' | 'int' | 'float';
  bound?: Type;
  /** How many variables lead to this one. The lighter of two is bound, which keeps chains short. */
  weight: number;
}

/** Built-in types are named by their punctuation: `&`, `&mut`, `()`, `[]`, `[;]` and `!`. */
interface Known {
  kind: 'known';
  name: string;
  args: Type[];
  /** The declaration, for an enum of the program's own. */
  declared?: EnumType;
  callable?: Callable;
}

export interface EnumType {
  name: string;
  /** Each variant lists its fields as indexes into the enum's type arguments. */
  variants: { name: string; fields: number[] }[];
}

/** What lies behind the unnameable type of one closure or function. */
export interface Callable {
  params: Type[];
  result: Type;
  /** Which parameters are known to take a reference of any lifetime. */
  anyLifetime: boolean[];
  /** The traits that uses of it have asked for. Only its captures can tell whether it has them. */
  demanded: Set<string>;
}

export const variable = (range: Variable['range'] = 'any'): Variable => ({
  kind: 'variable',
  range,
  weight: 1,
});
export const named = (name: string, ...args: Type[]): Known => ({ kind: 'known', name, args });
export const reference = (target: Type, mutable = false): Known =>
  named(mutable ? '&mut' : '&', target);
export const arrayOf = (item: Type, length: number | bigint): Known =>
  named('[;]', item, named(`${length}`));

export const UNIT = named('()');
export const NEVER = named('!');
export const BOOL = named('bool');
export const USIZE = named('usize');
export const STRING = named('String');
export const STR_REFERENCE = reference(named('str'));

export const INTEGERS = ['8', '16', '32', '64', '128', 'size'].flatMap((n) => [`i${n}`, `u${n}`]);

export const RANGE_TYPES = ['Range', 'RangeInclusive', 'RangeFrom', 'RangeTo', 'RangeToInclusive'];

export function resolved(type: Type): Type {
  while (type.kind === 'variable' && type.bound) type = type.bound;
  return type;
}

const VARIABLE_NAMES = { any: '_', int: '{integer}', float: '{float}' };

export function nameOf(type: Type): string {
  const found = resolved(type);
  return found.kind === 'known' ? found.name : VARIABLE_NAMES[found.range];
}

function known(type: Type): Known | undefined {
  const found = resolved(type);
  return found.kind === 'known' ? found : undefined;
}

export const argsOf = (type: Type): Type[] => known(type)?.args ?? [];
export const callableOf = (type: Type): Callable | undefined => known(type)?.callable;

const among = (...names: string[]): ((type: Type) => boolean) => {
  const set = new Set(names);
  return (type) => set.has(nameOf(type));
};

export const isUnknown = among('_');
export const isNever = among('!');
export const isReference = among('&', '&mut');
export const isInteger = among('{integer}', ...INTEGERS);
export const isFloat = among('{float}', 'f32', 'f64');
export const isScalar = among('{integer}', '{float}', 'f32', 'f64', 'bool', 'char', ...INTEGERS);
export const isUnsized = among('str', '[]');
export const isSmartPointer = among('Box', 'Rc', 'Arc', 'Cow');
export const isUnsigned = among(...INTEGERS.filter((name) => name.startsWith('u')));

/** What `*value` is, if `value` can be dereferenced. */
export function targetOf(type: Type): Type | undefined {
  if (isReference(type) || isSmartPointer(type)) return argsOf(type)[0];
  if (nameOf(type) === 'String') return named('str');
  return nameOf(type) === 'Vec' ? named('[]', ...argsOf(type)) : undefined;
}

export const withoutReferences = (type: Type): Type =>
  isReference(type) ? withoutReferences(argsOf(type)[0]) : type;

export const lengthOf = (array: Type): number => Number(nameOf(argsOf(array)[1]));

const stdEnum = (name: string, variants: Record<string, number[]>): [string, EnumType] => [
  name,
  { name, variants: Object.entries(variants).map(([key, fields]) => ({ name: key, fields })) },
];

export const STD_ENUMS = new Map([
  stdEnum('Option', { None: [], Some: [0] }),
  stdEnum('Result', { Ok: [0], Err: [1] }),
  stdEnum('Ordering', { Less: [], Equal: [], Greater: [] }),
]);

export const enumOf = (type: Type): EnumType | undefined =>
  known(type)?.declared ?? STD_ENUMS.get(nameOf(type));

export const fieldsOf = (type: Type, variant: number): Type[] =>
  enumOf(type)?.variants[variant].fields.map((index) => argsOf(type)[index]) ?? [];

export const showTuple = (items: string[]): string =>
  `(${items.join(', ')}${items.length === 1 ? ',' : ''})`;

export function show(type: Type): string {
  const name = nameOf(type);
  const args = argsOf(type).map(show);
  if (name === '&') return `&${args[0]}`;
  if (name === '&mut') return `&mut ${args[0]}`;
  if (name === '()') return showTuple(args);
  if (name === '[]' || name === '[;]') return `[${args.join('; ')}]`;
  return args.length > 0 ? `${name}<${args.join(', ')}>` : name;
}

/** The types that hold a borrow. */
const borrows = among(
  ...`& &mut Cow Arguments Iter IterMut OptionIter OptionIterMut Drain StringDrain Chunks
  ChunksExact Windows Chars CharIndices Bytes Lines SliceSplit Split SplitWhitespace`.split(/\s+/),
);

/** How many lifetimes a type has, written or not. `captured` counts those within a closure. */
export function lifetimesIn(type: Type, captured?: (closure: Type) => number): number {
  if (captured && nameOf(type) === 'closure') return captured(type);
  return argsOf(type).reduce((sum, arg) => sum + lifetimesIn(arg, captured), Number(borrows(type)));
}
