import { fail, type Span, unsupported } from '../diagnostic.ts';
import { LIMITS } from '../limits.ts';
import type { Node, Pattern, PatternOf } from '../program.ts';
import type { Expr, NamePattern, Pattern as Syntax } from '../syntax/tree.ts';
import { demand, mismatch } from './coercion.ts';
import type { Context } from './context.ts';
import { valueOf } from './members.ts';
import {
  argsOf,
  arrayOf,
  callableOf,
  enumOf,
  isReference,
  isScalar,
  isUnknown,
  lengthOf,
  named,
  nameOf,
  reference,
  show,
  type Type,
  variable,
} from './type.ts';

/** How a plain name binds. Matching through a reference makes it bind by reference. */
type Mode = PatternOf<'bind'>['mode'];

const isRest = (item: Syntax): boolean =>
  item.kind === 'rest' || (item.kind === 'name' && item.inner?.kind === 'rest');

/** Looks through the references in `type`, or all but the last, and then builds the pattern. */
function throughRefs(
  type: Type,
  mode: Mode,
  span: Span,
  build: (type: Type, mode: Mode) => Pattern,
  keepLast = false,
): Pattern {
  const [target] = argsOf(type);
  if (!isReference(type) || (keepLast && !isReference(target))) return build(type, mode);
  const inner = throughRefs(
    target,
    mode === '&' || nameOf(type) === '&' ? '&' : '&mut',
    span,
    build,
    keepLast,
  );
  return { kind: 'deref', inner, type, span };
}

function binding(cx: Context, syntax: NamePattern, type: Type, inherited: Mode): Pattern {
  const { name, byRef, mutable, span } = syntax;
  const target = cx.names.targets.get(syntax);
  if (target?.kind !== 'local') {
    return constant(cx, valueOf(cx, target, { segments: [name], span }), type, inherited);
  }
  const mode = byRef ? (mutable ? '&mut' : '&') : mutable ? 'move' : inherited;
  const { local } = target;
  demand(cx, local.type, mode === 'move' ? type : reference(type, mode === '&mut'), span);
  cx.solver.requireSized(local.type, span);
  const inner =
    syntax.inner && !isRest(syntax) ? checkPattern(cx, syntax.inner, type, inherited) : undefined;
  return { kind: 'bind', local, mode, inner, type, span };
}

function demandConstant(value: Node): Node {
  const isStatic =
    value.kind === 'constant' &&
    'isStatic' in value.definition.item &&
    value.definition.item.isStatic;
  if (callableOf(value.type)) fail('notAPattern', value.span);
  if (isStatic || !(isScalar(value.type) || show(value.type) === '&str')) unsupported(value.span);
  return value;
}

function constant(cx: Context, value: Node, expected: Type, mode: Mode): Pattern {
  const { span } = value;
  const isVariant = value.kind === 'variant' && !callableOf(value.type);
  if (!isVariant) demandConstant(value);
  // Unlike a string literal, a constant of a reference type is not matched through references.
  if (value.kind === 'constant' && isReference(value.type)) demand(cx, expected, value.type, span);
  const build = (type: Type): Pattern => {
    demand(cx, type, value.type, span);
    if (isVariant) return { kind: 'parts', variant: value.index, parts: [], type, span };
    return { kind: 'range', low: value, high: value, inclusive: true, type, span };
  };
  return throughRefs(expected, mode, span, build, isReference(value.type));
}

/** The patterns of a tuple or a variant, with `..` widened to as many `_` as it stands for. */
function parts(cx: Context, items: Syntax[], types: Type[], mode: Mode): Pattern[] | undefined {
  const at = items.findIndex((item) => item.kind === 'rest');
  const missing = types.length - items.length + 1;
  if (at < 0 ? missing !== 1 : missing < 0) return undefined;
  const filler = Array.from({ length: missing }, (): Syntax => ({
    kind: 'wild',
    span: items[at]?.span,
  }));
  const widened = at < 0 ? items : items.toSpliced(at, 1, ...filler);
  return widened.map((item, index) => checkPattern(cx, item, types[index], mode));
}

function tuple(cx: Context, items: Syntax[], span: Span, type: Type, mode: Mode): Pattern {
  const shape = named('()', ...items.map(() => variable()));
  if (isUnknown(type) && items.some(isRest)) fail('needsAnnotation', span);
  if (nameOf(type) !== '()') demand(cx, type, shape, span);
  return {
    kind: 'parts',
    parts: parts(cx, items, argsOf(type), mode) ?? mismatch(type, shape, span),
    type,
    span,
  };
}

