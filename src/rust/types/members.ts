// Finds what `value.name(..)`, `Type::name` and a lone name mean, once types are known.
import { fail, type Span, unsupported } from '../diagnostic.ts';
import type { Target, TypeTarget } from '../names/scope.ts';
import { misspelling } from '../names/spelling.ts';
import type { Node } from '../program.ts';
import {
  isConstant,
  ITERATOR_NAMES,
  type Native,
  nativesNamed,
  realNamesOf,
  UNMODELLED_METHODS,
} from '../std/library.ts';
import { Instance } from '../std/notation.ts';
import { DEFAULTS_TO_SELF } from '../std/paths.ts';
import type { Path, Segment } from '../syntax/tree.ts';
import { namedType, typeOf } from './annotations.ts';
import { autoderef, borrowed } from './coercion.ts';
import { type Context, demandKnown } from './context.ts';
import { isFullyListed } from './solver.ts';
import {
  argsOf,
  enumOf,
  fieldsOf,
  isNever,
  isReference,
  isUnsized,
  named,
  nameOf,
  resolved,
  show,
  type Type,
  withoutReferences,
} from './type.ts';

const COMMON_NAMES = ['clone', 'to_string', 'to_owned', 'into_iter', 'into'];

function functionType(params: Type[], result: Type, anyLifetime: boolean[]): Type {
  return { ...named('fn'), callable: { params, result, anyLifetime, demanded: new Set() } };
}

/** Ties a fresh instance to the type that a native belongs to, and to whatever `fit` demands. */
function instantiate(
  cx: Context,
  native: Native,
  fit: (instance: Instance) => boolean,
): Instance | undefined {
  const instance = new Instance();
  if (native.self) cx.solver.unify(instance.get('Self'), instance.type(native.self));
  return fit(instance) && cx.solver.mayHold(...native.needs.map(instance.bound))
    ? instance
    : undefined;
}

function nativeNode(
  cx: Context,
  native: Native,
  instance: Instance,
  name: Segment,
  span: Span,
): Node {
  const { generics, params } = native;
  if (name.typeArgs?.length) {
    const given = name.typeArgs.map((arg) => typeOf(cx.names, arg));
    if (given.length !== generics.length) {
      fail('typeArguments', name.span, { name: name.text, expected: generics.length });
    }
    if (given.some(isUnsized)) unsupported(name.span);
    cx.solver.unifyAll(
      generics.map((generic) => instance.get(generic)),
      given,
    );
  }
  for (const bound of [...native.needs, ...native.where])
    cx.solver.require(instance.bound(bound), name.span);
  const result = instance.type(native.result);
  const type = functionType(params.map(instance.type), result, params.map(isReference));
  const callee: Node = { kind: 'native', native, instance, type, span };
  return isConstant(native) ? { kind: 'call', callee, args: [], type: result, span } : callee;
}

/** The natives that a name may mean here: those of a type come before those of a trait. */
function candidatesFor(cx: Context, name: Segment): [inherent: Native[], traits: Native[]] {
  const natives = nativesNamed(name.text);
  const scope = cx.names.scopes.get(name);
  return [
    natives.filter(({ self }) => self),
    natives.filter(({ trait }) => trait && scope?.hasTrait(trait)),
  ];
}

function pick(
  cx: Context,
  natives: Native[],
  name: Segment,
  fit: (native: Native, instance: Instance) => boolean,
): Node | undefined {
  const attempt = (native: Native): Instance | undefined =>
    instantiate(cx, native, (it) => fit(native, it));
  const fitting = natives.filter((native) => cx.solver.probe(() => attempt(native)));
  if (fitting.length > 1) unsupported(name.span);
  const instance = fitting.length === 1 && attempt(fitting[0]);
  return instance ? nativeNode(cx, fitting[0], instance, name, name.span) : undefined;
}

