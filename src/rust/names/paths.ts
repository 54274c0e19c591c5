import { fail, unsupported } from '../diagnostic.ts';
import type { Definition } from '../program.ts';
import { MODULES, TYPE_ARITY, UNMODELLED_NAMES } from '../std/paths.ts';
import { isMacroName } from '../syntax/macros.ts';
import type { Item, Name, Path, UseItem } from '../syntax/tree.ts';
import { variable } from '../types/type.ts';
import { adviceOn } from './advice.ts';
import { memberOf, type Namespace, namespaceOf, Scope, type Target, variantsOf } from './scope.ts';

/** The parts of std that the `core` crate lacks. */
const ALLOCATING = /^(boxed|rc|string|sync|vec|Cow|ToOwned)$/;

function refuseName({ text: name, span }: Name, namespace: Namespace, scope: Scope): never {
  if (namespace === 'value') {
    if (scope.find(name, 'type')) fail('notAValue', span, { name });
    if (isMacroName(name)) fail('macroWithoutBang', span, { name });
  }
  const [params, details] = adviceOn(name, namespace, scope);
  const code = name === 'self' ? 'E0424' : name === 'Self' ? 'E0411' : undefined;
  fail(namespace === 'value' ? 'unknownName' : 'unknownType', span, params, { ...details, code });
}

export function resolvePath(path: Path, namespace: Namespace, scope: Scope): Target {
  const [first, ...rest] = path.segments;
  const { text: name, span } = first;
  if (path.qualifier && rest.length === 0) return { kind: 'member', name: first };
  if (rest.length > 0 && /^(crate|self|super)$/.test(name)) {
    const isOurs =
      name !== 'super' && scope.file().own(rest[0].text, rest.length > 1 ? 'type' : namespace);
    return isOurs
      ? resolvePath({ ...path, segments: rest }, namespace, scope.file())
      : unsupported(path.span);
  }
  if (name === 'core' && rest.some(({ text }) => ALLOCATING.test(text))) unsupported(path.span);
  const start = scope.find(name, rest.length > 0 ? 'type' : namespace, span);
  if (!start && UNMODELLED_NAMES.includes(name)) unsupported(span);
  if (!start && rest.length === 0) refuseName(first, namespace, scope);
  if (!start) fail('unknownPath', span, ...adviceOn(name, 'type', scope));
  return rest.reduce((owner, segment, index) => {
    const { text, span: at, typeArgs } = path.segments[index];
    if (owner.kind === 'module' && typeArgs?.length) {
      fail('typeArguments', at, { name: text, expected: 0 }, { code: 'E0109' });
    }
    return namespaceOf(owner) === 'type' ? memberOf(owner, segment) : unsupported(path.span);
  }, start);
}

function importInto(scope: Scope, globs: Scope, { path, name }: UseItem): void {
  const { text, span } = path.segments[0] ?? unsupported(path.span);
  if (!scope.find(text, 'type') && !(/^(crate|self)$/.test(text) && path.segments.length > 1)) {
    const mayExist =
      path.segments.length === 1 || /^(crate|self|super|[A-Z].*)$/.test(text) || MODULES.has(text);
    if (mayExist) unsupported(path.span);
    fail('unknownPath', span, { name: text }, { code: 'E0432' });
  }
  const target = resolvePath(path, 'type', scope);
  if (target.kind === 'member' && variantsOf(target.owner ?? target).length > 0) {
    fail('unknownPath', target.name.span, { name: target.name.text }, { code: 'E0432' });
  }
  // `use std::i32` and `use std::str` add to the built-in type of that name.
  if (target.kind === 'member' || (target.kind === 'module' && TYPE_ARITY.has(target.name))) {
    unsupported(path.span);
  }
  const imported: [string, Target][] = name
    ? [[name.text === '_' ? `_${span.from}` : name.text, target]]
    : variantsOf(target);
  if (imported.length === 0) unsupported(path.span);
  const into = name ? scope : globs;
  for (const [alias, member] of imported) {
    if (into.own(alias, namespaceOf(member))) unsupported(path.span);
    into.define(alias, member);
  }
}

function targetOf(item: Exclude<Item, UseItem>): Target {
  if (item.kind !== 'enum') {
    return { kind: 'definition', definition: { item, params: [], result: variable() } };
  }
  const { text: name, span } = item.name;
  const variants = item.variants.map(({ text }) => ({ name: text, fields: [] }));
  const isClash = new Set(variants.map((variant) => variant.name)).size < variants.length;
  if (isClash) fail('definedTwice', span, { name });
  // Types are told apart by name, so a name that std may have is not safe.
  if (TYPE_ARITY.has(name) || !/^(?!Infallible)[A-Z]\w\w/.test(name)) unsupported(span);
  return { kind: 'type', name, declared: { name, variants } };
}

/** The scope of a block's items, which are visible from its first line on. */
export function declareItems(items: Item[], parent: Scope): [Scope, Definition[]] {
  if (items.length === 0) return [parent, []];
  const globs = new Scope(parent);
  const scope = new Scope(globs);
  const definitions: Definition[] = [];
  for (const item of items) {
    if (item.kind === 'use') continue;
    const { text: name, span } = item.name;
    const target = targetOf(item);
    if (scope.own(name, namespaceOf(target))) fail('definedTwice', span, { name });
    scope.define(name, target);
    if (target.kind === 'definition') definitions.push(target.definition);
  }
  for (const item of items) if (item.kind === 'use') importInto(scope, globs, item);
  return [scope, definitions];
}
