import { fail, type Span } from '../diagnostic.ts';
import type { Names } from '../names/resolver.ts';
import type { Label, Node } from '../program.ts';
import type { Expr } from '../syntax/tree.ts';
import type { Solver } from './solver.ts';
import { isUnknown, type Type } from './type.ts';

/** A loop or block that a `break` can leave. */
export interface Breakable {
  label: Label;
  name?: string;
  kind: 'loop' | 'while' | 'block';
  type: Type;
  hasBreak: boolean;
  /** The checker is in the condition of this `while`, not yet in its body. */
  inCondition?: boolean;
}

/** What the parts of the type checker share while they check one function. */
export interface Context {
  names: Names;
  solver: Solver;
  /** Checks an expression. The hint is the type that its surroundings want, if they know. */
  check: (expr: Expr, hint?: Type) => Node;
  result: Type;
  inClosure: boolean;
  breakables: Breakable[];
  /** No path reaches the place where the checker is. */
  diverges: boolean;
  /** Types that were given to an expression that never returns. Left open, they become `()`. */
  divergent: Type[];
  /** Checks that must wait until inference is over. */
  deferred: (() => void)[];
}

/** `x.method()`, `*x` and `x[i]` cannot wait for later inference to find the type of `x`. */
export function demandKnown(cx: Context, type: Type, span: Span): void {
  cx.solver.solve();
  if (isUnknown(type)) fail('needsAnnotation', span);
}
