import { type ErrorKey, fail, type NoteKey, type Span, unsupported } from '../diagnostic.ts';
import { LIMITS } from '../limits.ts';
import type { Token } from './tokens.ts';
import type { Name } from './tree.ts';

/** Habits from other languages, told by the tokens around the one that does not fit. */
const HABITS: [RegExp, NoteKey][] = [
  [/▸#/, 'useSlashes'],
  [/▸(and|or) |not ▸|== ▸= |!= ▸= /, 'useSymbols'],
  [/\? ▸|(elif|switch) ▸/, 'useIfElse'],
  [/\+ ▸\+/, 'usePlusEquals'],
  [/(var|val|auto|int|String|string) ▸/, 'useLet'],
  [/lambda ▸|\( \w+ ▸[-=]>|\) ▸=>/, 'useBars'],
];

/** A position in the tokens, with the means to move on and to complain. */
export class Cursor {
  private readonly tokens: Token[];
  private at = 0;
  private nesting = 0;

  constructor(tokens: Token[]) {
    this.tokens = tokens;
  }

  peek(ahead = 0): Token {
    return this.tokens[Math.max(0, Math.min(this.at + ahead, this.tokens.length - 1))];
  }

  next(): Token {
    const token = this.peek();
    this.at++;
    return token;
  }

  sees(...texts: string[]): boolean {
    return texts.includes(this.peek().text);
  }

  eat(text: string): boolean {
    const found = this.sees(text);
    if (found) this.at++;
    return found;
  }

  /** Takes one character off a joined symbol: the `&` of `&&`, or the `>` of `>>`. */
  eatPart(char: string): boolean {
    const token = this.peek();
    if (token.kind !== 'symbol' || !token.text.startsWith(char)) return false;
    if (token.text !== char) {
      const { from, to } = token.span;
      const first = { ...token, text: char, span: { from, to: from + 1 } };
      const rest = { ...token, text: token.text.slice(1), span: { from: from + 1, to } };
      this.tokens.splice(this.at, 1, first, rest);
    }
    return this.eat(char);
  }

  /** Turns `lifetime` into `'_` up to the next `{`, and counts its uses before any `->`. */
  elide(lifetime: string): number {
    let [uses, inParams] = [0, true];
    for (let ahead = 0; !['{', ''].includes(this.peek(ahead).text); ahead++) {
      const token = this.peek(ahead);
      inParams &&= token.text !== '->';
      if (token.text !== lifetime) continue;
      token.text = "'_";
      uses += Number(inParams);
    }
    return uses;
  }

  expect(text: string): void {
    if (!this.eat(text)) this.refuse('expectedToken', text);
  }

  name(): Name {
    if (this.peek().kind !== 'name') this.refuse('expectedName');
    const { value, span } = this.next();
    return { text: value, span };
  }

  /** Items between commas, up to and including `closer`. */
  list<T>(closer: string, item: () => T): T[] {
    const items: T[] = [];
    while (!this.eatPart(closer)) {
      items.push(item());
      if (!this.eat(',') && !this.peek().text.startsWith(closer)) this.expect(closer);
    }
    return items;
  }

  /** Whether the list that has just closed makes a tuple rather than mere brackets. */
  closedTuple(items: unknown[]): boolean {
    return items.length !== 1 || this.peek(-2).text === ',';
  }

  nested<T>(parse: () => T): T {
    if (++this.nesting > LIMITS.nesting) unsupported(this.peek().span, 'tooDeep');
    const result = parse();
    this.nesting--;
    return result;
  }

  since(start: Span): Span {
    return { from: start.from, to: this.peek(-1).span.to };
  }

  refuse(key: ErrorKey, expected = ''): never {
    const { kind, text, span } = this.peek();
    const around = `${this.peek(-2).text} ${this.peek(-1).text} ▸${text} `;
    const note = HABITS.find(([habit]) => habit.test(around))?.[1];
    // Attributes, of which a doc comment is one, may stand in more places than the subset knows.
    const isAttribute = kind === 'doc' || (text === '#' && /^[[!]$/.test(this.peek(1).text));
    if (isAttribute && key !== 'expectedToken') unsupported(span);
    if (kind === 'doc') fail('strayDocComment', span, {}, { code: null });
    if (expected === ';' && !note) {
      fail('missingSemicolon', this.peek(-1).span, { found: text }, { related: span });
    }
    fail(key, span, { expected, found: text }, { note });
  }
}
