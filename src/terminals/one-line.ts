import { tokenize, type Token } from '../rust/syntax/tokens.ts';
import type { Frame } from './puzzles.ts';

/** A body that compiles, with the same meaning on one line, as a script needs it. Comments go. */
export function onOneLine({ head, tail }: Frame, body: string): string {
  const own = tokenize(head + body.replace(/^\ufeff/, ' ') + tail).filter(
    ({ kind, span }) =>
      kind !== 'doc' && span.from >= head.length && span.to <= head.length + body.length,
  );
  const words = own.map((token, index) => {
    const isApart = index > 0 && own[index - 1].span.to < token.span.from;
    return (isApart ? ' ' : '') + unbroken(token);
  });
  return words.join('');
}

/** Of all tokens, only a string can hold a line break. */
function unbroken({ text, value }: Token): string {
  if (!text.includes('\n')) return text;
  return `"${value.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\r', '\\r')}"`;
}
