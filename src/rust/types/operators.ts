import { fail, unsupported } from '../diagnostic.ts';
import { isPlace, type Node } from '../program.ts';
import { OPERATOR_TRAITS } from '../std/traits.ts';
import { isComparison, isLazy, isShift } from '../syntax/operators.ts';
import type { ExprOf } from '../syntax/tree.ts';
import { autoderef, borrowed, checkAs, demand } from './coercion.ts';
import { type Context, demandKnown } from './context.ts';
import { isFullyListed } from './solver.ts';
import {
  argsOf,
  BOOL,
  isFloat,
  isInteger,
  isNever,
  isReference,
  isScalar,
  nameOf,
  show,
  type Type,
  UNIT,
  variable,
  withoutReferences,
} from './type.ts';

const behindReference = (type: Type): Type => (nameOf(type) === '&' ? argsOf(type)[0] : type);

function traitOf(operator: string): string {
  if (isComparison(operator)) return /^[=!]=$/.test(operator) ? 'PartialEq' : 'PartialOrd';
  return OPERATOR_TRAITS[operator] ?? `${OPERATOR_TRAITS[operator.slice(0, -1)]}Assign`;
}

/** Between numbers, both sides and the result are of one type, even before its impl is chosen. */
function relateNumbers(cx: Context, operator: string, left: Type, right: Node, output: Type): void {
  const [a, b] = [behindReference(left), behindReference(right.type)];
  const both = (test: (type: Type) => boolean): boolean => test(a) && test(b);
  const compares = isComparison(operator);
  const plain = compares ? operator : operator.replace(/=$/, '');
  if (!both(compares ? isScalar : isInteger) && !(both(isFloat) && /^[-+*/%]$/.test(plain))) return;
  if (!isShift(plain)) demand(cx, a, b, right.span);
  if (!compares && plain === operator) demand(cx, output, a, right.span);
}

/** An operator that a trait provides: any but `=`, `&&` and `||`. */
function checkOverloaded(cx: Context, expr: ExprOf<'binary' | 'assign'>): Node {
  const { kind, operator, at, span } = expr;
  const left = cx.check(expr.left);
  if (isNever(left.type)) unsupported(span);
  const compares = isComparison(operator);
  const [rightType, type] = [variable(), compares ? BOOL : kind === 'assign' ? UNIT : variable()];
  const output = compares || kind === 'assign' ? undefined : type;
  const bound = { self: left.type, trait: traitOf(operator), args: [rightType], output };
  const refuse = (key: 'badOperator' | 'badOperands', code?: string): never => {
    const sides = [left.type, rightType];
    const needsDeref = sides.some(isReference) && sides.map(withoutReferences).every(isInteger);
    const params = { operator, left: show(left.type), right: show(rightType) };
    fail(key, at, params, { code, note: needsDeref ? 'dereference' : undefined });
  };
  cx.solver.solve();
  const applies = cx.solver.mayHold(bound);
  if (applies) cx.solver.require(bound, at, () => refuse('badOperands'));
  cx.solver.solve();
  const right = checkAs(cx, expr.right, rightType);
  if (!applies && !isFullyListed(bound.trait, left.type) && nameOf(left.type) !== '()')
    unsupported(span);
  if (!applies) refuse('badOperator', kind === 'assign' ? 'E0368' : 'E0369');
  relateNumbers(cx, operator, left.type, right, type);
  if (kind === 'assign' && !isPlace(left)) fail('badAssignee', left.span, {}, { code: 'E0067' });
  if (compares && !(isScalar(left.type) && isScalar(right.type))) {
    return { kind, operator, left: borrowed(left), right: borrowed(right), type, span };
  }
  return { kind, operator, left, right, type, span };
}

export function checkBinary(cx: Context, expr: ExprOf<'binary'>): Node {
  if (!isLazy(expr.operator)) return checkOverloaded(cx, expr);
  const left = checkAs(cx, expr.left, BOOL);
  const { diverges } = cx;
  const right = checkAs(cx, expr.right, BOOL);
  cx.diverges = diverges;
  return { kind: 'binary', operator: expr.operator, left, right, type: BOOL, span: expr.span };
}

export function checkAssignment(cx: Context, expr: ExprOf<'assign'>, hint?: Type): Node {
  const { operator, span } = expr;
  if (operator !== '=') return checkOverloaded(cx, expr);
  if (hint && nameOf(hint) === 'bool') {
    fail('mismatch', span, { expected: 'bool', found: '()' }, { note: 'useDoubleEquals' });
  }
  const left = cx.check(expr.left);
  if (!isPlace(left)) fail('badAssignee', left.span, {}, { note: 'useDoubleEquals' });
  cx.solver.requireSized(left.type, left.span);
  return {
    kind: 'assign',
    operator,
    left,
    right: checkAs(cx, expr.right, left.type),
    type: UNIT,
    span,
  };
}

export function checkUnary(cx: Context, expr: ExprOf<'unary'>, hint?: Type): Node {
  const { operator, span } = expr;
  const operand = cx.check(expr.operand, operator === '*' ? undefined : hint);
  demandKnown(cx, operand.type, operand.span);
  if (operator === '*') {
    const place = autoderef(operand).at(1) ?? fail('badDeref', span, { type: show(operand.type) });
    return { ...place, span };
  }
  const type = behindReference(operand.type);
  const bound = { self: operand.type, trait: operator === '-' ? 'Neg' : 'Not', args: [] };
  if (!cx.solver.mayHold(bound)) {
    fail('badUnary', span, { operator, type: show(operand.type) });
  }
  cx.solver.require(bound, span);
  // `-128i8` is one literal, although `128i8` is none.
  if (
    operator === '-' &&
    expr.operand.kind === 'literal' &&
    typeof expr.operand.value === 'bigint'
  ) {
    return { kind: 'literal', value: -expr.operand.value, type, span };
  }
  return { kind: 'unary', operator, operand, type, span };
}
