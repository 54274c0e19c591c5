import { fail, type Span, unsupported } from '../diagnostic.ts';
import type { Local, Node, NodeOf, Pattern } from '../program.ts';
import { type Callable, isUnsized, reference, show, type Type } from '../types/type.ts';
import { isCopy } from './copies.ts';
import { type Event, Graph } from './graph.ts';
import { type Place, whole } from './places.ts';
import type { Regions } from './regions.ts';

export type ClosureKind = 'Fn' | 'FnMut' | 'FnOnce';

/** What all the bodies of a function and its closures share. */
export interface Shared {
  regions: Regions;
  bodies: Builder[];
  closureKinds: Map<Callable | undefined, ClosureKind>;
  /** Some `move` closure changes what it has captured. */
  hasStatefulClosure?: boolean;
}

/** The variables and temporaries that end together. */
export type Scope = Local[];

/** The graph of one function or closure as it is built, and the operations that add to it. */
export class Builder {
  readonly graph: Graph;
  /** Stands for the caller, which gets the result. */
  readonly result: Local;
  readonly params: Local[];
  readonly closure?: NodeOf<'closure'>;
  readonly shared: Shared;
  readonly scopes: Scope[] = [];
  /** Where temporaries end: with the statement, or the branch, that makes them. */
  protected temporaries: Scope = [];

  constructor(shared: Shared, params: Pattern[], body: Node, closure?: NodeOf<'closure'>) {
    this.graph = new Graph(shared.regions.spend);
    this.shared = shared;
    this.closure = closure;
    this.result = this.temporary(body);
    this.params = params.map((param) => this.temporary(param));
  }

  temporary({ type, span }: { type: Type; span: Span }): Local {
    const local = { name: '', mutable: true, type, span };
    this.graph.locals.add(local);
    this.graph.emit('bind', whole(local), span);
    return local;
  }

  endScopes(depth: number): void {
    for (const local of this.scopes.slice(depth).flat().reverse())
      this.graph.emit('end', whole(local), local.span);
  }

  scoped<T>(action: (scope: Scope) => T): T {
    const depth = this.scopes.push([]) - 1;
    const result = action(this.scopes[depth]);
    this.endScopes(depth);
    this.scopes.pop();
    return result;
  }

  statement(action: () => void): void {
    const outer = this.temporaries;
    this.scoped((scope) => {
      this.temporaries = scope;
      action();
    });
    this.temporaries = outer;
  }

  use(local: Local): void {
    this.graph.emit('read', whole(local), local.span);
  }

  /** The new holder of a borrow is bound before the old one's last use, so that no gap opens. */
  fill(target: Local, value: Local): void {
    this.graph.emit('bind', whole(target), value.span);
    this.use(value);
    this.shared.regions.copy(whole(value), target);
  }

  take(place: Place, span: Span, into?: Local): Local {
    if (isUnsized(place.type)) fail('unsized', span, { type: show(place.type) });
    const result = this.temporary({ type: place.type, span });
    const copies = isCopy(place.type, this.shared.regions);
    // The evaluator could not give each copy of such a closure a state of its own.
    if (
      copies &&
      this.shared.hasStatefulClosure &&
      place.local.name &&
      /closure/.test(show(place.type))
    )
      unsupported(span);
    this.graph.emit(copies ? 'read' : 'move', place, span, { into });
    this.shared.regions.copy(place, result);
    return result;
  }

  borrow(place: Place, mutable: boolean, span: Span, details: Partial<Event> = {}): Local {
    const result = this.temporary({ type: reference(place.type, mutable), span });
    this.graph.emit(mutable ? 'borrowMut' : 'borrow', place, span, { result, ...details });
    this.shared.regions.borrow(place, result, mutable);
    return result;
  }

  /** A new value that holds the given ones. */
  assembled(node: Node, parts: Local[]): Local {
    const result = this.temporary(node);
    for (const part of parts) this.use(part);
    for (const part of parts) this.shared.regions.store(part, result, true);
    return result;
  }
}
