// Looks for a value that no arm of a `match` takes, one column of patterns at a time.
import type { Spend } from './budget.ts';
import { fail, type Span, unsupported } from './diagnostic.ts';
import {
  type Definition,
  descendantsOf,
  type Node,
  type Pattern,
  patternsOf,
  subpatternsOf,
} from './program.ts';
import { Machine } from './run/evaluator.ts';
import { Halt } from './run/halt.ts';
import { integerKind } from './types/integers.ts';
import {
  argsOf,
  enumOf,
  fieldsOf,
  isInteger,
  isReference,
  lengthOf,
  nameOf,
  show,
  showTuple,
  STD_ENUMS,
  type Type,
  withoutReferences,
} from './types/type.ts';

/** `undefined` stands for `_`. */
type Cell = Pattern | undefined;

/** One shape that a value of some type can have. */
interface Shape {
  fields: Type[];
  /** The patterns for the fields, if the pattern takes this shape. */
  open: (pattern: Pattern) => Cell[] | undefined;
  show: (fields: string[]) => string;
}

function numberOf(bound: Node): bigint {
  const value = new Machine().run(bound);
  if (value instanceof Halt || typeof value === 'number') unsupported(bound.span);
  return BigInt(typeof value === 'string' ? (value.codePointAt(0) ?? 0) : (value as bigint));
}

/** Rust does not promise how large a `usize` is, so only an open range reaches its end. */
function extentOf(type: Type): [bigint, bigint] {
  if (!isInteger(type)) return [0n, nameOf(type) === 'bool' ? 1n : 0x10ffffn];
  const { min, max } = integerKind(type);
  return [
    nameOf(type) === 'isize' ? min - 1n : min,
    nameOf(type).endsWith('size') ? max + 1n : max,
  ];
}

function intervalOf(pattern: Pattern): [bigint, bigint] {
  const [min, max] = extentOf(pattern.type);
  if (pattern.kind !== 'range') return [min, max];
  const { low, high, inclusive } = pattern;
  return [low ? numberOf(low) : min, high ? numberOf(high) - (inclusive ? 0n : 1n) : max];
}

const isCountable = (type: Type): boolean => isInteger(type) || /^(bool|char)$/.test(nameOf(type));

function intervalShapes(type: Type, heads: Pattern[]): Shape[] {
  const [min, max] = extentOf(type);
  const intervals = new Map(heads.map((head) => [head, intervalOf(head)]));
  const isChar = nameOf(type) === 'char';
  const cuts = [min, max + 1n, ...(isChar ? [0xd800n, 0xe000n] : [])];
  for (const [low, high] of intervals.values()) cuts.push(low, high + 1n);
  const sorted = [...new Set(cuts)].sort((a, b) => Number(a - b));
  return sorted.slice(0, -1).flatMap((low, index): Shape[] => {
    if (isChar && low >= 0xd800n && low < 0xe000n) return [];
    const high = sorted[index + 1] - 1n;
    const text =
      low === high
        ? `${low}`
        : `${low === min && low < 0n ? '' : low}..${high === max ? '' : `=${high}`}`;
    const open = (pattern: Pattern): Cell[] | undefined => {
      const [from, to] = intervals.get(pattern) ?? [min, max];
      return from <= low && high <= to ? [] : undefined;
    };
    return [
      {
        fields: [],
        open,
        show: () => (isChar ? '_' : nameOf(type) === 'bool' ? `${low === 1n}` : text),
      },
    ];
  });
}

function sliceShapes(type: Type, heads: Pattern[]): Shape[] {
  const slices = heads.filter((head) => head.kind === 'slice');
  const most = (side: 'before' | 'after'): number =>
    Math.max(...slices.map((it) => it[side].length));
  const longest = most('before') + most('after') + 1;
  const lengths =
    nameOf(type) === '[;]' ? [Math.min(lengthOf(type), longest)] : [...Array(longest + 1).keys()];
  return lengths.map((length) => ({
    fields: Array<Type>(length).fill(argsOf(type)[0]),
    open: (pattern) => {
      if (pattern.kind !== 'slice') return undefined;
      const spare = length - pattern.before.length - pattern.after.length;
      const fits = pattern.rest ? spare >= 0 : spare === 0;
      return fits
        ? [...pattern.before, ...Array<Cell>(spare).fill(undefined), ...pattern.after]
        : undefined;
    },
    show: (fields) => `[${fields.join(', ')}]`,
  }));
}

