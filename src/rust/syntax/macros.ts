import { fail, type Span, unsupported } from '../diagnostic.ts';
import type { Cursor } from './cursor.ts';
import { type FormatArgument, parseFormat } from './format-string.ts';
import { parsePattern } from './patterns.ts';
import { closerOf } from './tokens.ts';
import type { Block, Expr, ExprOf, Path } from './tree.ts';

/** A macro call whose opening bracket has been read. */
interface Call {
  cursor: Cursor;
  closer: string;
  start: Span;
  expression: () => Expr;
}

const UNEXPANDED = new Set(
  `cfg cfg_select column compile_error concat env file include include_bytes include_str
  is_x86_feature_detected line module_path option_env stringify thread_local try`.split(/\s+/),
);

const plainText = (text: string, span: Span): ExprOf<'format'> => ({
  kind: 'format',
  pieces: [text],
  args: [],
  span,
});

function discard(value: Expr): Block {
  const statements = [{ kind: 'expression', value, semicolon: true } as const];
  return { kind: 'block', items: [], statements, span: value.span };
}

/** A format string and its arguments. `fallback` is used where the string is optional. */
function formatted(
  { cursor, closer, start, expression }: Call,
  fallback?: string,
): ExprOf<'format'> {
  if (fallback !== undefined && cursor.eat(closer)) return plainText(fallback, cursor.since(start));
  const template = cursor.next();
  if (template.kind !== 'string') {
    if (cursor.sees('!', '::')) unsupported(template.span);
    fail('badFormat', template.span, { hole: template.text });
  }
  if (!cursor.sees(closer)) cursor.expect(',');
  const names: string[] = [];
  const args = cursor.list(closer, (): FormatArgument => {
    if (cursor.peek(1).text !== '=') {
      if (names.length > 0) fail('formatArguments', cursor.peek().span);
      return { value: expression() };
    }
    names.push(cursor.name().text);
    cursor.next();
    return { name: names.at(-1), value: expression() };
  });
  return parseFormat(template, args, cursor.since(start));
}

function panic(call: Call, fallback: string): Expr {
  const message = formatted(call, fallback);
  return { kind: 'panic', message, span: message.span };
}

/** A name that the parser makes up ends in `!`, so that no name of the player's can clash with it. */
export function hidden(name: string, span: Span): ExprOf<'path'> {
  return { kind: 'path', path: { segments: [{ text: `${name}!`, span }], span }, span };
}

function assertThat(call: Call, operand: Expr): Expr {
  if (!call.cursor.sees(call.closer)) call.cursor.expect(',');
  const failure = panic(call, 'assertion failed');
  const condition: Expr = { kind: 'unary', operator: '!', operand, span: operand.span };
  return { kind: 'if', condition, yes: discard(failure), span: failure.span };
}

function assertComparison(call: Call, operator: string): Expr {
  const left = call.expression();
  call.cursor.expect(',');
  const right = call.expression();
  const span = call.cursor.since(left.span);
  // Both sides stay borrowed while the arguments of a message are worked out.
  if (call.cursor.sees(',') && call.cursor.peek(2).text === ',') unsupported(call.start);
  // The real macro prints both sides when it fails, so both must be `Debug`.
  const items = [left, right].map((operand): Expr => {
    const args: Expr[] = [{ kind: 'borrow', mutable: false, operand, span }];
    return { kind: 'call', callee: hidden('debug', span), args, span };
  });
  const pair = hidden('pair', span);
  const [a, b] = ['0', '1'].map((text): Expr => {
    const operand: Expr = { kind: 'field', operand: pair, name: { text, span }, span };
    return { kind: 'unary', operator: '*', operand, span };
  });
  const [name] = pair.path.segments;
  const pattern = { kind: 'name', name, byRef: false, mutable: false, span } as const;
  const body = assertThat(call, { kind: 'binary', operator, at: span, left: a, right: b, span });
  const subject: Expr = { kind: 'tuple', items, span };
  return { kind: 'match', subject, arms: [{ pattern, body }], span };
}

