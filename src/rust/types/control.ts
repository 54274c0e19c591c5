import { fail, type Span, unsupported } from '../diagnostic.ts';
import type { Arm, Node } from '../program.ts';
import type { Block, Expr, ExprOf, Statement } from '../syntax/tree.ts';
import { typeOf } from './annotations.ts';
import { checkAs, coerce, knownHint, Merge } from './coercion.ts';
import { type Breakable, type Context, demandKnown } from './context.ts';
import { checkPattern } from './patterns.ts';
import { argsOf, BOOL, isNever, nameOf, NEVER, show, type Type, UNIT, variable } from './type.ts';

const unit = (span: Span): Node => ({ kind: 'list', items: [], type: UNIT, span });

/** Checks code that may be skipped, and tells whether it never finishes. */
function branch<T>(cx: Context, check: () => T): [result: T, diverges: boolean] {
  const before = cx.diverges;
  cx.diverges = false;
  const outcome: [T, boolean] = [check(), cx.diverges];
  cx.diverges = before;
  return outcome;
}

function breakable<T>(
  cx: Context,
  kind: Breakable['kind'],
  name: string | undefined,
  type: Type,
  check: (it: Breakable) => T,
): T {
  const target = { label: Symbol(name), name, kind, type, hasBreak: false };
  cx.breakables.push(target);
  const result = check(target);
  cx.breakables.pop();
  return result;
}

function checkStatement(cx: Context, statement: Statement): Node {
  if (statement.kind === 'expression') {
    if (!statement.semicolon) return checkAs(cx, statement.value, UNIT);
    const node = cx.check(statement.value);
    cx.solver.requireSized(node.type, node.span);
    return node;
  }
  const { otherwise: fallback, span } = statement;
  const declared = statement.type ? typeOf(cx.names, statement.type) : variable();
  const value = statement.value && checkAs(cx, statement.value, declared);
  const pattern = checkPattern(cx, statement.pattern, declared);
  const [otherwise] = branch(cx, () => fallback && cx.check(fallback));
  if (otherwise && !isNever(otherwise.type)) {
    fail('mismatch', otherwise.span, { expected: '!', found: show(otherwise.type) });
  }
  return { kind: 'let', pattern, value, otherwise, type: UNIT, span };
}

function refuseEmptyEnd(block: Block, wanted: Type): never {
  const last = block.statements.at(-1);
  const hasSpareSemicolon = last?.kind === 'expression' && last.semicolon;
  const end = { from: block.span.to - 1, to: block.span.to };
  const span = hasSpareSemicolon ? last.value.span : end;
  const note = hasSpareSemicolon ? 'dropSemicolon' : undefined;
  fail('missingValue', span, { expected: show(wanted) }, { note });
}

function checkPlainBlock(cx: Context, block: Block, hint?: Type): Node & { kind: 'block' } {
  const { span } = block;
  const merge = new Merge(cx, hint);
  const [[statements, tail], diverges] = branch(
    cx,
    () =>
      [
        block.statements.map((statement) => checkStatement(cx, statement)),
        block.tail && merge.add(cx.check(block.tail, hint)),
      ] as const,
  );
  if (!tail && !diverges) {
    const wanted = knownHint(hint);
    if (wanted && !cx.solver.unify(wanted, UNIT)) refuseEmptyEnd(block, wanted);
    merge.add(unit(span));
  }
  cx.diverges ||= diverges;
  return { kind: 'block', statements, tail, type: merge.type, span };
}

export function checkBlock(cx: Context, block: Block, hint?: Type): Node {
  if (!block.label) return checkPlainBlock(cx, block, hint);
  return breakable(cx, 'block', block.label, knownHint(hint) ?? variable(), ({ label, type }) => {
    const [tail] = branch(cx, () => coerce(cx, checkPlainBlock(cx, block, type), type));
    return { kind: 'block', label, statements: [], tail, type, span: block.span };
  });
}

/** `if`, or the `match` that an `if let` amounts to, from functions that check its branches. */
function conditional(
  cx: Context,
  test: Expr,
  span: Span,
  merge: Merge,
  branches: [() => Node, () => Node],
): Node {
  const subject = test.kind === 'let' ? cx.check(test.value) : checkAs(cx, test, BOOL);
  const pattern = test.kind === 'let' && checkPattern(cx, test.pattern, subject.type);
  const [[yes, yesDiverges], [no, noDiverges]] = branches.map((check) =>
    branch(cx, () => merge.add(check())),
  );
  cx.diverges ||= yesDiverges && noDiverges;
  const { type } = merge;
  if (!pattern) return { kind: 'if', condition: subject, yes, no, type, span };
  const arms: Arm[] = [
    { pattern, body: yes },
    { pattern: { kind: 'wild', type: subject.type, span }, body: no },
  ];
  return { kind: 'match', subject, arms, type, span };
}

