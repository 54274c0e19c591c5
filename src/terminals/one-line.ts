import { tokenize, type Token } from '../rust/syntax/tokens.ts';
import { sourceOf, type Frame } from './puzzles.ts';

/** Rewrites a body that compiles as one line without comments, which is what a script can hold. */
export function onOneLine(frame: Frame, body: string): string {
  const { head } = frame;
  const own = tokenize(sourceOf(frame, body)).filter(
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
