import { fail, Refusal, type Span, unsupported } from '../diagnostic.ts';
import { LIMITS } from '../limits.ts';
import { strayCharacter } from './lookalikes.ts';

export interface Token {
  kind: 'name' | 'symbol' | 'label' | 'int' | 'float' | 'char' | 'string' | 'doc' | 'end';
  /** As written. Keywords count as symbols. */
  text: string;
  /** A literal's digits, or its text with the escapes worked out. */
  value: string;
  /** The type that a number names, as in `75u32`. */
  suffix?: string;
  span: Span;
}

const KEYWORDS = new Set(
  `_ abstract as async await become box break const continue do dyn else enum extern false final fn
  for if impl in let loop macro match mod move mut override priv pub ref return static struct trait
  true try type typeof unsafe unsized use virtual where while yield`.split(/\s+/),
);

const SPACE = /[\t-\r \u0085\u200e\u200f\u2028\u2029]+/y;
const LINE_COMMENT = /\/\/[^\n]*/y;
const NAME = /[\p{XID_Start}_]\p{XID_Continue}*/uy;
const NUMBER =
  /(0x[\da-fA-F_]*|0[ob][\d_]*|\d[\d_]*(?:\.(?![.\p{XID_Start}_])[\d_]*)?(?:[eE][+-]?_*\d[\d_]*)?)(\p{XID_Continue}*)/uy;
