// Turns a typed body into a graph of what it does to each variable, in the order in which it does it.
import { isPromotable } from '../constants.ts';
import { fail, type Span, unsupported } from '../diagnostic.ts';
import {
  childrenOf,
  type Label,
  type Local,
  type Node,
  type NodeOf,
  type Pattern,
  subpatternsOf,
} from '../program.ts';
import {
  callableOf,
  isNever,
  isScalar,
  isUnsized,
  named,
  nameOf,
  reference,
  show,
  type Type,
} from '../types/type.ts';
import { capturesOf, type ClosureKind, isCopy, kindOf, outerUses } from './closures.ts';
import { Graph, type Point } from './graph.ts';
import { derefOf, type Place, projected, whole } from './places.ts';
import type { Declared, Regions } from './regions.ts';

/** What all the bodies of a function and its closures share. */
export interface Shared {
  regions: Regions;
  bodies: Body[];
  closureKinds: Map<unknown, ClosureKind>;
}

/** The variables and temporaries that end together. */
type Scope = Local[];

interface Exit {
  after: Point;
  again?: Point;
  depth: number;
  result: Local;
}

export class Body {
  readonly graph = new Graph();
  /** Stands for the caller, which gets the result. */
  readonly result: Local;
  readonly params: Local[];
  readonly closure?: NodeOf<'closure'>;
  private readonly shared: Shared;
  private readonly scopes: Scope[] = [];
  private readonly exits = new Map<Label | undefined, Exit>();
  /** Where temporaries end: with the statement, or the branch, that makes them. */
  private temporaries: Scope = [];

  constructor(shared: Shared, params: Pattern[], body: Node, closure?: NodeOf<'closure'>) {
    this.shared = shared;
    this.closure = closure;
    this.result = this.temporary(body);
    this.params = params.map((param) => this.temporary(param));

    this.scoped(() => {
      params.forEach((param, index) => this.bind(param, whole(this.params[index])));
      this.branchInto(this.result, body);
    });
  }

  private temporary({ type, span }: { type: Type; span: Span }): Local {
    const local = { name: '', mutable: true, type, span };
    this.graph.locals.add(local);
    this.graph.emit('bind', whole(local), span);
    return local;
  }

  private endScopes(depth: number): void {
    for (const local of this.scopes.slice(depth).flat().reverse())
      this.graph.emit('end', whole(local), local.span);
  }

  private scoped<T>(action: (scope: Scope) => T): T {
    const depth = this.scopes.push([]) - 1;
    const result = action(this.scopes[depth]);
    this.endScopes(depth);
    this.scopes.pop();
    return result;
  }

  private statement(action: () => void): void {
    const outer = this.temporaries;
    this.scoped((scope) => {
      this.temporaries = scope;
      action();
    });
    this.temporaries = outer;
  }

  private use(local: Local): void {
    this.graph.emit('read', whole(local), local.span);
  }

  /** The new holder of a borrow is bound before the old one's last use, so that no gap opens. */
  private fill(target: Local, value: Local): void {
    this.graph.emit('bind', whole(target), value.span);
    this.use(value);
    this.shared.regions.copy(whole(value), target);
  }

  private branchInto(target: Local, node: Node, extend?: Scope): void {
    this.statement(() => this.fill(target, this.value(node, extend)));
  }

  /** `extend` is the block of a `let`, which keeps the temporary of `let x = &temporary()` alive. */
  private place(node: Node, extend?: Scope): Place {
    if (node.kind === 'local') return whole(node.local);
    if (node.kind === 'deref')
      return projected(this.place(node.operand, extend), derefOf(node.operand.type), node.type);
    if (node.kind === 'field')
      return projected(
        this.place(node.operand, extend),
        { kind: 'field', index: node.index },
        node.type,
      );
    if (node.kind === 'index') {
      const base = this.place(node.operand, extend);
      this.use(this.value(node.index));
      return projected(base, { kind: 'element' }, node.type);
    }
    const local = this.value(node, extend);
    (extend ?? this.temporaries).push(local);
    return whole(local);
  }

  private take(place: Place, span: Span, into?: Local): Local {
    if (isUnsized(place.type)) fail('unsized', span, { type: show(place.type) });
    const result = this.temporary({ type: place.type, span });
    this.graph.emit(isCopy(place.type, this.shared.regions) ? 'read' : 'move', place, span, {
      into,
    });
    this.shared.regions.copy(place, result);
    return result;
  }

