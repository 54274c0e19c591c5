import { fail, type Span, unsupported } from '../diagnostic.ts';
import type { Token } from './tokens.ts';
import type { Expr, ExprOf, FormatPiece, FormatSpec } from './tree.ts';

export interface FormatArgument {
  name?: string;
  value: Expr;
}

const HOLE = /^(\d+|[\p{XID_Start}_]\p{XID_Continue}*)?\s*(?::([^]*))?$/u;
const SPEC = /^(?:(.)?([<^>]))?([1-9]\d{0,3})?(?:\.(\d{1,4}))?([?boxX]?)$/u;

function parseSpec(text: string, span: Span): FormatSpec {
  const [, fill = ' ', align, width = '0', precision, style] = SPEC.exec(text) ?? unsupported(span);
  return {
    style,
    fill,
    align,
    width: Number(width),
    precision: precision ? +precision : undefined,
  };
}

/** Splits a format string into text and holes. A name in a hole becomes one more argument. */
export function parseFormat(
  template: Token,
  given: FormatArgument[],
  span: Span,
): ExprOf<'format'> {
  const args = [...given];
  const used = new Set<number>();
  let positional = 0;

  const capture = (name: string, offset: number): number => {
    const known = args.findIndex((argument) => argument.name === name);
    if (known >= 0) return known;
    const from = template.span.from + offset + 2;
    // Escapes shift the offsets, and then the whole string is marked.
    const at = template.text === `"${template.value}"` ? { from, to: from + name.length } : span;
    const path = { segments: [{ text: name, span: at }], span: at };
    return args.push({ name, value: { kind: 'path', path, span: at } }) - 1;
  };

  const parts = template.value.matchAll(/\{\{|\}\}|\{([^{}]*)\}|[{}]|[^{}]+/g);
  const pieces = [...parts].map(({ 0: text, 1: hole, index }): FormatPiece => {
    if (text === '{' || text === '}') fail('badFormat', template.span, { hole: text });
    if (hole === undefined) return /^[{}]/.test(text) ? text[0] : text;
    const [, name, spec = ''] = HOLE.exec(hole) ?? fail('badFormat', template.span, { hole: text });
    const parsed = parseSpec(spec, template.span);
    const isNamed = name !== undefined && !/^\d/.test(name);
    const argument = isNamed ? capture(name, index) : Number(name ?? positional++);
    if (!isNamed && argument >= given.length) fail('formatArguments', template.span);
    used.add(argument);
    return { argument, spec: parsed };
  });

  const unused = given.find((_, index) => !used.has(index));
  if (unused) fail('formatArguments', unused.value.span);
  return { kind: 'format', pieces, args: args.map((argument) => argument.value), span };
}
