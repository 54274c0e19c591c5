import { fail, type Span, unsupported } from '../diagnostic.ts';
import type { Cursor } from './cursor.ts';
import type { Expr, Pattern } from './tree.ts';
import { parseLiteral, parseLiteralOrPath } from './types.ts';

const RANGES = ['..', '..=', '...'];

function parseBound(cursor: Cursor): Expr | undefined {
  const start = cursor.peek().span;
  if (!cursor.eat('-')) return parseLiteralOrPath(cursor);
  const operand = parseLiteral(cursor) ?? cursor.refuse('expectedPattern');
  return { kind: 'unary', operator: '-', operand, span: cursor.since(start) };
}

function parseRange(cursor: Cursor, start: Span, low?: Expr): Pattern {
  const dots = cursor.next();
  const high = parseBound(cursor);
  const inclusive = dots.text !== '..';
  if (inclusive && !high) fail('openInclusiveRange', dots.span);
  if (dots.text === '...') fail('threeDots', dots.span);
  if (!low && !high) return { kind: 'rest', span: start };
  return { kind: 'range', low, high, inclusive, span: cursor.since(start) };
}

function parseBinding(cursor: Cursor, start: Span): Pattern {
  const byRef = cursor.eat('ref');
  const mutable = cursor.eat('mut');
  const name = cursor.name();
  const inner = cursor.eat('@') ? cursor.nested(() => parseSinglePattern(cursor)) : undefined;
  return { kind: 'name', name, byRef, mutable, inner, span: cursor.since(start) };
}

/** A pattern without a `|` at its top, as `let` and parameters take. */
export function parseSinglePattern(cursor: Cursor): Pattern {
  const { kind, span: start } = cursor.peek();
  const itemsUntil = (closer: string): Pattern[] => cursor.list(closer, () => parsePattern(cursor));
  if (cursor.eat('_')) return { kind: 'wild', span: start };
  if (cursor.sees(...RANGES)) return parseRange(cursor, start);
  if (cursor.eatPart('&')) {
    const mutable = cursor.eat('mut');
    const bracketed = cursor.sees('(');
    const inner = cursor.nested(() => parseSinglePattern(cursor));
    if (inner.kind === 'range' && !bracketed) unsupported(cursor.since(start));
    return { kind: 'reference', mutable, inner, span: cursor.since(start) };
  }
  if (cursor.eat('(')) {
    const items = itemsUntil(')');
    if (!cursor.closedTuple(items) && items[0].kind !== 'rest') return items[0];
    return { kind: 'tuple', items, span: cursor.since(start) };
  }
  if (cursor.eat('[')) return { kind: 'slice', items: itemsUntil(']'), span: cursor.since(start) };
  const isLoneName =
    kind === 'name' && !['::', '(', '{', '!', ...RANGES].includes(cursor.peek(1).text);
  if (isLoneName || cursor.sees('ref', 'mut')) return parseBinding(cursor, start);

  const value = parseBound(cursor) ?? cursor.refuse('expectedPattern');
  if (cursor.sees(...RANGES)) return parseRange(cursor, start, value);
  if (value.kind === 'path' && cursor.sees('{', '!')) unsupported(cursor.since(start));
  if (value.kind === 'path' && cursor.eat('(')) {
    return { kind: 'variant', path: value.path, items: itemsUntil(')'), span: cursor.since(start) };
  }
  return { kind: 'value', value, span: value.span };
}

export function parsePattern(cursor: Cursor): Pattern {
  cursor.eat('|');
  const items = [parseSinglePattern(cursor)];
  while (cursor.eat('|')) items.push(parseSinglePattern(cursor));
  return items.length === 1 ? items[0] : { kind: 'or', items, span: cursor.since(items[0].span) };
}
