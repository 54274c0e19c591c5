import type { Spend } from '../budget.ts';
import { fail, type Span, unsupported } from '../diagnostic.ts';
import type { Names } from '../names/resolver.ts';
import {
  type Definition,
  descendantsOf,
  type Node,
  patternsOf,
  subpatternsOf,
} from '../program.ts';
import type { Expr } from '../syntax/tree.ts';
import { typeOf } from './annotations.ts';
import { checkClosure, checkFunctionCall, checkMethodCall } from './calls.ts';
import { checkCast } from './casts.ts';
import { checkAs } from './coercion.ts';
import type { Context } from './context.ts';
import {
  checkBlock,
  checkFor,
  checkIf,
  checkJump,
  checkLoop,
  checkMatch,
  checkTry,
} from './control.ts';
import {
  checkBorrow,
  checkElements,
  checkField,
  checkFormat,
  checkIndex,
  checkLiteral,
  checkRange,
  checkTuple,
} from './data.ts';
import { valueOf } from './members.ts';
import { checkAssignment, checkBinary, checkUnary } from './operators.ts';
import { checkPattern } from './patterns.ts';
import { Solver } from './solver.ts';
import {
  isNever,
  isUnknown,
  isUnsized,
  lifetimesIn,
  named,
  NEVER,
  show,
  type Type,
  UNIT,
} from './type.ts';

/** What one expression costs on its way through all the passes. */
const EXPRESSION_STEPS = 16;

function dispatch(cx: Context, expr: Expr, hint?: Type): Node {
  switch (expr.kind) {
    case 'literal':
      return checkLiteral(expr, hint);
    case 'path':
      return { ...valueOf(cx, cx.names.targets.get(expr.path), expr.path), span: expr.span };
    case 'underscore':
      return fail('expectedExpression', expr.span, { found: '_' });
    case 'unary':
      return checkUnary(cx, expr, hint);
    case 'borrow':
      return checkBorrow(cx, expr, hint);
    case 'binary':
      return checkBinary(cx, expr);
    case 'assign':
      return checkAssignment(cx, expr, hint);
    case 'cast':
      return checkCast(cx, expr);
    case 'range':
      return checkRange(cx, expr);
    case 'tuple':
      return checkTuple(cx, expr, hint);
    case 'array':
    case 'repeat':
    case 'vec':
      return checkElements(cx, expr, hint);
    case 'call':
      return checkFunctionCall(cx, expr, hint);
    case 'method':
      return checkMethodCall(cx, expr, hint);
    case 'field':
      return checkField(cx, expr);
    case 'index':
      return checkIndex(cx, expr);
    case 'try':
      return checkTry(cx, expr);
    case 'closure':
      return checkClosure(cx, expr, hint);
    case 'block':
      return checkBlock(cx, expr, hint);
    case 'if':
      return checkIf(cx, expr, hint);
    case 'let':
      return fail('letChain', expr.span);
    case 'match':
      return checkMatch(cx, expr, hint);
    case 'loop':
      return checkLoop(cx, expr, hint);
    case 'for':
      return checkFor(cx, expr);
    case 'break':
    case 'continue':
    case 'return':
      return checkJump(cx, expr);
    case 'format':
      return checkFormat(cx, expr);
    case 'panic':
      return { kind: 'panic', message: cx.check(expr.message), type: NEVER, span: expr.span };
  }
}

/** Gives the numbers their default types, and refuses whatever is still undecided. */
function finishInference(cx: Context, body: Node): void {
  const { solver } = cx;
  const nodes = descendantsOf(body);
  const typed: { type: Type; span: Span }[] = [
    ...nodes.flatMap(patternsOf).flatMap(subpatternsOf),
    ...nodes,
    ...nodes.flatMap((node) =>
      node.kind === 'native' ? node.instance.all().map((type) => ({ type, span: node.span })) : [],
    ),
  ];
  solver.solve();
  for (const open of typed.flatMap(({ type }) => solver.variablesOf(type))) {
    if (open.range !== 'any') solver.unify(open, named(open.range === 'int' ? 'i32' : 'f64'));
  }
  for (const type of cx.divergent) if (isUnknown(type)) solver.unify(type, UNIT);
  solver.solve();
  for (const check of cx.deferred) check();
  const stuck = solver.pending.find(({ bound }) => bound.trait !== 'Sized');
  const open = typed.find(({ type }) => solver.variablesOf(type).length > 0);
  if (open) {
    const awaitsOutput = solver.pending.some(
      ({ bound }) => bound.output && bound.args.some(isUnknown),
    );
    const code = !stuck ? 'E0282' : awaitsOutput ? 'E0284' : 'E0283';
    fail('needsAnnotation', open.span, {}, { code });
  }
  if (stuck) unsupported(stuck.span);
}

function checkSignature(names: Names, definition: Definition): void {
  const { item } = definition;
  const { span, text: name } = item.name;
  if (item.kind === 'const') {
    definition.result = item.type
      ? typeOf(names, item.type, 'const')
      : fail('untypedConst', span, { name });
  } else if (item.result) {
    definition.result = typeOf(names, item.result, 'function');
    const given = item.params.reduce(
      (sum, { type }) => sum + lifetimesIn(typeOf(names, type, 'function')),
      0,
    );
    if (lifetimesIn(definition.result) > 0 && given !== 1)
      fail('missingLifetime', item.result.span);
  } else definition.result = UNIT;
  if (isUnsized(definition.result)) fail('unsized', span, { type: show(definition.result) });
}

function checkBody(names: Names, definition: Definition, spend: Spend): void {
  const { item, result } = definition;
  const cx: Context = {
    names,
    solver: new Solver(spend),
    result,
    inClosure: false,
    breakables: [],
    diverges: false,
    divergent: [],
    deferred: [],
    check(expr, hint) {
      cx.solver.at = expr.span;
      spend(expr.span, EXPRESSION_STEPS);
      const node = dispatch(cx, expr, hint);
      cx.solver.variablesOf(node.type);
      cx.diverges ||= isNever(node.type);
      return node;
    },
  };
  const params = item.kind === 'function' ? item.params : [];
  definition.params = params.map(({ pattern, type }) =>
    checkPattern(cx, pattern, typeOf(names, type, 'function')),
  );
  definition.body = checkAs(cx, item.kind === 'function' ? item.body : item.value, result);
  finishInference(cx, definition.body);
}

/** Fills in the types and the typed body of every definition. */
export function checkTypes(names: Names, spend: Spend): void {
  for (const definition of names.definitions) checkSignature(names, definition);
  for (const definition of names.definitions) checkBody(names, definition, spend);
}