function matches({ cursor, closer, start, expression }: Call): Expr {
  const subject = expression();
  cursor.expect(',');
  const pattern = parsePattern(cursor);
  const guard = cursor.eat('if') ? expression() : undefined;
  cursor.eat(',');
  cursor.expect(closer);
  const span = cursor.since(start);
  const answer = (value: boolean): Expr => ({ kind: 'literal', form: 'bool', value, span });
  const otherwise = { pattern: { kind: 'wild', span } as const, body: answer(false) };
  return {
    kind: 'match',
    subject,
    arms: [{ pattern, guard, body: answer(true) }, otherwise],
    span,
  };
}

/** The inside of `[a, b]` or `[a; n]`, which `vec!` shares with arrays. */
export function parseElements({ cursor, closer, start, expression }: Call): Expr {
  const items = cursor.sees(closer) ? [] : [expression()];
  if (items.length > 0 && cursor.eat(';')) {
    const count = expression();
    cursor.expect(closer);
    return { kind: 'repeat', item: items[0], count, span: cursor.since(start) };
  }
  if (!cursor.sees(closer)) cursor.expect(',');
  items.push(...cursor.list(closer, expression));
  return { kind: 'array', items, span: cursor.since(start) };
}

function write(call: Call, ending: string): Expr {
  const receiver = call.expression();
  if (!call.cursor.eat(',')) unsupported(call.start);
  const text = { ...formatted(call), lazy: true };
  text.pieces.push(ending);
  const name = { text: 'write_fmt', span: call.start };
  return { kind: 'method', receiver, name, args: [text], span: text.span };
}

/** `dbg!(x)` hands `x` back, after printing it. */
function debug({ cursor, closer, start, expression }: Call): Expr {
  const args = cursor.list(closer, expression);
  const span = cursor.since(start);
  if (args.length !== 1) unsupported(span);
  return { kind: 'call', callee: hidden('debug', span), args, span };
}

const MACROS = new Map<string, (call: Call) => Expr>([
  ['format', (call) => formatted(call)],
  ['format_args', (call) => ({ ...formatted(call), lazy: true })],
  ['print', (call) => discard(formatted(call))],
  ['eprint', (call) => discard(formatted(call))],
  ['println', (call) => discard(formatted(call, ''))],
  ['eprintln', (call) => discard(formatted(call, ''))],
  ['write', (call) => write(call, '')],
  ['writeln', (call) => write(call, '\n')],
  ['panic', (call) => panic(call, 'explicit panic')],
  ['todo', (call) => panic(call, 'not yet implemented')],
  ['unimplemented', (call) => panic(call, 'not implemented')],
  ['unreachable', (call) => panic(call, 'entered unreachable code')],
  ['assert', (call) => assertThat(call, call.expression())],
  ['assert_eq', (call) => assertComparison(call, '==')],
  ['assert_ne', (call) => assertComparison(call, '!=')],
  ['matches', matches],
  ['dbg', debug],
  [
    'vec',
    (call) => {
      const contents = parseElements(call);
      return { kind: 'vec', contents, span: contents.span };
    },
  ],
]);

export const isMacroName = (name: string): boolean => MACROS.has(name) || UNEXPANDED.has(name);

/** Expands the call after `path!` into plain syntax. */
export function parseMacro(cursor: Cursor, path: Path, expression: () => Expr): Expr {
  const name = path.segments.map(({ text }) => text).join('::');
  const start = cursor.since(path.span);
  if (name === 'macro_rules') unsupported(start);
  const closer = closerOf(cursor.peek().text) ?? cursor.refuse('expectedToken', '(');
  cursor.next();
  const expand = MACROS.get(name.replace(/^std::|^debug_(?=assert)/, ''));
  if (expand) return expand({ cursor, closer, start, expression });
  if (UNEXPANDED.has(name) || path.segments.length > 1) unsupported(start);
  return fail('unknownMacro', start, { name });
}
