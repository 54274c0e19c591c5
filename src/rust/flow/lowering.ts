// Turns a typed body into a graph of what it does to each variable, in the order of events.
import { isPromotable } from '../constants.ts';
import { unsupported } from '../diagnostic.ts';
import {
  childrenOf,
  descendantsOf,
  type Label,
  type Local,
  type Node,
  type NodeOf,
  type Pattern,
} from '../program.ts';
import { isLazy } from '../syntax/operators.ts';
import {
  callableOf,
  isNever,
  isReference,
  isScalar,
  named,
  nameOf,
  reference,
  show,
} from '../types/type.ts';
import { bind, declare, destructure } from './bindings.ts';
import { Builder, type Scope, type Shared } from './builder.ts';
import { capture } from './closures.ts';
import type { Point } from './graph.ts';
import { derefOf, isInBuffer, type Place, projected, whole } from './places.ts';
import type { Declared } from './regions.ts';

interface Exit {
  after: Point;
  again?: Point;
  depth: number;
  result: Local;
}

const mayWrite = ({ kind, type }: Node): boolean =>
  kind === 'assign' || /closure|&mut/.test(show(type));

export class Body extends Builder {
  /** The variables that are declared without a value. */
  private readonly unfilled = new Set<Local>();
  private readonly exits = new Map<Label | undefined, Exit>();

  constructor(shared: Shared, params: Pattern[], body: Node, closure?: NodeOf<'closure'>) {
    super(shared, params, body, closure);
    this.scoped(() => {
      params.forEach((param, index) => bind(this, param, whole(this.params[index])));
      this.branchInto(this.result, body);
    });
  }

  private branchInto(target: Local, node: Node, extend?: Scope): void {
    this.statement(() => this.fill(target, this.value(node, extend)));
  }

  /** `extend` is the block of a `let`, which keeps the temporary of `let x = &make()` alive. */
  private place(node: Node, extend?: Scope, mutable = false, isPart = false): Place {
    if (node.kind === 'local') return whole(node.local);
    if (node.kind === 'deref')
      return projected(
        this.place(node.operand, extend, mutable && !isReference(node.operand.type)),
        derefOf(node.operand.type),
        node.type,
      );
    if (node.kind === 'field')
      return projected(
        this.place(node.operand, extend, mutable, true),
        { kind: 'field', index: node.index },
        node.type,
      );
    if (node.kind === 'index') {
      const base = this.place(node.operand, extend, mutable, true);
      const mayMove = base.path.length > (base.local.mutable ? 0 : 1) && !isInBuffer(base);
      // An index that reassigns the pointer being indexed has rules of its own.
      if (mayMove && descendantsOf(node.index).some(mayWrite)) unsupported(node.index.span);
      // Indexing a `Vec` is a call, which borrows it before the index is worked out.
      const held = isInBuffer(base) ? [this.borrow(base, mutable, node.operand.span)] : [];
      for (const operand of [...held, this.value(node.index)]) this.use(operand);
      return projected(base, { kind: 'element' }, node.type);
    }
    const local = this.value(node, isPart && node.kind !== 'borrow' ? undefined : extend);
    (extend ?? this.temporaries).push(local);
    return whole(local);
  }

  private value(node: Node, extend?: Scope): Local {
    const result = this.compute(node, extend);
    if (isNever(node.type)) this.graph.jump();
    return result;
  }

