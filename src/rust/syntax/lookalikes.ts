import { type Diagnostic, error, type Span } from '../diagnostic.ts';

/** What input methods and word processors write for ASCII, beyond the full-width forms. */
const LOOKALIKES: Record<string, string> = {
  '“': '"',
  '”': '"',
  '„': '"',
  '「': '"',
  '」': '"',
  '‘': "'",
  '’': "'",
  '、': ',',
  '。': '.',
  '−': '-',
  '–': '-',
  '—': '-',
  '×': '*',
  '÷': '/',
  '≥': '>=',
  '≧': '>=',
  '≤': '<=',
  '≦': '<=',
  '≠': '!=',
  '⇒': '=>',
  '→': '->',
};

export function strayCharacter(source: string, from: number): Diagnostic {
  const point = source.codePointAt(from) ?? 0;
  const char = String.fromCodePoint(point);
  const span = { from, to: from + char.length };
  const unicode = `U+${point.toString(16).toUpperCase().padStart(4, '0')}`;
  const ascii = LOOKALIKES[char] ?? char.normalize('NFKC');
  if (/[\s\u200b]/.test(char))
    return error('wideSpace', span, { unicode }, { note: 'useHalfWidth' });
  if (ascii !== char && /^[!-~]+$/.test(ascii)) {
    return error('lookalike', span, { char, unicode, ascii }, { note: 'useHalfWidth' });
  }
  const note = char === '`' ? 'useFormat' : undefined;
  return error('strayCharacter', span, { char, unicode }, { note });
}

/**
 * Full-width letters are allowed in names, so `ｌｅｔ` passes for one and fails later. An error at
 * such a name, or just after it, is blamed on the letter.
 */
export function blameFullWidth(diagnostic: Diagnostic, source: string, names: Span[]): Diagnostic {
  const { kind, span, code } = diagnostic;
  for (const { from, to } of kind === 'error' ? names : []) {
    const offset = source.slice(from, to).search(/[\uff10-\uff5a]/);
    const isNear = from <= span.from && source.slice(to, span.from).trim() === '';
    if (offset >= 0 && isNear) return { ...strayCharacter(source, from + offset), code };
  }
  return diagnostic;
}
