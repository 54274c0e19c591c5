// The expressions that build a value or reach into one.
import { fail, unsupported } from '../diagnostic.ts';
import { misspelling } from '../names/spelling.ts';
import type { Node } from '../program.ts';
import { realNamesOf } from '../std/library.ts';
import type { ExprOf, Literal } from '../syntax/tree.ts';
import { arrayLength } from './annotations.ts';
import { autoderef, borrowed, checkAs, knownHint, Merge } from './coercion.ts';
import { type Context, demandKnown } from './context.ts';
import { hasMethod } from './members.ts';
import {
  argsOf,
  arrayOf,
  BOOL,
  isFloat,
  isInteger,
  isNever,
  isReference,
  isScalar,
  isUnsized,
  named,
  nameOf,
  show,
  STR_REFERENCE,
  STRING,
  type Type,
  USIZE,
  variable,
} from './type.ts';

export function checkLiteral({ form, value, suffix, span }: Literal, hint?: Type): Node {
  const number = (range: 'int' | 'float', suits: (type: Type) => boolean): Type =>
    suffix ? named(suffix) : hint && suits(hint) ? hint : variable(range);
  const types = {
    int: () => number('int', isInteger),
    float: () => number('float', isFloat),
    char: () => named('char'),
    string: () => STR_REFERENCE,
    bool: () => BOOL,
  };
  return { kind: 'literal', value, type: types[form](), span };
}

export function checkBorrow(cx: Context, expr: ExprOf<'borrow'>, hint?: Type): Node {
  const target = hint && isReference(hint) ? argsOf(hint)[0] : undefined;
  const helps = target && (!isUnsized(target) || expr.operand.kind === 'array');
  return {
    ...borrowed(cx.check(expr.operand, helps ? target : undefined), expr.mutable),
    span: expr.span,
  };
}

function sized(cx: Context, node: Node): Node {
  cx.solver.requireSized(node.type, node.span);
  return node;
}

export function checkTuple(cx: Context, expr: ExprOf<'tuple'>, hint?: Type): Node {
  const wanted = hint && nameOf(hint) === '()' ? argsOf(hint) : [];
  const types = expr.items.map((_, index) => wanted.at(index) ?? variable());
  const items = expr.items.map((item, index) => sized(cx, checkAs(cx, item, types[index])));
  return { kind: 'list', items, type: named('()', ...types), span: expr.span };
}

/** An array, or the inside of `vec!`. */
export function checkElements(
  cx: Context,
  expr: ExprOf<'array' | 'repeat' | 'vec'>,
  hint?: Type,
): Node {
  const { span } = expr;
  const isVec = expr.kind === 'vec';
  const contents = expr.kind === 'vec' ? expr.contents : expr;
  const wanted =
    hint && /^(\[;?\]|Vec)$/.test(nameOf(hint)) ? knownHint(argsOf(hint)[0]) : undefined;
  if (contents.kind === 'repeat') {
    const element = wanted ?? variable();
    const item = sized(cx, checkAs(cx, contents.item, element));
    const length = isVec ? undefined : arrayLength(cx.names, contents.count);
    const isRepeated = length === undefined || (length > 1n && item.kind !== 'constant');
    if (isRepeated)
      cx.solver.require({ self: element, trait: isVec ? 'Clone' : 'Copy', args: [] }, item.span);
    const type = length === undefined ? named('Vec', element) : arrayOf(element, length);
    return { kind: 'repeat', item, count: checkAs(cx, contents.count, USIZE), type, span };
  }
  const merge = new Merge(cx, wanted);
  const written = contents.kind === 'array' ? contents.items : [];
  const items = written.map((item) => sized(cx, merge.add(cx.check(item, wanted))));
  const element = isNever(merge.type) ? (wanted ?? variable()) : merge.type;
  return {
    kind: 'list',
    items,
    type: isVec ? named('Vec', element) : arrayOf(element, items.length),
    span,
  };
}

export function checkRange(cx: Context, expr: ExprOf<'range'>): Node {
  const { inclusive, span } = expr;
  const bound = variable();
  const [low, high] = [expr.low, expr.high].map((end) => end && sized(cx, checkAs(cx, end, bound)));
  const name = `Range${low ? (high ? '' : 'From') : 'To'}${inclusive ? 'Inclusive' : ''}`;
  return {
    kind: 'range',
    low,
    high,
    inclusive,
    type: low || high ? named(name, bound) : named('RangeFull'),
    span,
  };
}

function fullyDereferenced(cx: Context, value: Node): Node {
  demandKnown(cx, value.type, value.span);
  const target = autoderef(value).at(-1) ?? value;
  demandKnown(cx, target.type, value.span);
  return target;
}

export function checkField(cx: Context, { operand: expr, name, span }: ExprOf<'field'>): Node {
  const value = cx.check(expr);
  const operand = fullyDereferenced(cx, value);
  const index = /^(0|[1-9]\d*)$/.test(name.text) ? Number(name.text) : -1;
  const type = nameOf(operand.type) === '()' ? argsOf(operand.type)[index] : undefined;
  if (type) return { kind: 'field', operand, index, type, span };
  if (nameOf(operand.type).startsWith('Range')) unsupported(span);
  const params = { name: name.text, type: show(value.type) };
  if (hasMethod(cx, value, name.text)) fail('methodWithoutCall', name.span, params);
  const [guess, details] = misspelling(name.text, realNamesOf(operand.type));
  const code = isScalar(value.type) ? 'E0610' : 'E0609';
  return fail('unknownField', name.span, { ...params, ...guess }, { ...details, code });
}

export function checkIndex(cx: Context, expr: ExprOf<'index'>): Node {
  const { span } = expr;
  const value = cx.check(expr.operand);
  const index = cx.check(expr.index);
  const operand = fullyDereferenced(cx, value);
  if (!isUnsized(operand.type) && nameOf(operand.type) !== '[;]')
    fail('badIndex', span, { type: show(value.type) });
  const whole =
    nameOf(operand.type) === 'str' ? operand.type : named('[]', argsOf(operand.type)[0]);
  const type = variable();
  cx.solver.require(
    { self: index.type, trait: 'SliceIndex', args: [whole], output: type },
    index.span,
    () => fail('badIndexType', index.span, { type: show(value.type), index: show(index.type) }),
  );
  cx.solver.solve();
  return { kind: 'index', operand, index, type, span };
}

const FORMAT_TRAITS: Record<string, string> = { '': 'Display', '?': 'Debug' };

export function checkFormat(
  cx: Context,
  { pieces, args: written, lazy, span }: ExprOf<'format'>,
): Node {
  const args = written.map((arg) => borrowed(sized(cx, cx.check(arg))));
  for (const piece of pieces) {
    if (typeof piece === 'string') continue;
    const { type, span: at } = args[piece.argument];
    const [self] = argsOf(type);
    const trait = FORMAT_TRAITS[piece.spec.style];
    const refuse = (): never =>
      trait ? fail('notDisplay', at, { type: show(self) }) : unsupported(at);
    cx.solver.require(
      { self, trait: trait ?? 'Radix', args: [] },
      at,
      trait === 'Debug' ? undefined : refuse,
    );
  }
  return { kind: 'format', pieces, args, type: lazy ? named('Arguments') : STRING, span };
}
