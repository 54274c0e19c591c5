import { fail, type Span, unsupported } from '../diagnostic.ts';
import { LIMITS } from '../limits.ts';
import { Cursor } from './cursor.ts';
import { destructured } from './destructuring.ts';
import { parseItems, skipAttributes } from './items.ts';
import { parseElements, parseMacro } from './macros.ts';
import { ASSIGNMENT, COMPARISON, isComparison, isLazy, precedenceOf, RANGE } from './operators.ts';
import { parsePattern, parseSinglePattern } from './patterns.ts';
import { isReserved, type Token } from './tokens.ts';
import type { Arm, Block, Expr, Item, Statement } from './tree.ts';
import { parseLiteralOrPath, parseSegment, parseType } from './types.ts';

const BLOCK_STARTS = ['{', 'if', 'match', 'loop', 'while', 'for', 'unsafe'];
const OPERAND_STARTS = /^([-!*&|([{<]|&&|\|\||::|\.\.=?|true|false|move|return|break|continue)$/;

/** Recursive descent over expressions and statements, which lead into each other. */
class Parser extends Cursor {
  /** In the head of `if`, `while`, `for` or `match`, a `{` opens the body. */
  private inHead = false;
  private height = 0;

  file(): Item[] {
    const items: Item[] = [];
    while (this.peek().kind !== 'end') {
      skipAttributes(this);
      if (this.peek(1).text === '!') unsupported(this.peek().span);
      items.push(...(parseItems(this, this) ?? this.refuse('expectedItem')));
    }
    return items;
  }

  expression = (): Expr => this.descend(false, () => this.binary(ASSIGNMENT));

  block = (label?: string): Block => {
    const start = this.peek().span;
    this.expect('{');
    const block: Block = { kind: 'block', label, items: [], statements: [], span: start };
    while (!this.eat('}')) this.descend(false, () => this.statementInto(block));
    return { ...block, span: this.since(start) };
  };

  private descend<T>(inHead: boolean, parse: () => T): T {
    const outer = { inHead: this.inHead, height: this.height };
    this.inHead = inHead;
    this.grow();
    const result = parse();
    Object.assign(this, outer);
    return result;
  }

  private grow(): void {
    if (++this.height > LIMITS.treeHeight) unsupported(this.peek().span, 'tooComplex');
  }

  private statementInto(block: Block): void {
    if (this.eat(';')) return;
    const decorated = skipAttributes(this);
    if (decorated && this.sees('}', ';')) fail('strayDocComment', this.peek(-1).span);
    const items = parseItems(this, this);
    if (items) block.items.push(...items);
    else if (this.sees('let')) block.statements.push(this.letStatement());
    else {
      const [value, standsAlone] = this.statementExpression();
      if (decorated && /^(binary|assign|cast|range)$/.test(value.kind)) unsupported(value.span);
      const semicolon = this.eat(';');
      if (!semicolon && this.sees('}')) block.tail = value;
      else if (!semicolon && !standsAlone) this.expect(';');
      else block.statements.push({ kind: 'expression', value, semicolon });
    }
  }

  /** At the start of a statement, a closing brace ends the expression: `{ a } - b` is two. */
  private statementExpression(): [value: Expr, standsAlone: boolean] {
    const isBraceMacro = this.peek(1).text === '!' && this.peek(2).text === '{';
    if (isBraceMacro && this.peek().kind === 'name') unsupported(this.peek().span);
    if (!this.sees(...BLOCK_STARTS) && this.peek().kind !== 'label') {
      return [this.expression(), false];
    }
    const value = this.primary();
    if (!this.sees('.', '?')) return [value, true];
    return [this.binary(ASSIGNMENT, this.postfix(value)), false];
  }

  private letStatement(): Statement {
    const start = this.next().span;
    const pattern = parseSinglePattern(this);
    const type = this.eat(':') ? parseType(this) : undefined;
    const value = this.eat('=') ? this.expression() : undefined;
    const endsLazily = value?.kind === 'binary' && isLazy(value.operator);
    const mayDiverge = value && !endsLazily && this.peek(-1).text !== '}';
    const otherwise = mayDiverge && this.eat('else') ? this.block() : undefined;
    this.expect(';');
    return { kind: 'let', pattern, type, value, otherwise, span: this.since(start) };
  }

  private seesOperand(): boolean {
    const { kind, text } = this.peek();
    if (kind !== 'symbol') return kind !== 'end';
    if (text === '{') return !this.inHead;
    return OPERAND_STARTS.test(text) || BLOCK_STARTS.includes(text);
  }

  private operand(loosest: number): Expr {
    return this.descend(this.inHead, () => this.binary(loosest));
  }

  private binary(loosest: number, first?: Expr): Expr {
    if (!first && precedenceOf(this.peek().text) === RANGE) return this.range();
    let left = first ?? this.unary();
    for (let level; (level = precedenceOf(this.peek().text)) >= loosest; this.grow()) {
      if (level === RANGE) return this.range(left);
      const { text: operator, span: at } = this.next();
      if (operator === 'as') {
        left = this.cast(left);
        continue;
      }
      const right = this.operand(level === ASSIGNMENT ? level : level + 1);
      if (level === COMPARISON && isComparison(this.peek().text)) {
        const note = operator === '<' && this.sees('>') ? 'useTurbofish' : undefined;
        fail('chainedComparison', this.peek().span, {}, { note });
      }
      const sides = { operator, at, left, right, span: this.since(left.span) };
      left =
        level === ASSIGNMENT
          ? destructured({ kind: 'assign', ...sides })
          : { kind: 'binary', ...sides };
    }
    return left;
  }

  private cast(operand: Expr): Expr {
    const [name, after] = [this.peek(), this.peek(1)];
    if (/^([iuf]\d+|[iu]size)$/.test(name.text) && /^<<?$/.test(after.text)) {
      fail('castNeedsBrackets', after.span);
    }
    const type = parseType(this);
    if (this.sees('.', '?', '(', '[')) fail('castNeedsBrackets', this.peek().span);
    return { kind: 'cast', operand, type, span: this.since(operand.span) };
  }

  private range(low?: Expr): Expr {
    const dots = this.next();
    if (dots.text === '...') fail('threeDots', dots.span, {}, { code: null });
    const high = this.seesOperand() ? this.operand(RANGE + 1) : undefined;
    const inclusive = dots.text === '..=';
    if (inclusive && !high) fail('openInclusiveRange', dots.span);
    return { kind: 'range', low, high, inclusive, span: this.since(low?.span ?? dots.span) };
  }

  private unary(): Expr {
    const { text: operator, span: start } = this.peek();
    if (this.sees('-', '!', '*')) {
      this.next();
      const operand = this.nested(() => this.unary());
      return { kind: 'unary', operator, operand, span: this.since(start) };
    }
    if (!this.sees('&', '&&')) return this.postfix(this.primary());
    this.eatPart('&');
    if (this.sees('raw') && /^(const|mut)$/.test(this.peek(1).text)) unsupported(start);
    const mutable = this.eat('mut');
    const operand = this.nested(() => this.unary());
    return { kind: 'borrow', mutable, operand, span: this.since(start) };
  }

  private postfix(first: Expr): Expr {
    const start = first.span;
    for (let operand = first; ; this.grow()) {
      if (this.eat('?')) operand = { kind: 'try', operand, span: this.since(start) };
      else if (this.eat('.')) operand = this.member(operand);
      else if (this.eat('(')) {
        const args = this.list(')', this.expression);
        operand = { kind: 'call', callee: operand, args, span: this.since(start) };
      } else if (this.eat('[')) {
        const index = this.expression();
        this.expect(']');
        operand = { kind: 'index', operand, index, span: this.since(start) };
      } else return operand;
    }
  }

  private member(operand: Expr): Expr {
    // The lexer reads the `0.1` of `pair.0.1` as one number.
    if (/^\d+(\.\d+)?$/.test(this.peek().text)) {
      const { text: indexes, span: at } = this.next();
      const span = this.since(operand.span);
      const field = (inner: Expr, text: string): Expr => {
        return { kind: 'field', operand: inner, name: { text, span: at }, span };
      };
      return indexes.split('.').reduce(field, operand);
    }
    const name = parseSegment(this);
    if (name.typeArgs && !this.sees('(')) this.expect('(');
    if (!this.eat('(')) return { kind: 'field', operand, name, span: this.since(operand.span) };
    const args = this.list(')', this.expression);
    return { kind: 'method', receiver: operand, name, args, span: this.since(operand.span) };
  }

  private primary(): Expr {
    const { kind, text, span: start } = this.peek();
    if (kind === 'label') {
      if (isReserved(text.slice(1))) this.refuse('expectedName');
      this.next();
      this.expect(':');
      return this.sees('{') ? this.block(text) : this.loop(start, text);
    }
    if (this.sees('loop', 'while', 'for')) return this.loop(start);
    if (this.eat('unsafe') || this.sees('{')) return this.block();
    if (this.eat('if')) return this.conditional(start);
    if (this.eat('match')) return this.match(start);
    if (this.sees('move', '|', '||')) return this.closure(start);
    if (text === 'return' || text === 'break' || text === 'continue') return this.jump(text);
    if (this.eat('[')) {
      return parseElements({ cursor: this, closer: ']', start, expression: this.expression });
    }
    if (this.eat('(')) {
      const items = this.list(')', this.expression);
      const span = this.since(start);
      return this.closedTuple(items) ? { kind: 'tuple', items, span } : { ...items[0], span };
    }
    if (this.eat('_')) return { kind: 'underscore', span: start };
    if (this.sees('async', 'const')) unsupported(start);
    if (this.sees('let') && this.inHead) fail('letChain', start);
    const atom = parseLiteralOrPath(this) ?? this.refuse('expectedExpression');
    if (atom.kind !== 'path') return atom;
    if (this.eat('!')) return parseMacro(this, atom.path, this.expression);
    const opening = [0, 1, 2].map((ahead) => this.peek(ahead).text).join(' ');
    if (!this.inHead && /^\{ (\}|\.\.|\S+ [:,}]$)/.test(opening)) unsupported(atom.span);
    return atom;
  }

  private head(): Expr {
    return this.descend(true, () => this.binary(ASSIGNMENT));
  }

  private condition(): Expr {
    const start = this.peek().span;
    if (!this.eat('let')) return this.head();
    const pattern = parsePattern(this);
    this.expect('=');
    const value = this.descend(true, () => this.binary(COMPARISON));
    if (this.sees('&&', '||')) fail('letChain', this.peek().span);
    if (this.sees('..', '..=')) unsupported(this.peek().span);
    return { kind: 'let', pattern, value, span: this.since(start) };
  }

  private conditional(start: Span): Expr {
    const condition = this.condition();
    const yes = this.block();
    const branch = (): Expr => (this.sees('if') ? this.primary() : this.block());
    const no = this.eat('else') ? this.descend(this.inHead, branch) : undefined;
    return { kind: 'if', condition, yes, no, span: this.since(start) };
  }

  private loop(start: Span, label?: string): Expr {
    if (this.eat('for')) {
      const pattern = parsePattern(this);
      this.expect('in');
      const source = this.head();
      return { kind: 'for', label, pattern, source, body: this.block(), span: this.since(start) };
    }
    const condition = this.eat('while') ? this.condition() : undefined;
    if (!condition) this.expect('loop');
    return { kind: 'loop', label, condition, body: this.block(), span: this.since(start) };
  }

  private match(start: Span): Expr {
    const subject = this.head();
    const arms: Arm[] = [];
    this.expect('{');
    while (!this.eat('}')) {
      skipAttributes(this);
      const pattern = parsePattern(this);
      const guard = this.eat('if') ? this.guard() : undefined;
      this.expect('=>');
      const [body, standsAlone] = this.descend(false, () => this.statementExpression());
      if (!this.eat(',') && !standsAlone && !this.sees('}')) this.expect(',');
      arms.push({ pattern, guard, body });
    }
    return { kind: 'match', subject, arms, span: this.since(start) };
  }

  /** Unlike `if`, a guard may chain `let` with `&&` in every edition. */
  private guard(): Expr {
    for (let ahead = 0; !['=>', '{', ''].includes(this.peek(ahead).text); ahead++) {
      if (this.peek(ahead).text === 'let') unsupported(this.peek(ahead).span);
    }
    return this.expression();
  }

  private closure(start: Span): Expr {
    const moves = this.eat('move');
    if (!this.eatPart('|')) this.expect('|');
    const params = this.list('|', () => ({
      pattern: parseSinglePattern(this),
      type: this.eat(':') ? parseType(this) : undefined,
    }));
    const result = this.eat('->') ? parseType(this) : undefined;
    const body = result ? this.block() : this.nested(() => this.operand(ASSIGNMENT));
    return { kind: 'closure', moves, params, result, body, span: this.since(start) };
  }

  private jump(kind: 'return' | 'break' | 'continue'): Expr {
    const start = this.next().span;
    const label = kind !== 'return' && this.peek().kind === 'label' ? this.next().text : undefined;
    const value = kind !== 'continue' && this.seesOperand() ? this.operand(ASSIGNMENT) : undefined;
    return { kind, label, value, span: this.since(start) };
  }
}

export const parse = (tokens: Token[]): Item[] => new Parser(tokens).file();
