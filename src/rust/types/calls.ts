import { fail, type Span } from '../diagnostic.ts';
import type { Node } from '../program.ts';
import type { Expr, ExprOf } from '../syntax/tree.ts';
import { typeOf } from './annotations.ts';
import { autoderef, checkAs, demand, knownHint } from './coercion.ts';
import { type Context, demandKnown } from './context.ts';
import { findMethod } from './members.ts';
import { checkPattern } from './patterns.ts';
import { isFnTrait } from './solver.ts';
import {
  type Callable,
  callableOf,
  isUnsized,
  named,
  nameOf,
  resolved,
  show,
  type Type,
  variable,
} from './type.ts';

/** What the wanted result says of the parameters: an `Option<&str>` makes `Some(&s)` coerce. */
function wantedParams({ solver }: Context, params: Type[], result: Type, hint?: Type): Type[] {
  return solver.probe(() => {
    if (!hint || !solver.unify(result, hint)) return params;
    const wanted = params.map((param) => knownHint(solver.snapshot(param)));
    return wanted.map((type, index) => (type && !isUnsized(type) ? type : params[index]));
  });
}

function checkCall(
  cx: Context,
  callee: Node,
  given: Node[],
  args: Expr[],
  span: Span,
  hint?: Type,
): Node {
  const callable = callableOf(callee.type);
  if (!callable) fail('notCallable', callee.span, { type: show(callee.type) });
  const params = callable.params.slice(given.length);
  if (params.length !== args.length) {
    const code = nameOf(callee.type) === 'closure' ? 'E0057' : 'E0061';
    fail('argumentCount', callee.span, { expected: params.length, found: args.length }, { code });
  }
  cx.solver.solve();
  const wanted = wantedParams(cx, params, callable.result, knownHint(hint));
  const checked: Node[] = [];
  // Closures go last, so that the other arguments can tell them the types of their parameters.
  for (const closures of [false, true]) {
    for (const [index, arg] of args.entries()) {
      if ((arg.kind === 'closure') !== closures) continue;
      cx.solver.solve();
      const node = checkAs(cx, arg, wanted[index]);
      demand(cx, params[index], wanted[index], arg.span);
      cx.solver.requireSized(params[index], arg.span);
      checked[index] = node;
    }
  }
  cx.solver.solve();
  return { kind: 'call', callee, args: [...given, ...checked], type: callable.result, span };
}

export function checkFunctionCall(cx: Context, expr: ExprOf<'call'>, hint?: Type): Node {
  const callee = cx.check(expr.callee);
  demandKnown(cx, callee.type, callee.span);
  const target = autoderef(callee).find(({ type }) => callableOf(type)) ?? callee;
  return checkCall(cx, target, [], expr.args, expr.span, hint);
}

export function checkMethodCall(cx: Context, expr: ExprOf<'method'>, hint?: Type): Node {
  const [callee, self] = findMethod(cx, cx.check(expr.receiver), expr.name);
  return checkCall(cx, callee, [self], expr.args, expr.span, hint);
}

function signatureOf(cx: Context, expr: ExprOf<'closure'>, hint?: Type): Callable {
  const params = expr.params.map(({ type }) => (type ? typeOf(cx.names, type) : variable()));
  const result = expr.result ? typeOf(cx.names, expr.result) : variable();
  const wanted = cx.solver.pending.find(
    ({ bound }) => isFnTrait(bound.trait) && hint && resolved(bound.self) === resolved(hint),
  )?.bound;
  const follows =
    wanted && cx.solver.unifyAll([...params, result], [...wanted.args, wanted.output ?? result]);
  const anyLifetime = expr.params.map(({ type }, index) =>
    follows ? !!wanted.anyLifetime?.[index] : type?.kind === 'reference',
  );
  return { params, result, anyLifetime, demanded: new Set() };
}

export function checkClosure(cx: Context, expr: ExprOf<'closure'>, hint?: Type): Node {
  const callable = signatureOf(cx, expr, hint);
  const params = expr.params.map(({ pattern }, index) =>
    checkPattern(cx, pattern, callable.params[index]),
  );
  const { result, inClosure, breakables, diverges } = cx;
  Object.assign(cx, { result: callable.result, inClosure: true, breakables: [], diverges: false });
  const body = checkAs(cx, expr.body, callable.result);
  Object.assign(cx, { result, inClosure, breakables, diverges });
  const type = { ...named('closure'), callable };
  return { kind: 'closure', moves: expr.moves, params, body, copied: [], type, span: expr.span };
}