  private values(nodes: Node[], extend?: Scope): Local[] {
    return nodes.map((node) => this.value(node, extend));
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
        return this.borrow(this.place(node.operand, extend, node.mutable), node.mutable, node.span);
      case 'cast':
        return isScalar(node.type)
          ? this.assembled(node, [this.value(node.operand)])
          : this.value(node.operand, extend);
      case 'list':
      case 'format': {
        const isCall = /^(Vec|String)$/.test(nameOf(node.type));
        return this.assembled(node, this.values(childrenOf(node), isCall ? undefined : extend));
      }
      case 'call':
        return this.call(node, extend);
      case 'closure':
        return capture(this, node, new Body(this.shared, node.params, node.body, node));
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
        if (node.kind === 'binary' && isLazy(node.operator)) {
          this.statement(() => this.use(this.value(node.left)));
          return this.either(node, [node.right, undefined]);
        }
        return this.assembled(node, this.values(childrenOf(node)));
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
    if (callee.kind === 'variant') return this.assembled(node, this.values(args, extend));
    const isDirect = callee.kind === 'native' || callee.kind === 'function';
    const isCow = callee.kind === 'native' && callee.native.name === 'Borrowed';
    const self = isDirect ? [] : [this.callee(callee)];
    const [first, ...others] = args;
    const evaluate = (list: Node[]): Local[] => this.values(list, isCow ? extend : undefined);
    const values =
      first?.kind === 'borrow' && first.twoPhase
        ? this.reserving(first.operand, () => evaluate(others))
        : evaluate(args);
    const result = this.temporary(node);
    for (const value of [...self, ...values]) this.use(value);
    this.shared.regions.call(declarationOf(node), [...self, ...values], result);
    return result;
  }

  /** `v.push(v.len())` is allowed: a receiver counts as shared until the arguments are done. */
  private reserving(receiver: Node, evaluate: () => Local[]): Local[] {
    const place = this.place(receiver, undefined, true);
    const reserved = this.borrow(place, isInBuffer(place), receiver.span, { isReservation: true });
    const args = evaluate();
    this.use(reserved);
    return [this.borrow(place, true, receiver.span), ...args];
  }

  private callee(node: Node): Local {
    const kind = this.shared.closureKinds.get(callableOf(node.type)) ?? 'Fn';
    return kind === 'FnOnce'
      ? this.value(node)
      : this.borrow(this.place(node), kind === 'FnMut', node.span);
  }

  private assign(node: NodeOf<'assign'>): Local {
    const { operator, left, right, span } = node;
    if (operator !== '=' && !(isScalar(left.type) && isScalar(right.type))) {
      return this.assembled(
        node,
        this.reserving(left, () => [this.value(right)]),
      );
    }
    const value = this.value(right);
    const place = this.place(left, undefined, true);
    if (operator !== '=') this.graph.emit('read', place, span);
    this.graph.emit('write', place, span);
    this.use(value);
    if (place.path.length === 0) this.shared.regions.copy(whole(value), place.local);
    else this.shared.regions.store(value, place.local, false);
    return this.temporary(node);
  }

  private let({ pattern, value, otherwise }: NodeOf<'let'>, scope: Scope): void {
    const { graph } = this;
    if (!value && pattern.kind === 'bind') this.unfilled.add(pattern.local);
    if (!value) return declare(this, pattern, scope);
    const subject = this.place(value, scope);
    if (otherwise) {
      const matched = graph.junction();
      graph.fork(matched);
      this.value(otherwise);
      graph.resume(matched);
    }
    // A move is reported where its value is named, rather than at the pattern.
    bind(
      this,
      pattern.kind === 'bind' ? { ...pattern, span: value.span } : pattern,
      subject,
      scope,
    );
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
    // Even `_` may not match on what never had a value, although it may on what has been moved.
    if (this.unfilled.has(subject.local)) graph.emit('read', subject, node.subject.span);
    const [result, after] = [this.temporary(node), graph.junction()];
    for (const { pattern, guard, body } of node.arms) {
      const nextArm = graph.junction();
      graph.fork(nextArm);
      this.scoped((scope) => {
        declare(this, pattern, scope);
        if (guard) {
          destructure(this, pattern, subject, false);
          this.guard(guard);
          graph.fork(nextArm);
        }
        destructure(this, pattern, subject, true);
        this.branchInto(result, body, extend);
      });
      graph.jump(after);
      graph.resume(nextArm);
    }
    graph.resume(after);
    return result;
  }

  /** What a guard may move or change has rules of its own, which the subset omits. */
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
          bind(this, node.pattern, whole(item));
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

/** A closure, or a function in a variable, may hand back anything that it holds or is given. */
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
