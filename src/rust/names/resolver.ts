import { fail, unsupported } from '../diagnostic.ts';
import type { Definition, Local } from '../program.ts';
import type {
  Block,
  Expr,
  Item,
  Name,
  NamePattern,
  Param,
  Path,
  Pattern,
  Segment,
  TypeSyntax,
} from '../syntax/tree.ts';
import { STD_ENUMS, variable } from '../types/type.ts';
import { declareItems, resolvePath } from './paths.ts';
import { type Namespace, prelude, Scope, type Target } from './scope.ts';

/** What every name in the program stands for. */
export interface Names {
  /** Every function and constant, outermost first. */
  definitions: Definition[];
  targets: Map<Path | NamePattern, Target>;
  /** The scope round each member's name, which decides the traits that it may come from. */
  scopes: Map<Name, Scope>;
}

type Bindings = Map<string, Local>;

/** A static, or a variant with fields, is neither a pattern by itself nor a name to be reused. */
function isValuePattern(target: Target): boolean {
  if (target.kind === 'variant')
    return !STD_ENUMS.get(target.owner.name)?.variants[target.index].fields.length;
  return (
    target.kind === 'definition' &&
    target.definition.item.kind === 'const' &&
    !target.definition.item.isStatic
  );
}

class Resolver implements Names {
  readonly definitions: Definition[] = [];
  readonly targets = new Map<Path | NamePattern, Target>();
  readonly scopes = new Map<Name, Scope>();

  items(items: Item[], parent: Scope): [Scope, (from: Scope) => void] {
    const [scope, definitions] = declareItems(items, parent);
    this.definitions.push(...definitions);
    const bodies = (from: Scope): void => {
      for (const { item } of definitions) {
        const inner = new Scope(from, item.kind);
        if (item.kind === 'function') this.callable(item, inner);
        else {
          this.type(item.type, inner);
          this.expression(item.value, inner);
        }
      }
    };
    return [scope, bodies];
  }

  private callable(
    callable: { params: Param[]; result?: TypeSyntax; body: Expr },
    scope: Scope,
  ): void {
    for (const { type } of callable.params) this.type(type, scope);
    this.type(callable.result, scope);
    const patterns = callable.params.map(({ pattern }) => pattern);
    this.expression(callable.body, this.bind(patterns, scope));
  }

  private path(path: Path, namespace: Namespace, scope: Scope): Target {
    this.type(path.qualifier, scope);
    for (const segment of path.segments) this.member(segment, scope);
    const target = resolvePath(path, namespace, scope);
    this.targets.set(path, target);
    return target;
  }

  private member(name: Segment, scope: Scope): void {
    this.scopes.set(name, scope);
    for (const arg of name.typeArgs ?? []) this.type(arg, scope);
  }

  private type(type: TypeSyntax | undefined, scope: Scope): void {
    if (type?.kind === 'named') this.path(type.path, 'type', scope);
    if (type?.kind === 'reference') this.type(type.target, scope);
    if (type?.kind === 'tuple') for (const item of type.items) this.type(item, scope);
    if (type?.kind === 'slice' || type?.kind === 'array') this.type(type.item, scope);
    if (type?.kind === 'array') this.expression(type.length, new Scope(scope, 'const'));
  }

  /** The scope in which the variables of these patterns are visible. */
  private bind(patterns: Pattern[], outer: Scope): Scope {
    const bound: Bindings = new Map();
    for (const pattern of patterns) this.pattern(pattern, outer, bound, new Map());
    const scope = new Scope(outer);
    for (const [name, local] of bound) scope.define(name, { kind: 'local', local });
    return scope;
  }

  /** Alternatives of an or-pattern bind the same variables, which `shared` remembers. */
  private pattern(pattern: Pattern, scope: Scope, bound: Bindings, shared: Bindings): void {
    const visit = (inner: Pattern, into = bound): void => this.pattern(inner, scope, into, shared);
    const constant = (value?: Expr): void => {
      if (value?.kind !== 'path' || this.path(value.path, 'value', scope).kind !== 'local') return;
      fail('localInPattern', value.span, { name: value.path.segments[0].text });
    };
    switch (pattern.kind) {
      case 'name':
        this.name(pattern, scope, bound, shared);
        return pattern.inner && visit(pattern.inner);
      case 'value':
        return constant(pattern.value);
      case 'range':
        return [pattern.low, pattern.high].forEach(constant);
      case 'reference':
        return visit(pattern.inner);
      case 'or': {
        const sets = pattern.items.map((item) => {
          const own = new Map(bound);
          visit(item, own);
          return own;
        });
        for (const [name, local] of sets.flatMap((set) => [...set])) {
          if (sets.some((set) => !set.has(name)))
            fail('unevenAlternatives', pattern.span, { name });
          bound.set(name, local);
        }
        return;
      }
      case 'variant':
        if (
          !scope.find(pattern.path.segments[0].text, 'value') &&
          pattern.path.segments.length === 1
        ) {
          fail('notAPattern', pattern.path.span, {}, { code: 'E0531' });
        }
        this.path(pattern.path, 'value', scope);
        return pattern.items.forEach((item) => visit(item));
      case 'tuple':
      case 'slice':
        return pattern.items.forEach((item) => visit(item));
      default:
        return;
    }
  }