function shapesOf(type: Type, heads: Pattern[]): Shape[] {
  const parts =
    (variant?: number): Shape['open'] =>
    (pattern) =>
      pattern.kind === 'parts' && pattern.variant === variant ? pattern.parts : undefined;
  const unlisted: Shape = { fields: [], open: () => undefined, show: () => '_' };
  if (heads.length === 0) return [unlisted];
  if (isCountable(type)) return intervalShapes(type, heads);
  if (nameOf(type) === '()') return [{ fields: argsOf(type), open: parts(), show: showTuple }];
  if (nameOf(type).startsWith('[')) return sliceShapes(type, heads);
  if (isReference(type)) {
    const open: Shape['open'] = (pattern) =>
      pattern.kind === 'deref' ? [pattern.inner] : undefined;
    return [{ fields: argsOf(type), open, show: ([inner]) => inner }];
  }
  const prefix = /^(Option|Result)$/.test(nameOf(type)) ? '' : `${nameOf(type)}::`;
  const variants = enumOf(type)?.variants.map(({ name }, index): Shape => ({
    fields: fieldsOf(type, index),
    open: parts(index),
    show: (fields) => prefix + name + (fields.length > 0 ? `(${fields.join(', ')})` : ''),
  }));
  // A variant that no value can have needs no arm.
  return (
    variants?.filter(({ fields }) => !fields.some((it) => nameOf(it) === 'Infallible')) ?? [
      unlisted,
    ]
  );
}

/** A row for each alternative of the first pattern, with names and `_` as `undefined`. */
function simplified([head, ...rest]: Cell[]): Cell[][] {
  if (head?.kind === 'or') return head.options.flatMap((option) => simplified([option, ...rest]));
  if (head?.kind === 'bind') return simplified([head.inner, ...rest]);
  return [[head?.kind === 'wild' ? undefined : head, ...rest]];
}

function missing(
  rows: Cell[][],
  types: Type[],
  spend: (steps: number) => void,
): string[] | undefined {
  if (rows.length === 0) return types.map(() => '_');
  if (types.length === 0) return undefined;
  const simple = rows.flatMap(simplified);
  for (const shape of shapesOf(
    types[0],
    simple.flatMap(([head]) => head ?? []),
  )) {
    const narrowed = simple.flatMap(([head, ...rest]) => {
      spend(1 + (rest.length >> 2));
      const fields = head ? shape.open(head) : shape.fields.map(() => undefined);
      return fields ? [[...fields, ...rest]] : [];
    });
    const found = missing(narrowed, [...shape.fields, ...types.slice(1)], spend);
    if (found) return [shape.show(found.splice(0, shape.fields.length)), ...found];
  }
  return undefined;
}

function checkPart(pattern: Pattern): void {
  if (pattern.kind === 'range' && isCountable(pattern.type)) {
    const [low, high] = intervalOf(pattern);
    if (low > high)
      fail('emptyRange', pattern.span, {}, { code: pattern.inclusive ? 'E0030' : 'E0579' });
  } else if (pattern.kind === 'range' && pattern.low !== pattern.high) unsupported(pattern.span);
  if (pattern.kind !== 'bind' || pattern.inner) return;
  const { name } = pattern.local;
  const owner = enumOf(withoutReferences(pattern.type));
  if (owner?.variants.some((variant) => variant.name === name)) {
    if (pattern.local.mutable || (STD_ENUMS.has(owner.name) && owner.name !== 'Ordering'))
      unsupported(pattern.span);
    fail('bindsVariantName', pattern.span, { name, type: owner.name });
  }
}

function uncovered(patterns: Pattern[], type: Type, span: Span, spend: Spend): string | undefined {
  const rows = patterns.map((pattern) => [pattern]);
  const example = missing(rows, [type], (steps) => spend(span, steps))?.[0];
  // Behind a reference, even a variant that no value can have needs an arm.
  return !example && /&.*Infallible/.test(show(type)) ? unsupported(span) : example;
}

export function checkPatterns({ params, body }: Definition, spend: Spend): void {
  const nodes = body ? descendantsOf(body) : [];
  const demandAll = (pattern: Pattern): void => {
    const example = uncovered([pattern], pattern.type, pattern.span, spend);
    if (example) fail('refutable', pattern.span, { example });
  };
  params.forEach(demandAll);
  for (const node of nodes) {
    patternsOf(node).flatMap(subpatternsOf).forEach(checkPart);
    if (node.kind === 'match') {
      const { type, span } = node.subject;
      const certain = node.arms.filter(({ guard }) => !guard).map(({ pattern }) => pattern);
      const example = uncovered(certain, type, span, spend);
      if (example) fail('notExhaustive', span, { example }, { note: 'addWildcard' });
    } else if (node.kind !== 'let' || !node.otherwise) patternsOf(node).forEach(demandAll);
  }
}
