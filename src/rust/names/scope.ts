import { fail, type Span, unsupported } from '../diagnostic.ts';
import type { Definition, Local } from '../program.ts';
import { type Native, nativesNamed } from '../std/library.ts';
import { MODULES, PRELUDE_TRAITS, PRELUDE_TYPES, TYPE_ARITY } from '../std/paths.ts';
import type { Name } from '../syntax/tree.ts';
import { type EnumType, INTEGERS, STD_ENUMS } from '../types/type.ts';

export type TypeTarget = { kind: 'type'; name: string; declared?: EnumType };

/** What a name or a path stands for. */
export type Target =
  | TypeTarget
  | { kind: 'local'; local: Local }
  | { kind: 'definition'; definition: Definition }
  | { kind: 'variant'; owner: TypeTarget; index: number }
  | { kind: 'native'; native: Native }
  | { kind: 'trait' | 'module'; name: string }
  /** Something of a type or a trait, which only the type checker can look up. */
  | { kind: 'member'; owner?: Target; name: Name };

export type Namespace = 'value' | 'type';

export const namespaceOf = ({ kind }: Target): Namespace =>
  kind === 'type' || kind === 'trait' || kind === 'module' ? 'type' : 'value';

export function variantsOf(owner: Target): [string, Target][] {
  if (owner.kind !== 'type') return [];
  const { variants = [] } = owner.declared ?? STD_ENUMS.get(owner.name) ?? {};
  return variants.map(({ name }, index) => [name, { kind: 'variant', owner, index }]);
}

/** What `owner::name` is. */
export function memberOf(owner: Target, name: Name): Target {
  const { text } = name;
  if (owner.kind !== 'module') {
    return new Map(variantsOf(owner)).get(text) ?? { kind: 'member', owner, name };
  }
  if (owner.name === 'std') {
    return MODULES.has(text) || INTEGERS.includes(text)
      ? { kind: 'module', name: text }
      : unsupported(name.span);
  }
  if (INTEGERS.includes(owner.name) && /^(MIN|MAX)$/.test(text)) {
    return { kind: 'member', owner: { kind: 'type', name: owner.name }, name };
  }
  if (MODULES.get(owner.name)?.includes(text)) {
    return { kind: TYPE_ARITY.has(text) ? 'type' : 'trait', name: text };
  }
  const native = nativesNamed(text).find(({ module }) => module === owner.name);
  return native ? { kind: 'native', native } : unsupported(name.span);
}

const keyOf = (name: string, namespace: Namespace): string => `${namespace} ${name}`;

export class Scope {
  readonly parent?: Scope;
  /** An item starts here, and it cannot see the variables outside. */
  readonly barrier?: 'function' | 'const';
  private readonly names = new Map<string, Target>();

  constructor(parent?: Scope, barrier?: Scope['barrier']) {
    this.parent = parent;
    this.barrier = barrier;
  }

  own(name: string, namespace: Namespace): Target | undefined {
    return this.names.get(keyOf(name, namespace));
  }

  define(name: string, target: Target): void {
    this.names.set(keyOf(name, namespaceOf(target)), target);
  }

  /** With a span, it refuses a variable that lies behind a barrier. */
  find(name: string, namespace: Namespace, span?: Span): Target | undefined {
    const key = keyOf(name, namespace);
    let target = this.names.get(key);
    let { barrier } = this;
    for (let scope = this.parent; scope && !target; scope = scope.parent) {
      target = scope.names.get(key);
      if (target?.kind === 'local' && barrier && span) {
        fail(barrier === 'const' ? 'localInConstant' : 'localInItem', span, { name });
      }
      barrier ??= scope.barrier;
    }
    return target;
  }

  /** Every name in scope, or those from within `outer` only. */
  visible(outer?: Scope): [name: string, target: Target][] {
    return this.chain(outer).flatMap(({ names }) =>
      [...names].map(([key, target]): [string, Target] => [key.split(' ')[1], target]),
    );
  }

  /** The scope of the file's own items. Beyond it lie only its glob imports and the prelude. */
  file(): Scope {
    return this.chain().at(-3) ?? this;
  }

  hasTrait(trait: string): boolean {
    const imports = (target: Target): boolean => target.kind === 'trait' && target.name === trait;
    return PRELUDE_TRAITS.includes(trait) || this.visible().some(([, target]) => imports(target));
  }

  private chain(outer?: Scope): Scope[] {
    const scopes: Scope[] = this === outer ? [] : [this];
    for (const { parent } of scopes) if (parent && parent !== outer) scopes.push(parent);
    return scopes;
  }
}

export function prelude(): Scope {
  const scope = new Scope();
  const native = (name: string): Target => ({ kind: 'native', native: nativesNamed(name)[0] });
  for (const name of PRELUDE_TYPES) scope.define(name, { kind: 'type', name });
  for (const name of PRELUDE_TRAITS) scope.define(name, { kind: 'trait', name });
  for (const name of ['Option', 'Result']) {
    for (const [variant, target] of variantsOf({ kind: 'type', name }))
      scope.define(variant, target);
  }
  scope.define('std', { kind: 'module', name: 'std' });
  scope.define('core', { kind: 'module', name: 'std' });
  scope.define('drop', native('drop'));
  scope.define('debug!', native('debug'));
  return scope;
}