function variant(
  cx: Context,
  syntax: Syntax & { kind: 'variant' },
  type: Type,
  mode: Mode,
): Pattern {
  const { path, items, span } = syntax;
  const maker = valueOf(cx, cx.names.targets.get(path), path);
  const callable = callableOf(maker.type);
  if (maker.kind === 'native') unsupported(span);
  if (maker.kind !== 'variant' || !callable) fail('notAPattern', path.span);
  demand(cx, type, callable.result, span);
  const inner = parts(cx, items, callable.params, mode);
  if (!inner) fail('patternShape', span, { type: show(type) }, { code: 'E0023' });
  return { kind: 'parts', variant: maker.index, parts: inner, type, span };
}

function slice(cx: Context, items: Syntax[], span: Span, type: Type, mode: Mode): Pattern {
  if (isUnknown(type)) unsupported(span);
  if (items.length > LIMITS.nesting) unsupported(span, 'tooComplex');
  const refuse = (code: string): never =>
    fail('patternShape', span, { type: show(type) }, { code });
  if (!nameOf(type).startsWith('[')) refuse('E0529');
  const [element] = argsOf(type);
  const at = items.findIndex(isRest);
  const each = (list: Syntax[]): Pattern[] =>
    list.map((item) => {
      // `[a..]` is refused, but `[(a..)]` is not, and the brackets are gone by now.
      if (item.kind === 'range' && !item.high) unsupported(item.span);
      return checkPattern(cx, item, element, mode);
    });
  const spare =
    nameOf(type) === '[;]' ? lengthOf(type) - items.length + (at < 0 ? 0 : 1) : undefined;
  if (spare !== undefined && (at < 0 ? spare !== 0 : spare < 0)) refuse(at < 0 ? 'E0527' : 'E0528');
  if (at < 0) return { kind: 'slice', before: each(items), after: [], type, span };
  const middle = items[at];
  const restType = spare === undefined ? type : arrayOf(element, spare);
  const rest: Pattern =
    middle.kind === 'name'
      ? binding(cx, middle, restType, mode)
      : { kind: 'wild', type: restType, span };
  return {
    kind: 'slice',
    before: each(items.slice(0, at)),
    rest,
    after: each(items.slice(at + 1)),
    type,
    span,
  };
}

function range(cx: Context, syntax: Syntax & { kind: 'range' }, type: Type): Pattern {
  const bound = (expr?: Expr): Node | undefined => {
    if (!expr) return undefined;
    const value = cx.check(expr);
    if (enumOf(value.type) || /^(bool|&)$/.test(nameOf(value.type))) {
      fail('patternShape', syntax.span, { type: show(value.type) }, { code: 'E0029' });
    }
    demand(cx, type, demandConstant(value).type, value.span);
    return value;
  };
  return { ...syntax, low: bound(syntax.low), high: bound(syntax.high), type };
}

export function checkPattern(
  cx: Context,
  syntax: Syntax,
  expected: Type,
  inherited: Mode = 'move',
): Pattern {
  const { span } = syntax;
  cx.solver.solve();
  const peeled = (build: (type: Type, mode: Mode) => Pattern): Pattern =>
    throughRefs(expected, inherited, span, build);
  switch (syntax.kind) {
    case 'wild':
      return { kind: 'wild', type: expected, span };
    case 'rest':
      return fail('expectedPattern', span, { found: '..' });
    case 'name':
      if (isRest(syntax)) fail('expectedPattern', span, { found: '..' });
      return binding(cx, syntax, expected, inherited);
    case 'value':
      return constant(cx, cx.check(syntax.value), expected, inherited);
    case 'reference': {
      const target = variable();
      demand(cx, expected, reference(target, syntax.mutable), span);
      return { kind: 'deref', inner: checkPattern(cx, syntax.inner, target), type: expected, span };
    }
    case 'or': {
      const options = syntax.items.map((item) => checkPattern(cx, item, expected, inherited));
      return { kind: 'or', options, type: expected, span };
    }
    case 'range':
      return peeled((type) => range(cx, syntax, type));
    case 'variant':
      return peeled((type, mode) => variant(cx, syntax, type, mode));
    case 'tuple':
      return peeled((type, mode) => tuple(cx, syntax.items, span, type, mode));
    case 'slice':
      return peeled((type, mode) => slice(cx, syntax.items, span, type, mode));
  }
}