const isIterator = (cx: Context, self: Type): boolean =>
  cx.solver.mayHold({ self, trait: 'Iterator', args: [] });

/** Whether std has something of this name on the type, which the tables leave out. */
function isUnmodelled(cx: Context, type: Type, name: string): boolean {
  const natives = nativesNamed(name);
  if (UNMODELLED_METHODS.includes(name)) return true;
  if (ITERATOR_NAMES.includes(name) && isIterator(cx, type)) {
    return !natives.some(({ trait }) => trait?.endsWith('Iterator'));
  }
  if (resolved(type).kind === 'variable' || !realNamesOf(type).includes(name)) return false;
  const owns = (self: Type): boolean =>
    cx.solver.probe(() => cx.solver.unify(new Instance().type(self), type));
  return !natives.some(({ self }) => self && owns(self));
}

/** Whether `value.name()` would be a method call of some sort. */
export const hasMethod = (cx: Context, value: Node, name: string): boolean =>
  nativesNamed(name).some(({ trait }) => trait && trait !== 'Iterator') ||
  autoderef(value).some(
    ({ type }) =>
      /^[a-z]/.test(name) &&
      [...realNamesOf(type), ...(isIterator(cx, type) ? ITERATOR_NAMES : [])].includes(name),
  );

function refuseMethod(cx: Context, steps: Node[], name: Segment): never {
  const types = steps.map(({ type }) => type);
  const last = types[types.length - 1];
  if (resolved(last).kind === 'variable' && realNamesOf(last).includes(name.text)) {
    fail('ambiguousNumber', name.span, { name: name.text });
  }
  const [, traits] = candidatesFor(cx, name);
  const isUnsure = ({ trait = '' }: Native): boolean => !isFullyListed(trait, types[0]);
  if (traits.some(isUnsure) && !ITERATOR_NAMES.includes(name.text)) unsupported(name.span);
  const type = show(types[0]);
  if (ITERATOR_NAMES.includes(name.text) && nameOf(last) === '[]') {
    fail('unknownMethod', name.span, { name: name.text, type }, { note: 'useIter' });
  }
  const known = [
    ...COMMON_NAMES,
    ...(isIterator(cx, last) ? ITERATOR_NAMES : types.flatMap(realNamesOf)),
  ];
  const [params, details] = misspelling(name.text, known);
  fail('unknownMethod', name.span, { ...params, type }, details);
}

/** The method that `receiver.name(..)` calls, and the receiver as that method takes it. */
export function findMethod(cx: Context, receiver: Node, name: Segment): [callee: Node, self: Node] {
  cx.solver.solve();
  const steps = autoderef(receiver);
  const last = steps[steps.length - 1];
  demandKnown(cx, last.type, receiver.span);
  if (nameOf(last.type) === '[;]') steps.push({ ...last, type: named('[]', argsOf(last.type)[0]) });
  if (isNever(last.type)) unsupported(name.span);

  const [inherent, traits] = candidatesFor(cx, name).map((list) => list.filter((it) => it.hasSelf));
  for (const step of steps) {
    if (isUnmodelled(cx, withoutReferences(step.type), name.text)) unsupported(name.span);
    const isMutable = nameOf(step.type) === '&mut';
    const byValue = isMutable ? borrowed(autoderef(step)[1], true, true) : step;
    for (const self of [byValue, borrowed(step), borrowed(step, true, true)]) {
      if (isUnsized(self.type)) continue;
      const fit = (native: Native, instance: Instance): boolean =>
        cx.solver.unify(instance.type(native.params[0]), self.type);
      // `{integer}` has the methods of its traits, but not yet those of any one type.
      const isOpen = resolved(withoutReferences(self.type)).kind === 'variable';
      const callee = pick(cx, isOpen ? [] : inherent, name, fit) ?? pick(cx, traits, name, fit);
      if (callee) return [callee, self];
    }
  }
  return refuseMethod(cx, steps, name);
}

