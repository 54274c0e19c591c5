import { unsupported } from '../diagnostic.ts';
import type { Cursor } from './cursor.ts';
import type { Expr, Literal, Name, Path, Segment, TypeSyntax } from './tree.ts';

export function parseLiteral(cursor: Cursor): Literal | undefined {
  const { kind, text, value, suffix, span } = cursor.peek();
  const literal = (form: Literal['form'], meaning: Literal['value']): Literal => {
    cursor.next();
    return { kind: 'literal', form, value: meaning, suffix, span };
  };
  if (kind === 'int') return literal(kind, BigInt(value));
  if (kind === 'float') return literal(kind, Number(value));
  if (kind === 'char' || kind === 'string') return literal(kind, value);
  return cursor.sees('true', 'false') ? literal('bool', text === 'true') : undefined;
}

function parseTypeArgs(cursor: Cursor, owner: Name): TypeSyntax[] {
  cursor.eatPart('<');
  // No other type that an answer can name has a lifetime.
  if (owner.text === 'Cow' && cursor.eat("'_")) cursor.eat(',');
  return cursor.list('>', () => {
    const { kind, span } = cursor.peek();
    if (kind === 'label' || kind === 'int' || cursor.peek(1).text === '=') unsupported(span);
    return parseType(cursor);
  });
}

/** In an expression `<` means less-than, so type arguments need `::` before them. */
export function parseSegment(cursor: Cursor, inType = false): Segment {
  const name = cursor.name();
  const turbofish = cursor.sees('::') && /^<<?$/.test(cursor.peek(1).text);
  if (turbofish) cursor.next();
  const hasArgs = turbofish || (inType && cursor.sees('<'));
  return hasArgs ? { ...name, typeArgs: parseTypeArgs(cursor, name) } : name;
}

const seesPath = (cursor: Cursor): boolean =>
  cursor.peek().kind === 'name' || cursor.sees('::', '<');

function parsePath(cursor: Cursor, inType = false): Path {
  const start = cursor.peek().span;

  if (cursor.eat('<')) {
    const qualifier = parseType(cursor);
    const trait = cursor.eat('as') ? parsePath(cursor, true).segments : [];
    if (!cursor.eatPart('>')) cursor.expect('>');
    cursor.expect('::');
    const segments = [...trait, parseSegment(cursor)];
    return cursor.sees('::')
      ? unsupported(start)
      : { qualifier, segments, span: cursor.since(start) };
  }
  if (cursor.eat('::') && !cursor.sees('std', 'core')) {
    unsupported(start);
  }
  const segments = [parseSegment(cursor, inType)];
  while (cursor.eat('::')) segments.push(parseSegment(cursor, inType));
  return { segments, span: cursor.since(start) };
}

export function parseLiteralOrPath(cursor: Cursor): Expr | undefined {
  if (!seesPath(cursor)) return parseLiteral(cursor);
  const path = parsePath(cursor);
  return { kind: 'path', path, span: path.span };
}

export function parseType(cursor: Cursor): TypeSyntax {
  const start = cursor.peek().span;
  const inner = (): TypeSyntax => cursor.nested(() => parseType(cursor));
  if (cursor.eat('_')) return { kind: 'inferred', span: start };
  if (cursor.eatPart('&')) {
    const isStatic = cursor.eat("'static");
    if (!isStatic) cursor.eat("'_");
    if (cursor.peek().kind === 'label') unsupported(cursor.peek().span);
    const mutable = cursor.eat('mut');
    return { kind: 'reference', mutable, isStatic, target: inner(), span: cursor.since(start) };
  }
  if (cursor.eat('(')) {
    const items = cursor.list(')', inner);
    if (!cursor.closedTuple(items)) return items[0];
    return { kind: 'tuple', items, span: cursor.since(start) };
  }
  if (cursor.eat('[')) {
    const item = inner();
    if (cursor.eat(']')) return { kind: 'slice', item, span: cursor.since(start) };
    cursor.expect(';');
    const length = parseLiteralOrPath(cursor);
    if (!length || !cursor.eat(']')) unsupported(cursor.since(start));
    return { kind: 'array', item, length, span: cursor.since(start) };
  }
  if (cursor.sees('impl', 'dyn', 'fn', 'for', 'unsafe', 'extern', '*', '!', '<'))
    unsupported(start);
  if (!seesPath(cursor)) cursor.refuse('expectedType');
  const path = cursor.nested(() => parsePath(cursor, true));
  if (cursor.sees('!')) unsupported(path.span);
  return { kind: 'named', path, span: path.span };
}
