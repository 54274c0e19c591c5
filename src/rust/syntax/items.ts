import { unsupported } from '../diagnostic.ts';
import type { Cursor } from './cursor.ts';
import { parseSinglePattern } from './patterns.ts';
import type { Block, Expr, Item, Name, UseItem } from './tree.ts';
import { parseType } from './types.ts';

/** The parts of the grammar that items lead back into. */
interface Bodies {
  block: () => Block;
  expression: () => Expr;
}

function parseUseTree(cursor: Cursor, prefix: Name[]): UseItem[] {
  const segments = [...prefix];
  const start = cursor.peek().span;
  const path = (): UseItem['path'] => ({ segments, span: cursor.since(start) });
  do {
    if (segments.length > 0 && cursor.eat('*')) return [{ kind: 'use', path: path() }];
    if (cursor.eat('{')) return cursor.list('}', () => parseUseTree(cursor, segments)).flat();
    if (cursor.sees('::')) unsupported(start);
    segments.push(cursor.name());
  } while (cursor.eat('::'));
  if (prefix.length > 0 && segments.at(-1)?.text === 'self') segments.pop();
  let name = segments[segments.length - 1];
  if (cursor.eat('as')) name = cursor.sees('_') ? cursor.next() : cursor.name();
  return [{ kind: 'use', path: path(), name }];
}

function parseFunction(cursor: Cursor, isConst: boolean, bodies: Bodies): Item {
  const name = cursor.name();
  if (cursor.sees('<')) unsupported(name.span);
  cursor.expect('(');
  const params = cursor.list(')', () => {
    const pattern = parseSinglePattern(cursor);
    cursor.expect(':');
    return { pattern, type: parseType(cursor) };
  });
  const result = cursor.eat('->') ? parseType(cursor) : undefined;
  if (cursor.sees('where')) unsupported(cursor.peek().span);
  return { kind: 'function', name, isConst, params, result, body: bodies.block() };
}

function parseConst(cursor: Cursor, isStatic: boolean, bodies: Bodies): Item {
  if (cursor.sees('mut', '_', '{', 'unsafe', 'extern')) unsupported(cursor.peek(-1).span);
  const name = cursor.name();
  const type = cursor.eat(':') ? parseType(cursor) : undefined;
  cursor.expect('=');
  const value = bodies.expression();
  cursor.expect(';');
  return { kind: 'const', name, isStatic, type, value };
}

function parseEnum(cursor: Cursor): Item {
  const name = cursor.name();
  if (!cursor.eat('{') || cursor.sees('}')) unsupported(name.span);
  const variants = cursor.list('}', () => {
    const variant = cursor.name();
    if (cursor.sees('(', '{', '=')) unsupported(variant.span);
    return variant;
  });
  return { kind: 'enum', name, variants };
}

/** Skips doc comments, and tells whether there were any. Other attributes lie outside the subset. */
export function skipAttributes(cursor: Cursor): boolean {
  const first = cursor.peek();
  while (cursor.peek().kind === 'doc' && cursor.peek().text[2] !== '!') cursor.next();
  if (cursor.sees('#') && cursor.peek(1).text === '[') unsupported(cursor.peek().span);
  return cursor.peek() !== first;
}

/** The items that start here, if any do: one `use` can make several. */
export function parseItems(cursor: Cursor, bodies: Bodies): Item[] | undefined {
  const { span } = cursor.peek();
  const following = cursor.peek(1);
  if (cursor.sees('pub') && following.text === 'fn') cursor.next();
  if (cursor.eat('fn')) return [parseFunction(cursor, false, bodies)];
  if (cursor.eat('enum')) return [parseEnum(cursor)];
  if (cursor.eat('static')) return [parseConst(cursor, true, bodies)];
  if (cursor.eat('const')) {
    return [
      cursor.eat('fn') ? parseFunction(cursor, true, bodies) : parseConst(cursor, false, bodies),
    ];
  }
  if (cursor.eat('use')) {
    const uses = parseUseTree(cursor, []);
    cursor.expect(';');
    return uses;
  }
  const isOtherItem =
    cursor.sees('struct', 'impl', 'trait', 'mod', 'type', 'extern', 'pub', 'async') ||
    (cursor.sees('unsafe') && following.text !== '{') ||
    (cursor.sees('union') && following.kind === 'name');
  return isOtherItem ? unsupported(span) : undefined;
}
