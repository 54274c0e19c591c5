// Which variables a borrow can end up in. Rust gives each reference in a type its own lifetime.
// Here a variable has two: that of its outermost reference, and one for all the rest. Where that
// is imprecise the link is marked unsure, and a conflict that depends on one gets no verdict.
import { type Span, unsupported } from '../diagnostic.ts';
import { LIMITS } from '../limits.ts';
import type { Local } from '../program.ts';
import { isGeneric } from '../std/notation.ts';
import {
  argsOf,
  type Callable,
  callableOf,
  isReference,
  lifetimesIn,
  nameOf,
  type Type,
} from '../types/type.ts';
import { goesThrough, type Place, whole } from './places.ts';

interface Region {
  local: Local;
  links: Map<Region, boolean>;
}

/** The signature of a callee as it was declared, generics and all. */
export interface Declared {
  params: Type[];
  result: Type;
}

const genericsIn = (type: Type): string[] =>
  isGeneric(nameOf(type)) ? [nameOf(type)] : argsOf(type).flatMap(genericsIn);

export class Regions {
  /** The types of what each closure has captured, references included. */
  private readonly captures = new Map<Callable | undefined, Type[]>();
  /** The closures whose result may borrow a captured variable, not just what that holds. */
  readonly lenders = new Set<Callable | undefined>();
  private readonly regions = new Map<Local, [outer: Region, inner: Region]>();
  readonly spend: () => void;

  constructor(spend: () => void) {
    this.spend = spend;
  }

  /** Closures that capture closures can double in size with each one, as types can. */
  recordCaptures(closure: Type, captured: Type[], span: Span): void {
    this.captures.set(callableOf(closure), captured);
    const parts = [closure];
    for (const part of parts) {
      if (parts.push(...argsOf(part), ...this.capturesOf(part)) > LIMITS.typeSize)
        unsupported(span, 'tooComplex');
    }
  }

  private count(type: Type): number {
    return lifetimesIn(type, (closure) =>
      this.capturesOf(closure).reduce((n, it) => n + this.count(it), 0),
    );
  }

  capturesOf(closure: Type): Type[] {
    return this.captures.get(callableOf(closure)) ?? [];
  }

  /** The outer region of a closure holds the borrows by which it captures. */
  outer(local: Local): Region {
    return this.of(local)[isReference(local.type) || callableOf(local.type) ? 0 : 1];
  }

  private inner(local: Local): Region {
    return this.of(local)[1];
  }

  /** `target` gets the value at `source`, or a value that holds it. */
  copy(source: Place, target: Local): void {
    if (this.count(source.type) === 0) return;
    const { local, path } = source;
    if (path.length === 0) {
      this.link(this.outer(local), this.outer(target), true);
      this.link(this.inner(local), this.inner(target), true);
    } else
      this.linkBoth(this.inner(local), target, this.count(source.type) === this.innerCount(local));
    this.linkBack(source, target);
  }

  /** `target` becomes a reference to `source`, and keeps alive the references that lead there. */
  borrow(source: Place, target: Local, mutable: boolean): void {
    const { local, path } = source;
    const isAll =
      this.count(source.type) ===
      (path.length === 0 ? this.count(local.type) : this.innerCount(local));
    if (this.count(source.type) > 0) {
      for (const region of path.length === 0 ? this.of(local) : [this.inner(local)]) {
        this.link(region, this.inner(target), isAll);
        if (mutable) this.link(this.inner(target), region, false);
      }
    }
    for (const [index, step] of [...path.entries()].reverse()) {
      if (!goesThrough(step, '&', '&mut')) continue;
      const isOuter = index === 0;
      this.link(
        isOuter ? this.outer(local) : this.inner(local),
        this.outer(target),
        isOuter || this.innerCount(local) === 1,
      );
      if (goesThrough(step, '&')) break;
    }
  }

  /** `closure` captures by the reference `held`. */
  capture(held: Local, closure: Local): void {
    this.link(this.outer(held), this.outer(closure), true);
    this.link(this.inner(held), this.inner(closure), true);
  }

  /** `value` is stored in a part of `target`, or in what `target` points at. */
  store(value: Local, target: Local, sure: boolean): void {
    if (this.count(value.type) > 0)
      for (const region of this.of(value)) this.link(region, this.inner(target), sure);
  }

  /** A result borrows from the first reference if it has a lifetime, and from its generics. */
  call({ params, result }: Declared, args: Local[], target: Local): void {
    const lender =
      lifetimesIn(result) > 0 ? params.findIndex((param) => lifetimesIn(param) > 0) : -1;
    for (const [index, arg] of args.entries()) {
      if (this.count(arg.type) === 0) continue;
      const shares =
        index === lender || genericsIn(params[index]).some((it) => genericsIn(result).includes(it));
      const callable = callableOf(arg.type);
      // The call needs the outer borrow, but its result does not.
      const isLent = callable
        ? !shares && !this.lenders.has(callable)
        : isReference(params[index]) && index !== lender;
      const isOpaque = genericsIn(result).length > 0 || index === lender;
      if (isOpaque && !isLent)
        this.linkBoth(
          this.outer(arg),
          target,
          shares && (index !== lender || isReference(params[index])),
        );
      if (isOpaque && this.innerCount(arg) > 0)
        this.linkBoth(this.inner(arg), target, shares && this.innerCount(arg) === 1);
      this.linkBack(whole(arg), target);
      for (const other of args) {
        if (other === arg || !this.canStore(other.type)) continue;
        for (const region of isLent && !callable ? [this.inner(arg)] : this.of(arg))
          this.link(region, this.inner(other), false);
      }
    }
  }

  /** The variables that a borrow held in `start` reaches, by sure links alone or by any. */
  holders(start: Region, surely: boolean): Set<Local> {
    const seen = new Set([start]);
    for (const { links } of seen) {
      this.spend();
      for (const [region, sure] of links) if (sure || !surely) seen.add(region);
    }
    return new Set([...seen].map(({ local }) => local));
  }

  private of(local: Local): [Region, Region] {
    const regions = this.regions.get(local) ?? [
      { local, links: new Map() },
      { local, links: new Map() },
    ];
    this.regions.set(local, regions);
    return regions;
  }

  private innerCount({ type }: Local): number {
    return this.count(type) - Number(isReference(type));
  }

  private link(from: Region, to: Region, sure: boolean): void {
    const exists = to === this.of(to.local)[0] || this.innerCount(to.local) > 0;
    if (exists) from.links.set(to, sure || from.links.get(to) === true);
  }

  private linkBoth(from: Region, target: Local, sure: boolean): void {
    this.link(from, this.outer(target), sure);
    this.link(from, this.inner(target), false);
  }

  /** Whether a borrow can be put into something through a value of this type. */
  canStore(type: Type): boolean {
    if (/^&mut$|IterMut$/.test(nameOf(type))) return this.count(argsOf(type)[0]) > 0;
    return (
      nameOf(type) !== '&' &&
      [...argsOf(type), ...this.capturesOf(type)].some((it) => this.canStore(it))
    );
  }

  /** What is stored through a copy of a `&mut` is stored in the original's target too. */
  private linkBack(source: Place, target: Local): void {
    if (this.canStore(source.type) && this.canStore(target.type))
      this.link(this.inner(target), this.inner(source.local), false);
  }
}