export function checkIf(cx: Context, expr: ExprOf<'if'>, hint?: Type): Node {
  const wanted = knownHint(hint);
  const merge = new Merge(cx, wanted);
  const absent = (): Node => {
    const needed = isNever(merge.type) ? wanted : merge.type;
    if (needed && !cx.solver.unify(needed, UNIT))
      fail('missingElse', expr.condition.span, { expected: show(needed) });
    return unit(expr.span);
  };
  const branches: [() => Node, () => Node] = [
    () => cx.check(expr.yes, wanted),
    () => (expr.no ? cx.check(expr.no, wanted) : absent()),
  ];
  return conditional(cx, expr.condition, expr.span, merge, branches);
}

export function checkMatch(cx: Context, expr: ExprOf<'match'>, hint?: Type): Node {
  const subject = cx.check(expr.subject);
  if (isNever(subject.type)) unsupported(subject.span);
  const patterns = expr.arms.map(({ pattern }) => checkPattern(cx, pattern, subject.type));
  const merge = new Merge(cx, hint);
  const checked = expr.arms.map(({ guard: test, body }, index): [Arm, boolean] => {
    const [guard] = branch(cx, () => test && checkAs(cx, test, BOOL));
    const [node, diverges] = branch(cx, () => merge.add(cx.check(body, knownHint(hint))));
    return [{ pattern: patterns[index], guard, body: node }, diverges];
  });
  cx.diverges ||= checked.every(([, diverges]) => diverges);
  return {
    kind: 'match',
    subject,
    arms: checked.map(([arm]) => arm),
    type: merge.type,
    span: expr.span,
  };
}

export function checkLoop(cx: Context, expr: ExprOf<'loop'>, hint?: Type): Node {
  const { condition, span } = expr;
  const type = condition ? UNIT : (knownHint(hint) ?? variable());
  return breakable(cx, condition ? 'while' : 'loop', expr.label, type, (target) => {
    const { label } = target;
    target.inCondition = true;
    const round = (): Node => {
      target.inCondition = false;
      return checkAs(cx, expr.body, UNIT);
    };
    const leave = (): Node => ({ kind: 'break', label, type: NEVER, span });
    const [body] = branch(cx, () =>
      condition ? conditional(cx, condition, span, new Merge(cx), [round, leave]) : round(),
    );
    return { kind: 'loop', label, body, type: condition || target.hasBreak ? type : NEVER, span };
  });
}

export function checkFor(cx: Context, expr: ExprOf<'for'>): Node {
  const source = cx.check(expr.source);
  const item = variable();
  cx.solver.require(
    { self: source.type, trait: 'IntoIterator', args: [], output: item },
    source.span,
  );
  const pattern = checkPattern(cx, expr.pattern, item);
  return breakable(cx, 'while', expr.label, UNIT, ({ label }) => {
    const [body] = branch(cx, () => checkAs(cx, expr.body, UNIT));
    return { kind: 'for', label, pattern, source, body, type: UNIT, span: expr.span };
  });
}

export function checkJump(cx: Context, expr: ExprOf<'break' | 'continue' | 'return'>): Node {
  const { kind, span } = expr;
  const carried = (type: Type): Node | undefined => {
    if (expr.value) return checkAs(cx, expr.value, type);
    if (cx.solver.unify(type, UNIT)) return undefined;
    const code = kind === 'return' ? 'E0069' : 'E0308';
    return fail('missingValue', span, { expected: show(type) }, { code });
  };
  if (kind === 'return') return { kind, value: carried(cx.result), type: NEVER, span };
  const target = cx.breakables.findLast(({ name }) => !expr.label || name === expr.label);
  if (!target) {
    const code = expr.label ? 'E0426' : cx.inClosure ? 'E0267' : 'E0268';
    fail('jumpOutsideLoop', span, { keyword: kind }, { code });
  }
  if (target.inCondition && !expr.label)
    fail('jumpOutsideLoop', span, { keyword: kind }, { code: 'E0590' });
  if (target.kind === 'block' && (!expr.label || kind === 'continue')) unsupported(span);
  if (kind === 'continue') return { kind, label: target.label, type: NEVER, span };
  if (expr.value && target.kind === 'while') fail('breakWithValue', span);
  target.hasBreak = true;
  return { kind, label: target.label, value: carried(target.type), type: NEVER, span };
}

export function checkTry(cx: Context, expr: ExprOf<'try'>): Node {
  const { span } = expr;
  const operand = cx.check(expr.operand);
  const { result } = cx;
  demandKnown(cx, operand.type, span);
  const refuse = (): never =>
    fail('badTry', span, { type: show(operand.type), result: show(result) });
  if (!/^(Option|Result)$/.test(nameOf(operand.type))) refuse();
  cx.deferred.push(() => {
    if (nameOf(result) !== nameOf(operand.type)) refuse();
    if (nameOf(result) === 'Result') unsupported(span);
  });
  return { kind: 'try', operand, type: argsOf(operand.type)[0], span };
}