const STRING = /"((?:[^"\\]|\\[^])*)"/y;
const RAW_STRING = /r(#*)"([^]*?)"\1/y;
const OPEN_STRING = /(r#*)?"/y;
const CHAR = /(b?)'([^'\\\n\r\t]|\\[^][^'\n]*)'/uy;
const LABEL = /'[\p{XID_Start}_]\p{XID_Continue}*(?!['\p{XID_Continue}])/uy;
const SYMBOL = /\.\.[.=]?|::|[-=]>|<-|&&|\|\||(?:<<|>>|[-+*/%^&|<>=!])=?|[()[\]{}.,;:@#$?~]/y;
const OTHER_LITERAL = /(?:br|cr|b|c)#*"|r#/y;
const TEXT_DIRECTION = /[\u202a-\u202e\u2066-\u2069]/;

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', 0: '\0' };
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

function unescape(text: string, span: Span): string {
  const escape = /\\(?:x([0-7][\da-fA-F])|u\{((?:[\da-fA-F]_*){1,6})\}|(\n[ \t\n\r]*)|([^]))/g;
  return text.replace(escape, (whole, byte?: string, point?: string, gap?: string, char = '') => {
    const code = parseInt(byte ?? point?.replaceAll('_', '') ?? '', 16);
    if (code <= 0x10ffff && (code < 0xd800 || code > 0xdfff)) return String.fromCodePoint(code);
    if (gap !== undefined) return '';
    if (/^['"\\]$/.test(char)) return char;
    return ESCAPES[char] ?? fail('badEscape', span, { escape: whole });
  });
}

function endOfComment(source: string, from: number): number {
  const marks = /\/\*|\*\//g;
  marks.lastIndex = from;
  for (let depth = 0, mark; (mark = marks.exec(source));) {
    depth += mark[0] === '/*' ? 1 : -1;
    if (depth === 0) return marks.lastIndex;
  }
  return fail('unclosedComment', { from, to: from + 2 });
}

function numberToken([text, written, suffix]: string[], span: Span): Token {
  const value = written.replaceAll('_', '');
  const isWhole = /^(\d+|0x[\da-fA-F]+|0o[0-7]+|0b[01]+)$/.test(value);
  if (/^f(16|128)$/.test(suffix)) unsupported(span);
  if (isWhole && /^([iu](8|16|32|64|128|size))?$/.test(suffix) && BigInt(value) < 2n ** 128n) {
    return { kind: 'int', text, value, suffix: suffix || undefined, span };
  }
  const isFloat = /^f(32|64)$/.test(suffix) || (suffix === '' && !isWhole);
  if (!isFloat || /^0[xob]/.test(value)) fail('badNumber', span);
  return { kind: 'float', text, value, suffix: suffix || undefined, span };
}

/** The token at `from`, or the offset at which the space or comment there ends. */
function scan(source: string, from: number): Token | number {
  let found: string[] = [];
  const span = { from, to: from + 1 };
  const sees = (pattern: RegExp): boolean => {
    pattern.lastIndex = from;
    found = pattern.exec(source) ?? [];
    if (found.length > 0) span.to = pattern.lastIndex;
    return found.length > 0;
  };
  const token = (kind: Token['kind'], value = ''): Token => {
    return { kind, text: source.slice(from, span.to), value, span };
  };
  const quoted = (text: string): string => {
    if (/\r(?!\n)/.test(text) || /^\p{XID_Start}/u.test(source.slice(span.to))) unsupported(span);
    return text.replaceAll('\r\n', '\n');
  };

  if (sees(SPACE)) return span.to;
  if (source.startsWith('/*', from) || sees(LINE_COMMENT)) {
    if (found.length === 0) span.to = endOfComment(source, from);
    const isDoc = /^(\/\/\/(?!\/)|\/\*\*(?![*/])|\/[/*]!)/.test(source.slice(from, span.to));
    return isDoc ? token('doc') : span.to;
  }
  if (sees(RAW_STRING)) return token('string', quoted(found[2]));
  if (sees(STRING)) return token('string', unescape(quoted(found[1]), span));
  if (sees(OPEN_STRING)) fail('unclosedString', span, {}, found[1] ? { code: 'E0748' } : {});
  if (sees(OTHER_LITERAL)) unsupported(span);
  if (sees(CHAR)) {
    if (found[1] === 'b' && !/^([ -~]|\\.|\\x[0-7].)$/.test(found[2])) unsupported(span);
    const char = unescape(found[2], span);
    if (Array.from(char).length !== 1) fail('badCharLiteral', span);
    if (found[1] === '') return token('char', char);
    return { ...token('int', String(char.charCodeAt(0))), suffix: 'u8' };
  }
  if (sees(LABEL)) return token('label');
  if (sees(NUMBER)) return numberToken(found, span);
  if (sees(NAME)) {
    if (/["'#]/.test(source.charAt(span.to))) {
      const note = found[0] === 'f' ? 'useFormat' : undefined;
      fail('expectedExpression', span, { found: found[0] }, { note });
    }
    return token(KEYWORDS.has(found[0]) ? 'symbol' : 'name', found[0].normalize('NFC'));
  }
  if (sees(SYMBOL)) return token('symbol');
  if (source[from] === "'") fail('badCharLiteral', span);
  throw new Refusal(strayCharacter(source, from));
}

function checkBrackets(tokens: Token[]): void {
  const open: Token[] = [];
  for (const token of tokens) {
    if (token.kind !== 'symbol') continue;
    if (/^[([{]$/.test(token.text)) {
      // The function's own braces are not the player's nesting.
      if (open.push(token) > LIMITS.nesting + 1) unsupported(token.span, 'tooDeep');
    } else if (/^[)\]}]$/.test(token.text)) {
      const at = open.findLastIndex(({ text }) => CLOSERS[text] === token.text);
      if (at < 0) fail('strayBracket', token.span);
      if (at < open.length - 1) break;
      open.pop();
    }
  }
  const unclosed = open.at(-1);
  if (unclosed) fail('unclosedBracket', unclosed.span, { closer: CLOSERS[unclosed.text] });
}

export function tokenize(source: string): Token[] {
  const reordered = source.search(TEXT_DIRECTION);
  if (reordered >= 0) throw new Refusal(strayCharacter(source, reordered));
  const tokens: Token[] = [];
  for (let at = 0; at < source.length;) {
    const next = scan(source, at);
    if (typeof next !== 'number') tokens.push(next);
    at = typeof next === 'number' ? next : next.span.to;
  }
  checkBrackets(tokens);
  const end = { from: Math.max(0, source.length - 1), to: source.length };
  return [...tokens, { kind: 'end', text: '', value: '', span: end }];
}

export const isReserved = (word: string): boolean =>
  KEYWORDS.has(word) || /^(self|Self|crate|super)$/.test(word);

export const closerOf = (opener: string): string | undefined =>
  Object.hasOwn(CLOSERS, opener) ? CLOSERS[opener] : undefined;
