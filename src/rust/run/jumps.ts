import { descendantsOf, type Label, type NodeOf } from '../program.ts';
import type { Value } from './values.ts';

/** Thrown by `break`, `continue` and `return`. It is no `Error`, whose stack is slow to take. */
export class Jump {
  readonly kind: string;
  readonly label?: Label;
  readonly value: Value;

  constructor(kind: string, label: Label | undefined, value: Value) {
    this.kind = kind;
    this.label = label;
    this.value = value;
  }
}

/** The value of `action`, or that of the jump of this kind and label which ends it. */
export function landing(kind: string, label: Label | undefined, action: () => Value): Value {
  try {
    return action();
  } catch (thrown) {
    if (thrown instanceof Jump && thrown.kind === kind && thrown.label === label)
      return thrown.value;
    throw thrown;
  }
}

const closedLoops = new WeakMap<NodeOf<'loop'>, boolean>();

/** Whether nothing within a loop can leave it. `while true` has a `break` that is never taken. */
export function hasNoExit(loop: NodeOf<'loop'>): boolean {
  const known = closedLoops.get(loop);
  if (known !== undefined) return known;
  const { body, label } = loop;
  const isAlways = body.kind === 'if' && body.condition.kind === 'literal' && body.condition.value;
  const nodes = descendantsOf(isAlways ? body.yes : body);
  const inner = new Set(
    nodes.map((node) => 'label' in node && /^(loop|for|block)$/.test(node.kind) && node.label),
  );
  const isClosed = !nodes.some((node) => {
    if (node.kind === 'break') return !inner.has(node.label);
    if (node.kind === 'continue') return node.label !== label && !inner.has(node.label);
    return node.kind === 'return' || node.kind === 'try';
  });
  closedLoops.set(loop, isClosed);
  return isClosed;
}
