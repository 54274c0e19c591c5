// The std tables are written in a shorthand of Rust. Single capitals and `Self` are generic without
// being declared, `Int` and `Float` stand for any such number, and parameters have no names:
//   fold<B, F>(self, B, F) -> B where F: FnMut(B, T) -> B
import { Cursor } from '../syntax/cursor.ts';
import { tokenize } from '../syntax/tokens.ts';
import { argsOf, isReference, named, nameOf, type Type, UNIT, variable } from '../types/type.ts';

/** `self: trait<args>`, with the trait's one associated type as `output`. */
export interface Bound {
  self: Type;
  trait: string;
  args: Type[];
  output?: Type;
  /** For the `Fn` traits: which arguments come as references of any lifetime. */
  anyLifetime?: boolean[];
}

export interface Impl {
  head: Bound;
  where: Bound[];
}

export interface Signature {
  /** The generics that a turbofish fills in. */
  generics: string[];
  hasSelf: boolean;
  params: Type[];
  result: Type;
  where: Bound[];
}

export const isGeneric = (name: string): boolean => /^([A-Z]\d*|Self|Int\d?|Float)$/.test(name);

/** One use of a table entry: each generic gets a fresh variable, the same wherever it stands. */
export class Instance {
  private readonly types = new Map<string, Type>();

  get(generic: string): Type {
    const range = generic.startsWith('Int') ? 'int' : generic === 'Float' ? 'float' : 'any';
    const type = this.types.get(generic) ?? variable(range);
    this.types.set(generic, type);
    return type;
  }

  all(): Type[] {
    return [...this.types.values()];
  }

  type = (pattern: Type): Type => {
    const name = nameOf(pattern);
    return isGeneric(name) ? this.get(name) : named(name, ...argsOf(pattern).map(this.type));
  };

  bound = (pattern: Bound): Bound => ({
    ...pattern,
    self: this.type(pattern.self),
    args: pattern.args.map(this.type),
    output: pattern.output && this.type(pattern.output),
  });
}

class Reader extends Cursor {
  constructor(text: string) {
    super(tokenize(text));
  }

  type = (): Type => {
    if (this.eatPart('&')) return named(this.eat('mut') ? '&mut' : '&', this.type());
    if (this.eat('(')) return named('()', ...this.list(')', this.type));
    if (this.eat('[')) {
      const parts = [this.type(), ...(this.eat(';') ? [this.type()] : [])];
      this.expect(']');
      return named(parts.length === 1 ? '[]' : '[;]', ...parts);
    }
    const { text } = this.next();
    return named(text === 'self' ? 'Self' : text, ...this.angled(this.type));
  };

  angled<T>(item: () => T): T[] {
    return this.eat('<') ? this.list('>', item) : [];
  }

  result(): Type {
    return this.eat('->') ? this.type() : UNIT;
  }

  bound(): Bound {
    const self = this.type();
    this.expect(':');
    const bound: Bound = { self, trait: this.next().text, args: [] };
    if (this.eat('(')) {
      const args = this.list(')', this.type);
      return { ...bound, args, anyLifetime: args.map(isReference), output: this.result() };
    }
    this.angled(() => {
      const first = this.type();
      if (this.eat('=')) bound.output = this.type();
      else bound.args.push(first);
    });
    return bound;
  }

  where(): Bound[] {
    const bounds: Bound[] = [];
    while (this.eat('where') || this.eat(',')) bounds.push(this.bound());
    return bounds;
  }
}

export function readImpl(text: string): Impl {
  const reader = new Reader(text);
  return { head: reader.bound(), where: reader.where() };
}

/** The type that a group of methods belongs to, with the bounds on it. */
export function readOwner(text: string): { self: Type; where: Bound[] } {
  const reader = new Reader(text);
  return { self: reader.type(), where: reader.where() };
}

export function readSignature(text: string): Signature {
  const reader = new Reader(text);
  reader.next();
  const generics = reader.angled(() => reader.next().text);
  reader.expect('(');
  const params = reader.list(')', reader.type);
  const hasSelf = /\((&|&mut )?self\b/.test(text);
  return { generics, hasSelf, params, result: reader.result(), where: reader.where() };
}
