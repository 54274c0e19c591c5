// What rustc can work out while it compiles.
import type { Spend } from './budget.ts';
import { fail, unsupported } from './diagnostic.ts';
import { childrenOf, type Definition, descendantsOf, type Node } from './program.ts';
import { Machine } from './run/evaluator.ts';
import { Halt, type HaltReason } from './run/halt.ts';
import { isConstant } from './std/library.ts';
import { isScalar, nameOf, show } from './types/type.ts';

export const FORESEEN_PANICS = new Set<HaltReason>(['overflow', 'divisionByZero', 'outOfBounds']);

/** Whether this one node, its operands aside, can be worked out without running the program. */
function isFoldable(node: Node): boolean {
  if (node.kind === 'call') return node.callee.kind === 'variant' || isFoldable(node.callee);
  if (node.kind === 'native') return isConstant(node.native);
  if (/^(binary|unary)$/.test(node.kind))
    return childrenOf(node).every(({ type }) => isScalar(type));
  if (node.kind === 'borrow') return !node.mutable;
  if (node.kind === 'deref') return nameOf(node.operand.type) === '&';
  return (
    /^(literal|constant|variant|list|repeat|range|cast|field)$/.test(node.kind) &&
    nameOf(node.type) !== 'Vec'
  );
}

/** A reference to such an expression lives for ever, as in `&[1, 2]` or `unwrap_or(&0)`. */
export const isPromotable = (node: Node): boolean =>
  isFoldable(node) && childrenOf(node).every(isPromotable);

/** Constants and `const fn` may use only part of the language, and the subset models less. */
export function checkConstant(definition: Definition, spend: Spend): void {
  const { item, body } = definition;
  if (!body || (item.kind === 'function' && !item.isConst)) return;
  const isConstCall = (node: Node): boolean =>
    node.kind === 'call' &&
    node.callee.kind === 'function' &&
    'isConst' in node.callee.definition.item &&
    node.callee.definition.item.isConst;
  for (const node of descendantsOf(body)) {
    const isPlain = /^(local|block|let|if|match|return|function)$/.test(node.kind);
    const isAllowed = isPlain || isFoldable(node) || isConstCall(node);
    if (!isAllowed || /String|Vec|Box|Rc|Arc|Cow/.test(show(node.type))) unsupported(node.span);
    if (node.kind === 'return' && item.kind === 'const') unsupported(node.span);
  }
  if (item.kind !== 'const') return;
  const machine = new Machine();
  const value = machine.run(definition);
  spend(body.span, machine.meter.spent >> 2);
  if (!(value instanceof Halt)) return;
  if (!FORESEEN_PANICS.has(value.reason)) unsupported(body.span);
  fail('alwaysPanics', body.span, {}, { code: 'E0080' });
}