function memberOfType(cx: Context, self: Type, name: Segment): Node {
  if (isUnmodelled(cx, self, name.text)) unsupported(name.span);
  const [inherent, traits] = candidatesFor(cx, name);
  const fit = (_: Native, instance: Instance): boolean =>
    cx.solver.unify(instance.get('Self'), self);
  const member = pick(cx, inherent, name, fit) ?? pick(cx, traits, name, fit);
  if (member) return member;
  if (traits.some(({ trait = '' }) => !isFullyListed(trait, self))) unsupported(name.span);
  const variants = enumOf(self)?.variants.map((variant) => variant.name) ?? [];
  const [params, details] = misspelling(name.text, [...variants, ...realNamesOf(self)]);
  return fail('unknownMember', name.span, { ...params, type: show(self) }, details);
}

function memberNode(cx: Context, owner: Target | undefined, path: Path): Node {
  const name = path.segments[path.segments.length - 1];
  const before = path.segments[path.segments.length - 2];
  const self = path.qualifier && typeOf(cx.names, path.qualifier);
  if (self && !owner) {
    return enumOf(self) || nameOf(self) === '_'
      ? unsupported(path.span)
      : memberOfType(cx, self, name);
  }
  if (owner?.kind === 'type' && !self)
    return memberOfType(cx, namedType(cx.names, owner, before, 'body', true), name);
  const native = nativesNamed(name.text).find(
    ({ trait }) => owner?.kind === 'trait' && trait === owner.name,
  );
  if (!native) unsupported(path.span);
  const instance = new Instance();
  if (self) cx.solver.unify(instance.get('Self'), self);
  const args = native.needs[0].args.map(instance.type);
  const written = before.typeArgs?.map((arg) => typeOf(cx.names, arg));
  // `Add::add` leaves the trait's argument to inference, but `<T as Add>::add` takes its default.
  const takesDefault = self && !written && args.length > 0;
  if (takesDefault && !DEFAULTS_TO_SELF.has(native.needs[0].trait)) {
    fail('typeArguments', before.span, { name: before.text, expected: args.length });
  }
  if (!cx.solver.unifyAll(args, takesDefault ? [self] : (written ?? args))) unsupported(path.span);
  return nativeNode(cx, native, instance, name, path.span);
}

function variantNode(
  cx: Context,
  owner: TypeTarget,
  index: number,
  { segments, span }: Path,
): Node {
  const [segment = segments[0], spare] = segments.filter(({ typeArgs }) => typeArgs);
  if (spare)
    fail('typeArguments', spare.span, { name: spare.text, expected: 0 }, { code: 'E0109' });
  const result = namedType(cx.names, owner, segment, 'body', true);
  const fields = fieldsOf(result, index);
  return {
    kind: 'variant',
    index,
    type: fields.length > 0 ? functionType(fields, result, []) : result,
    span,
  };
}

export function valueOf(cx: Context, target: Target | undefined, path: Path): Node {
  const { segments, span } = path;
  const last = segments[segments.length - 1];
  if (target?.kind === 'member') return { ...memberNode(cx, target.owner, path), span };
  if (path.qualifier) unsupported(span);
  if (target?.kind === 'variant') return variantNode(cx, target.owner, target.index, path);
  if (target?.kind === 'native') return nativeNode(cx, target.native, new Instance(), last, span);
  if (last.typeArgs) unsupported(span);
  if (target?.kind === 'local')
    return { kind: 'local', local: target.local, type: target.local.type, span };
  if (target?.kind !== 'definition') fail('notAValue', span, { name: last.text });
  const { definition } = target;
  const { item, result } = definition;
  if (item.kind === 'const') return { kind: 'constant', definition, type: result, span };
  const params = item.params.map(({ type }) => typeOf(cx.names, type, 'function'));
  return {
    kind: 'function',
    definition,
    type: functionType(params, result, params.map(isReference)),
    span,
  };
}