  private borrow(place: Place, mutable: boolean, span: Span, isCapture = false): Local {
    const result = this.temporary({ type: reference(place.type, mutable), span });
    this.graph.emit(mutable ? 'borrowMut' : 'borrow', place, span, { result, isCapture });
    this.shared.regions.borrow(place, result, mutable);
    return result;
  }

  /** A new value that holds the given ones. */
  private assembled(node: Node, parts: Local[]): Local {
    const result = this.temporary(node);
    for (const part of parts) this.use(part);
    for (const part of parts) this.shared.regions.store(part, result, true);
    return result;
  }

  private value(node: Node, extend?: Scope): Local {
    const result = this.compute(node, extend);
    if (isNever(node.type)) this.graph.jump();
    return result;
  }

  private compute(node: Node, extend?: Scope): Local {
    switch (node.kind) {
      case 'local':
      case 'deref':
      case 'field':
      case 'index':
        return this.take(this.place(node), node.span);
      case 'borrow':
        if (isPromotable(node)) return this.temporary(node);
        return this.borrow(this.place(node.operand, extend), node.mutable, node.span);
      case 'cast':
        return isScalar(node.type)
          ? this.assembled(node, [this.value(node.operand)])
          : this.value(node.operand, extend);
      case 'list':
      case 'format':
        return this.assembled(
          node,
          childrenOf(node).map((part) =>
            this.value(part, /^(Vec|String)$/.test(nameOf(node.type)) ? undefined : extend),
          ),
        );
      case 'call':
        return this.call(node, extend);
      case 'closure':
        return this.capture(node);
      case 'assign':
        return this.assign(node);
      case 'block':
        return this.block(node, extend);
      case 'if':
        this.statement(() => this.use(this.value(node.condition)));
        return this.either(node, [node.yes, node.no], extend);
      case 'match':
        return this.match(node, extend);
      case 'loop':
      case 'for':
        return this.loop(node);
      case 'break':
      case 'continue':
      case 'return':
        return this.jump(node);
      case 'try': {
        const operand = whole(this.value(node.operand));
        return this.take(projected(operand, { kind: 'field', index: 0 }, node.type), node.span);
      }
      default:
        if (node.kind === 'binary' && /^(&&|\|\|)$/.test(node.operator)) {
          this.statement(() => this.use(this.value(node.left)));
          return this.either(node, [node.right, undefined]);
        }
        return this.assembled(
          node,
          childrenOf(node).map((part) => this.value(part)),
        );
    }
  }

  private either(node: Node, branches: (Node | undefined)[], extend?: Scope): Local {
    const { graph } = this;
    const [result, start, after] = [this.temporary(node), graph.junction(), graph.junction()];
    graph.jump(start);
    for (const branch of branches) {
      graph.resume(start);
      if (branch) this.branchInto(result, branch, extend);
      graph.jump(after);
    }
    graph.resume(after);
    return result;
  }

  private call(node: NodeOf<'call'>, extend?: Scope): Local {
    const { callee, args } = node;
    if (callee.kind === 'variant')
      return this.assembled(
        node,
        args.map((arg) => this.value(arg, extend)),
      );
    const isDirect = callee.kind === 'native' || callee.kind === 'function';
    const isCow = callee.kind === 'native' && callee.native.name === 'Borrowed';
    const self = isDirect ? [] : [this.callee(callee)];
    // `v.push(v.len())` is allowed: the receiver counts as shared until the arguments are done.
    const [first] = args;
    const reserved =
      first?.kind === 'borrow' && first.twoPhase ? this.place(first.operand) : undefined;
    const values = args.map((arg) =>
      reserved && arg === first
        ? this.borrow(reserved, false, arg.span)
        : this.value(arg, isCow ? extend : undefined),
    );
    if (reserved) {
      this.use(values[0]);
      values[0] = this.borrow(reserved, true, first.span);
    }
    const result = this.temporary(node);
    for (const value of [...self, ...values]) this.use(value);
    this.shared.regions.call(declarationOf(node), [...self, ...values], result);
    return result;
  }

  private callee(node: Node): Local {
    const kind = this.shared.closureKinds.get(callableOf(node.type)) ?? 'Fn';
    return kind === 'FnOnce'
      ? this.value(node)
      : this.borrow(this.place(node), kind === 'FnMut', node.span);
  }

