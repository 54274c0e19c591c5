import { fail, type Span, unsupported } from '../diagnostic.ts';
import type { Node } from '../program.ts';
import type { Expr } from '../syntax/tree.ts';
import type { Context } from './context.ts';
import {
  argsOf,
  callableOf,
  isNever,
  isReference,
  isScalar,
  isSmartPointer,
  isUnknown,
  named,
  nameOf,
  NEVER,
  reference,
  show,
  targetOf,
  type Type,
  variable,
  withoutReferences,
} from './type.ts';

/** A node, then `*node`, `**node` and so on, for as long as there is something to dereference. */
export function autoderef(node: Node): Node[] {
  const type = targetOf(node.type);
  return type
    ? [node, ...autoderef({ kind: 'deref', operand: node, type, span: node.span })]
    : [node];
}

export function borrowed(operand: Node, mutable = false, twoPhase = false): Node {
  const type = reference(operand.type, mutable);
  return { kind: 'borrow', mutable, twoPhase, operand, type, span: operand.span };
}

export function mismatch(expected: Type, found: Type, span: Span): never {
  // Two functions or closures can meet in a function pointer, which the subset lacks.
  if (callableOf(expected) && callableOf(found)) unsupported(span);
  const [want, have] = [show(expected), show(found)];
  const needsDeref = isScalar(expected) && isReference(found) && isScalar(withoutReferences(found));
  const needsBorrow = want === `&${have}` || (want === '&str' && have === 'String');
  const note = needsDeref
    ? 'dereference'
    : needsBorrow && !isScalar(found)
      ? 'addBorrow'
      : undefined;
  fail('mismatch', span, { expected: want, found: have }, { note });
}

export function demand(cx: Context, expected: Type, found: Type, span: Span): void {
  if (!cx.solver.unify(expected, found)) mismatch(expected, found, span);
}

function unsizes(cx: Context, from: Type, to: Type): boolean {
  const isArrayToSlice = nameOf(from) === '[;]' && nameOf(to) === '[]';
  return isArrayToSlice && cx.solver.unify(named('[]', argsOf(from)[0]), to);
}

function tryCoerce(cx: Context, node: Node, target: Type): Node | undefined {
  const { solver } = cx;
  const source = node.type;
  solver.solve();
  if (isNever(source)) {
    cx.divergent.push(target);
    return node;
  }
  const [[from], [to]] = [argsOf(source), argsOf(target)];
  if (isSmartPointer(source) && nameOf(source) === nameOf(target) && unsizes(cx, from, to)) {
    return { kind: 'cast', operand: node, type: target, span: node.span };
  }
  if (!isReference(source) || !isReference(target)) {
    return solver.unify(source, target) ? node : undefined;
  }
  const mutable = nameOf(target) === '&mut';
  if (mutable && nameOf(source) === '&') return undefined;
  const places = autoderef(node).slice(1);
  const place = unsizes(cx, from, to)
    ? places[0]
    : places.find(({ type }) => solver.unify(type, to));
  return place && { ...borrowed(place, mutable), type: target };
}

export const coerce = (cx: Context, node: Node, target: Type): Node =>
  tryCoerce(cx, node, target) ?? mismatch(target, node.type, node.span);

export const checkAs = (cx: Context, expr: Expr, target: Type): Node =>
  coerce(cx, cx.check(expr, target), target);

export const knownHint = (hint?: Type): Type | undefined =>
  hint && !isUnknown(hint) ? hint : undefined;

/** Finds the one type of several branches, or of the elements of an array. */
export class Merge {
  private readonly cx: Context;
  private merged: Type;
  private first?: Node;

  constructor(cx: Context, hint?: Type) {
    this.cx = cx;
    this.merged = knownHint(hint) ?? variable();
  }

  get type(): Type {
    return this.first ? this.merged : NEVER;
  }

  add(node: Node): Node {
    if (isNever(node.type)) return node;
    const { cx, first, merged } = this;
    this.first ??= node;
    const coerced = tryCoerce(cx, node, merged);
    if (coerced) return coerced;
    // A later branch may set the type, as in `if c { &string } else { "text" }`.
    if (!first || !tryCoerce(cx, { ...first, type: merged }, node.type)) {
      mismatch(merged, node.type, node.span);
    }
    if (nameOf(merged) !== '&') unsupported(node.span);
    this.merged = node.type;
    return node;
  }
}
