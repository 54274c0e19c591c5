import { type ErrorKey, fail, type Span, unsupported } from '../diagnostic.ts';
import { LIMITS } from '../limits.ts';
import { habitOf } from './habits.ts';
import type { Token } from './tokens.ts';
import type { Name } from './tree.ts';

/** A position in the tokens, with methods to advance and to report errors. */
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
    const texts = (...offsets: number[]): string[] => offsets.map((at) => this.peek(at).text);
    const note = habitOf(texts(-2, -1), texts(0, 1), expected || key);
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