  private capture(node: NodeOf<'closure'>): Local {
    const { regions, closureKinds } = this.shared;
    const { type, span } = node;
    const body = new Body(this.shared, node.params, node.body, node);
    this.shared.bodies.push(body);
    const uses = outerUses(body.graph);
    const [captures, kind] = [capturesOf(node, uses), kindOf(uses)];
    const held = captures.map(({ place, by }) =>
      by === 'value' ? this.take(place, span) : this.borrow(place, by === 'borrowMut', span, true),
    );
    node.copied = captures
      .filter(({ by, place }) => by === 'value' && (node.moves || place.path.length === 0))
      .map(({ place }) => place.local);
    regions.captures.set(
      callableOf(type),
      held.map((it) => it.type),
    );
    closureKinds.set(callableOf(type), kind);
    const demanded = callableOf(type)?.demanded ?? new Set();
    const moved = uses.find(({ action }) => action === 'move');
    if (moved && (demanded.has('FnMut') || demanded.has('Fn'))) {
      fail('moveOutOfBorrow', moved.span, { type: show(moved.place.type) });
    }
    if ((demanded.has('Fn') && kind !== 'Fn') || (demanded.has('Copy') && !isCopy(type, regions)))
      unsupported(span);
    return this.assembled(node, held);
  }

  private assign(node: NodeOf<'assign'>): Local {
    const { operator, left, right, span } = node;
    const value = this.value(right);
    const place = this.place(left);
    const isBuiltIn = isScalar(left.type) && isScalar(right.type);
    if (operator !== '=' && !isBuiltIn)
      return this.assembled(node, [this.borrow(place, true, left.span), value]);
    if (operator !== '=') this.graph.emit('read', place, span);
    this.graph.emit('write', place, span);
    this.use(value);
    if (place.path.length === 0) this.shared.regions.copy(whole(value), place.local);
    else this.shared.regions.store(value, place.local, false);
    return this.temporary(node);
  }

  private declare(pattern: Pattern, scope: Scope): void {
    for (const part of subpatternsOf(pattern)) {
      if (part.kind !== 'bind' || scope.includes(part.local)) continue;
      // Such a value uses its borrow again when it is dropped, which the graph does not show.
      if (/Drain/.test(show(part.local.type))) unsupported(part.span);
      scope.push(part.local);
      this.graph.locals.add(part.local);
      this.graph.emit('declare', whole(part.local), part.span);
    }
  }

  private bind(
    pattern: Pattern,
    subject: Place,
    scope = this.scopes[this.scopes.length - 1],
  ): void {
    this.declare(pattern, scope);
    this.destructure(pattern, subject, true);
  }

  /** Before a guard has passed, a binding only looks at its value. It is moved afterwards. */
  private destructure(pattern: Pattern, subject: Place, moves: boolean): void {
    const { graph } = this;
    const part = (inner: Pattern, index: number): void =>
      this.destructure(inner, projected(subject, { kind: 'field', index }, inner.type), moves);
    const isTest =
      pattern.kind === 'range' || (pattern.kind === 'parts' && pattern.variant !== undefined);
    if (isTest) graph.emit('read', subject, pattern.span);
    if (pattern.kind === 'parts') pattern.parts.forEach(part);
    if (pattern.kind === 'deref')
      this.destructure(
        pattern.inner,
        projected(subject, derefOf(pattern.type), pattern.inner.type),
        moves,
      );
    if (pattern.kind === 'slice') {
      if (nameOf(pattern.type) === '[]') graph.emit('read', subject, pattern.span);
      else if (!isCopy(pattern.type, this.shared.regions)) unsupported(pattern.span);
      [...pattern.before, ...(pattern.rest ? [pattern.rest] : []), ...pattern.after].forEach(part);
    }
    if (pattern.kind === 'or') {
      const [start, after] = [graph.junction(), graph.junction()];
      graph.jump(start);
      for (const option of pattern.options) {
        graph.resume(start);
        this.destructure(option, subject, moves);
        graph.jump(after);
      }
      graph.resume(after);
    }
    if (pattern.kind !== 'bind') return;
    const { local, mode, inner, span } = pattern;
    if (inner) this.destructure(inner, subject, moves);
    if (mode !== 'move') this.fill(local, this.borrow(subject, mode === '&mut' && moves, span));
    else if (moves) this.fill(local, this.take(subject, span, local));
    else {
      graph.emit('read', subject, span);
      graph.emit('bind', whole(local), span);
    }
  }