  /** A lone name is a constant or a variant if one is in scope, and a new variable otherwise. */
  private name(pattern: NamePattern, scope: Scope, bound: Bindings, shared: Bindings): void {
    const { text: name, span } = pattern.name;
    const found = scope.find(name, 'value');
    const isConst = found?.kind === 'definition' && found.definition.item.kind === 'const';
    if (/^(self|Self|crate|super)$/.test(name)) unsupported(span);
    if (found && (found.kind === 'variant' || isConst)) {
      if (pattern.byRef || pattern.mutable || pattern.inner || !isValuePattern(found))
        fail('notAPattern', span, {}, { code: 'E0530' });
      this.targets.set(pattern, found);
      return;
    }
    if (bound.has(name)) fail('boundTwice', span, { name });
    const mutable = pattern.mutable && !pattern.byRef;
    const local = shared.get(name) ?? { name, mutable, type: variable(), span };
    if (local.mutable !== mutable) unsupported(span);
    bound.set(name, local);
    shared.set(name, local);
    this.targets.set(pattern, { kind: 'local', local });
  }

  private block(block: Block, outer: Scope): void {
    const [itemScope, resolveBodies] = this.items(block.items, outer);
    let scope = itemScope;
    for (const statement of block.statements) {
      this.expression(statement.value, scope);
      if (statement.kind !== 'let') continue;
      this.type(statement.type, scope);
      this.expression(statement.otherwise, scope);
      scope = this.bind([statement.pattern], scope);
    }
    // An item may use none of the block's variables, but naming one deserves a better error.
    const withVariables = new Scope(itemScope);
    for (const [name, target] of block.items.length > 0 ? scope.visible(itemScope) : []) {
      if (target.kind === 'local' && !itemScope.find(name, 'value'))
        withVariables.define(name, target);
    }
    resolveBodies(withVariables);
    this.expression(block.tail, scope);
  }

  private condition(condition: Expr | undefined, scope: Scope): Scope {
    const isLet = condition?.kind === 'let';
    this.expression(isLet ? condition.value : condition, scope);
    return isLet ? this.bind([condition.pattern], scope) : scope;
  }

  private expression(expr: Expr | undefined, scope: Scope): void {
    const visit = (...inner: (Expr | undefined)[]): void => {
      for (const child of inner) this.expression(child, scope);
    };
    switch (expr?.kind) {
      case 'path':
        return void this.path(expr.path, 'value', scope);
      case 'block':
        return this.block(expr, scope);
      case 'cast':
        visit(expr.operand);
        return this.type(expr.type, scope);
      case 'field':
      case 'unary':
      case 'borrow':
      case 'try':
        return visit(expr.operand);
      case 'binary':
      case 'assign':
        return visit(expr.left, expr.right);
      case 'range':
        return visit(expr.low, expr.high);
      case 'tuple':
      case 'array':
        return visit(...expr.items);
      case 'repeat':
        visit(expr.item);
        return this.expression(expr.count, new Scope(scope, 'const'));
      case 'vec':
        return expr.contents.kind === 'repeat'
          ? visit(expr.contents.item, expr.contents.count)
          : visit(expr.contents);
      case 'call':
        return visit(expr.callee, ...expr.args);
      case 'method':
        this.member(expr.name, scope);
        return visit(expr.receiver, ...expr.args);
      case 'index':
        return visit(expr.operand, expr.index);
      case 'closure':
        return this.callable(expr, scope);
      case 'if':
        this.expression(expr.yes, this.condition(expr.condition, scope));
        return visit(expr.no);
      case 'loop':
        return this.expression(expr.body, this.condition(expr.condition, scope));
      case 'for':
        visit(expr.source);
        return this.expression(expr.body, this.bind([expr.pattern], scope));
      case 'match':
        visit(expr.subject);
        for (const { pattern, guard, body } of expr.arms) {
          const inner = this.bind([pattern], scope);
          this.expression(guard, inner);
          this.expression(body, inner);
        }
        return;
      case 'break':
      case 'return':
        return visit(expr.value);
      case 'format':
        return visit(...expr.args);
      case 'panic':
        return visit(expr.message);
      default:
        return;
    }
  }
}

export function resolve(items: Item[]): Names {
  const resolver = new Resolver();
  const [scope, resolveBodies] = resolver.items(items, prelude());
  resolveBodies(scope);
  return resolver;
}
