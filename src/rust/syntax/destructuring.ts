// `(a, _) = pair` means `{ let (first, _) = pair; a = first; }`, and is rewritten as that.
import { unsupported } from '../diagnostic.ts';
import { hidden } from './macros.ts';
import type { Expr, ExprOf, Pattern, Statement } from './tree.ts';

/** An assignment as it is, or the block that it stands for if its left side is a pattern. */
export function destructured(assignment: ExprOf<'assign'>): Expr {
  const { operator, left, right, span } = assignment;
  if (operator !== '=') return assignment;
  const stores: Statement[] = [];
  const patternOf = (part: Expr): Pattern => {
    if (part.kind === 'underscore') return { kind: 'wild', span: part.span };
    if (part.kind === 'call' || part.kind === 'range') unsupported(span);
    if (part.kind === 'tuple' || part.kind === 'array') {
      const kind = part.kind === 'tuple' ? 'tuple' : 'slice';
      return { kind, items: part.items.map(patternOf), span: part.span };
    }
    const value = hidden(`part${stores.length}`, part.span);
    const store = { ...assignment, left: part, right: value };
    stores.push({ kind: 'expression', value: store, semicolon: true });
    const [name] = value.path.segments;
    return { kind: 'name', name, byRef: false, mutable: false, span: part.span };
  };
  const pattern = patternOf(left);
  if (pattern.kind === 'name') return assignment;
  const statements: Statement[] = [{ kind: 'let', pattern, value: right, span }, ...stores];
  return { kind: 'block', items: [], statements, span };
}