  private let({ pattern, value, otherwise }: NodeOf<'let'>, scope: Scope): void {
    const { graph } = this;
    if (!value) return this.declare(pattern, scope);
    const subject = this.place(value, scope);
    if (otherwise) {
      const matched = graph.junction();
      graph.fork(matched);
      this.value(otherwise);
      graph.resume(matched);
    }
    // A move is reported where its value is named, rather than at the pattern.
    this.bind(pattern.kind === 'bind' ? { ...pattern, span: value.span } : pattern, subject, scope);
  }

  private block(node: NodeOf<'block'>, extend?: Scope): Local {
    return this.breakable(node, undefined, (result) =>
      this.scoped((scope) => {
        for (const statement of node.statements) {
          this.statement(() =>
            statement.kind === 'let' ? this.let(statement, scope) : this.use(this.value(statement)),
          );
        }
        if (node.tail) this.fill(result, this.value(node.tail, extend));
      }),
    );
  }

  private match(node: NodeOf<'match'>, extend?: Scope): Local {
    const { graph } = this;
    const subject = this.place(node.subject);
    if (subject.path.length === 0) graph.emit('read', subject, node.subject.span);
    const [result, after] = [this.temporary(node), graph.junction()];
    for (const { pattern, guard, body } of node.arms) {
      const nextArm = graph.junction();
      graph.fork(nextArm);
      this.scoped((scope) => {
        this.declare(pattern, scope);
        if (guard) {
          this.destructure(pattern, subject, false);
          this.guard(guard);
          graph.fork(nextArm);
        }
        this.destructure(pattern, subject, true);
        this.branchInto(result, body, extend);
      });
      graph.jump(after);
      graph.resume(nextArm);
    }
    graph.resume(after);
    return result;
  }

  /** What a guard may move or change has rules of its own, which the subset leaves alone. */
  private guard(guard: Node): void {
    const { events, locals } = this.graph;
    const [first, before] = [events.length, new Set(locals)];
    this.statement(() => this.use(this.value(guard)));
    const isOuter = (local: Local): boolean => before.has(local) || !locals.has(local);
    const change = events
      .slice(first)
      .find(({ action, place }) => /^(move|write|borrowMut)$/.test(action) && isOuter(place.local));
    if (change) unsupported(change.span);
  }

  private breakable(
    node: NodeOf<'block' | 'loop' | 'for'>,
    again: Point | undefined,
    action: (result: Local, after: Point) => void,
  ): Local {
    const exit = {
      after: this.graph.junction(),
      again,
      depth: this.scopes.length,
      result: this.temporary(node),
    };
    if (node.label) this.exits.set(node.label, exit);
    action(exit.result, exit.after);
    this.graph.arrive(exit.after);
    return exit.result;
  }

  private loop(node: NodeOf<'loop' | 'for'>): Local {
    const { graph } = this;
    const source = node.kind === 'for' ? this.value(node.source) : undefined;
    const again = graph.junction();
    return this.breakable(node, again, (_, after) => {
      graph.arrive(again);
      this.statement(() => {
        if (source && node.kind === 'for') {
          this.use(source);
          graph.fork(after);
          const item = this.temporary(node.pattern);
          this.shared.regions.call({ params: [named('I')], result: named('T') }, [source], item);
          this.bind(node.pattern, whole(item));
        }
        this.value(node.body);
      });
      graph.jump(again);
    });
  }

  private jump(node: NodeOf<'break' | 'continue' | 'return'>): Local {
    const exit = this.exits.get(node.label);
    if (node.value) this.fill(exit?.result ?? this.result, this.value(node.value));
    this.endScopes(exit?.depth ?? 0);
    this.graph.jump(node.kind === 'continue' ? exit?.again : exit?.after);
    return this.temporary(node);
  }
}

/** Of a closure or a function in a variable, no more is assumed than that anything may come back. */
function declarationOf({ callee, args }: NodeOf<'call'>): Declared {
  const declared =
    callee.kind === 'native'
      ? callee.native
      : callee.kind === 'function' && callableOf(callee.type);
  return (
    declared || {
      params: [reference(named('F')), ...args.map(() => named('A'))],
      result: named('R'),
    }
  );
}
