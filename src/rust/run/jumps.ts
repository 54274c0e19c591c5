import type { Label } from '../program.ts';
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
export function catchJump(kind: string, label: Label | undefined, action: () => Value): Value {
  try {
    return action();
  } catch (thrown) {
    if (thrown instanceof Jump && thrown.kind === kind && thrown.label === label)
      return thrown.value;
    throw thrown;
  }
}
