import type { Spend } from '../budget.ts';
import { type Span, unsupported } from '../diagnostic.ts';
import { LIMITS } from '../limits.ts';
import { argsOf, isFloat, isInteger, resolved, type Type, type Variable } from './type.ts';

/** Makes types equal by binding their variables, and can undo bindings. */
export class Unifier {
  /** Where the checker is, for when a limit is met. */
  at: Span = { from: 0, to: 0 };
  private readonly trail: Variable[] = [];
  private readonly budget: Spend;

  constructor(budget: Spend) {
    this.budget = budget;
  }

  /** Grows whenever inference has learnt something. */
  get progress(): number {
    return this.trail.length;
  }

  spend(): void {
    this.budget(this.at);
  }

  /** Keeps nothing of what `action` binds. */
  probe<T>(action: () => T): T {
    const mark = this.trail.length;
    const result = action();
    this.undo(mark);
    return result;
  }

  unify(a: Type, b: Type): boolean {
    return this.unifyAll([a], [b]);
  }

  /** Binds nothing unless every pair can be made equal. */
  unifyAll(a: Type[], b: Type[]): boolean {
    const mark = this.trail.length;
    const succeeded = this.equateAll(a, b);
    if (!succeeded) this.undo(mark);
    return succeeded;
  }

  /** The open variables of a type. A few lines can double a type forty times, so size is capped. */
  variablesOf(type: Type): Variable[] {
    const parts = [resolved(type)];
    for (const part of parts) {
      if (parts.push(...argsOf(part).map(resolved)) > LIMITS.typeSize) {
        unsupported(this.at, 'tooComplex');
      }
    }
    return parts.filter((part) => part.kind === 'variable');
  }

  /** A copy that keeps what is known now, even if the bindings are undone. */
  snapshot(type: Type): Type {
    const found = resolved(type);
    if (found.kind === 'variable') return found;
    return { ...found, args: found.args.map((arg) => this.snapshot(arg)) };
  }

  private undo(mark: number): void {
    for (const variable of this.trail.splice(mark)) variable.bound = undefined;
  }

  private equateAll(a: Type[], b: Type[]): boolean {
    return a.length === b.length && a.every((x, i) => this.equate(resolved(x), resolved(b[i])));
  }

  private equate(a: Type, b: Type): boolean {
    if (a === b) return true;
    const isHeavier = a.kind === 'variable' && b.kind === 'variable' && a.weight > b.weight;
    if (isHeavier && this.bind(b, a)) return true;
    if (a.kind === 'variable' && this.bind(a, b)) return true;
    if (b.kind === 'variable') return this.bind(b, a);
    if (a.kind === 'variable' || a.name !== b.name) return false;
    this.spend();
    return a.declared === b.declared && a.callable === b.callable && this.equateAll(a.args, b.args);
  }

  private bind(open: Variable, type: Type): boolean {
    const allowed = { any: true, int: isInteger(type), float: isFloat(type) }[open.range];
    if (!allowed || this.variablesOf(type).includes(open)) return false;
    open.bound = type;
    if (type.kind === 'variable') type.weight += open.weight;
    this.trail.push(open);
    return true;
  }
}
