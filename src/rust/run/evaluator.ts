import type { Span } from '../diagnostic.ts';
import { LIMITS } from '../limits.ts';
import {
  type Definition,
  type Node,
  type NodeOf,
  type Pattern,
  subpatternsOf,
} from '../program.ts';
import type { Call } from '../std/table.ts';
import { integerKind } from '../types/integers.ts';
import { isFnTrait } from '../types/solver.ts';
import { argsOf, callableOf, isInteger, isScalar, nameOf } from '../types/type.ts';
import { isEndless } from './endless.ts';
import { formatted } from './format.ts';
import { halt, Halt } from './halt.ts';
import { catchJump, Jump } from './jumps.ts';
import { type Frame, matches } from './matching.ts';
import { Meter } from './meter.ts';
import {
  arithmetic,
  cast,
  compare,
  COMPARISONS,
  elementOf,
  roundedAgain,
  unary,
} from './operators.ts';
import { itemsOf, Range, sequenceOf } from './sequences.ts';
import {
  cellOf,
  dereferenced,
  NONE,
  NOTHING,
  partPlace,
  partsOf,
  Place,
  type Routine,
  sectionPlace,
  type Value,
  Variant,
} from './values.ts';

/** How many ordinary steps take about as long as a throw. */
const JUMP_STEPS = 40;

/** Likewise for setting up a call into std. */
const NATIVE_STEPS = 3;

const CONSTANTS = new WeakMap<Definition, Value>();

/** Runs a checked program on one input, within the limits. */
export class Machine {
  readonly meter: Meter;
  /** Called with each value that is compared with another or that bounds a range. */
  onCompare?: (value: Value) => void;
  private readonly calls: { definition: Definition; args: Value[]; changes: number }[] = [];
  private at?: Span;

  constructor(steps?: number) {
    this.meter = new Meter(steps);
  }

  /** Gives a `Halt` where Rust would panic, or where a limit is met. */
  run(code: Definition | Node, args: Value[] = []): Value | Halt {
    try {
      return 'kind' in code ? this.evaluate(code, new Map()) : this.call(code, args);
    } catch (thrown) {
      if (!(thrown instanceof Halt)) throw thrown;
      thrown.span = this.at;
      return thrown;
    }
  }

  private call(definition: Definition, args: Value[]): Value {
    const { calls } = this;
    const { changes } = this.meter;
    this.meter.scan(calls);
    const isRepeat = calls.some(
      (it) =>
        it.definition === definition &&
        it.changes === changes &&
        it.args.every((arg, i) => Object.is(arg, args[i])),
    );
    if (isRepeat) halt('endlessRecursion');
    if (calls.push({ definition, args, changes }) > LIMITS.callDepth) halt('tooManyCalls');
    const result = this.enter(definition, args, new Map());
    calls.pop();
    return result;
  }

  private enter(
    { params, body }: Pick<Definition, 'params' | 'body'>,
    args: Value[],
    frame: Frame,
  ): Value {
    params.forEach((pattern, index) => this.test(pattern, this.cell(args[index]), frame));
    const caller = this.at;
    const result = body
      ? catchJump('return', undefined, () => this.evaluate(body, frame))
      : NOTHING;
    this.at = caller;
    return result;
  }

  private cell(value: Value): Place {
    return cellOf(value, this.meter);
  }

  private constant(definition: Definition): Value {
    const value = CONSTANTS.get(definition) ?? this.call(definition, []);
    CONSTANTS.set(definition, value);
    return value;
  }

  private evaluate(node: Node, frame: Frame): Value {
    this.meter.spend();
    const value = (inner: Node): Value => this.evaluate(inner, frame);
    switch (node.kind) {
      case 'literal':
        return typeof node.value === 'number'
          ? roundedAgain(this.markAt(node, node.value), node.type)
          : node.value;
      case 'constant':
        return this.constant(node.definition);
      case 'function':
        return (...args) => this.call(node.definition, args);
      case 'native':
        return this.native(node);
      case 'variant':
        return callableOf(node.type)
          ? (field) => new Variant(node.index, field)
          : new Variant(node.index);
      case 'local':
      case 'deref':
      case 'field':
      case 'index':
        return this.place(node, frame).get();
      case 'borrow':
        return node.mutable ? this.place(node.operand, frame) : value(node.operand);
      case 'unary':
        return unary(node.operator, this.markAt(node, value(node.operand)), node.type);
      case 'cast':
        return cast(this.markAt(node, value(node.operand)), node.operand.type, node.type);
      case 'try':
        return partsOf(value(node.operand))[0] ?? this.jump(new Jump('return', undefined, NONE));
      case 'binary':
        return this.binary(node, frame);
      case 'assign':
        return this.assign(node, frame);
      case 'list':
        return node.items.map(value);
      case 'repeat': {
        const [item, count] = this.markAt(node, [value(node.item), value(node.count)]);
        this.meter.allocate(count as bigint);
        return Array<Value>(Number(count)).fill(item);
      }
      case 'range': {
        const [bound] = argsOf(node.type);
        const [low, high] = [node.low, node.high].map((end) => end && this.compared(value(end)));
        const largest = bound && isInteger(bound) ? integerKind(bound).max : 0n;
        return new Range(low, high, node.inclusive, largest);
      }
      case 'call':
        return (value(node.callee) as Routine)(...this.markAt(node, node.args.map(value)));
      case 'closure': {
        this.meter.spend(frame.size);
        const captured = new Map(frame);
        for (const local of node.copied)
          captured.set(local, this.cell(frame.get(local)?.get() ?? NOTHING));
        return (...args) => this.enter(node, args, captured);
      }
      case 'block':
        return node.label
          ? catchJump('break', node.label, () => this.block(node, frame))
          : this.block(node, frame);
      case 'let':
        return this.declare(node, frame);
      case 'if':
        return value(value(node.condition) ? node.yes : node.no);
      case 'match': {
        const subject = this.place(node.subject, frame);
        const arm = node.arms.find(({ pattern, guard }) =>
          this.test(pattern, subject, frame, guard),
        );
        return arm ? value(arm.body) : halt('unsupported');
      }
      case 'loop':
        return catchJump('break', node.label, () => this.loop(node, frame));
      case 'for':
        return catchJump('break', node.label, () => this.forEach(node, frame));
      case 'break':
      case 'continue':
      case 'return':
        return this.jump(new Jump(node.kind, node.label, node.value ? value(node.value) : NOTHING));
      case 'format':
        return this.format(node, this.markAt(node, node.args.map(value)));
      case 'panic':
        return halt('panic', this.markAt(node, value(node.message)) as string);
    }
  }

  /** Returns the evaluated operands. A halt from here on is reported at `node`. */
  private markAt<T>(node: Node, operands: T): T {
    this.at = node.span;
    return operands;
  }

  private compared(value: Value): Value {
    this.onCompare?.(value);
    return value;
  }

  private jump(jump: Jump): never {
    this.meter.spend(JUMP_STEPS);
    throw jump;
  }

  private place(node: Node, frame: Frame): Place {
    if (node.kind === 'local') return frame.get(node.local) ?? halt('unsupported');
    if (node.kind === 'field')
      return partPlace(this.place(node.operand, frame), node.index, this.meter);
    if (node.kind === 'deref') {
      const pointer = this.place(node.operand, frame);
      return nameOf(node.operand.type) === '&mut' ? (pointer.get() as Place) : pointer;
    }
    if (node.kind !== 'index') return this.cell(this.evaluate(node, frame));
    const [whole, index] = this.markAt(node, [
      this.place(node.operand, frame),
      this.evaluate(node.index, frame),
    ] as const);
    const element = elementOf(whole.get(), index, this.meter) ?? halt('outOfBounds');
    if (!(index instanceof Range)) return partPlace(whole, Number(index), this.meter);
    if (typeof element === 'string')
      return new Place(
        () => element,
        () => halt('unsupported'),
      );
    const from = Number(index.low ?? 0n);
    return sectionPlace(whole, from, from + partsOf(element).length, this.meter);
  }

  private native({ native, instance, type }: NodeOf<'native'>): Routine {
    const result = callableOf(type)?.result ?? type;
    const call: Call = { meter: this.meter, type: (generic) => instance.get(generic), result };
    this.meter.spend(NATIVE_STEPS);
    const run = native.run as (...args: (Value | Call)[]) => Value;
    // A `&mut` to a closure can be called like the closure itself.
    const isCalled = native.params.map((param) =>
      native.where.some(({ self, trait }) => isFnTrait(trait) && nameOf(self) === nameOf(param)),
    );
    return (...given) => {
      const args = given.map((arg, index) => (isCalled[index] ? dereferenced(arg) : arg));
      for (const arg of args) {
        if (typeof arg === 'string') this.meter.scan(arg);
        this.compared(this.meter.sized(arg));
      }
      return this.meter.sized(run(...args, call));
    };
  }

  private binary(node: NodeOf<'binary'>, frame: Frame): Value {
    const { operator } = node;
    const left = this.evaluate(node.left, frame);
    if (operator === '&&') return left && this.evaluate(node.right, frame);
    if (operator === '||') return left || this.evaluate(node.right, frame);
    const right = this.markAt(node, this.evaluate(node.right, frame));
    const holds = COMPARISONS[operator];
    if (holds) return holds(compare(this.compared(left), this.compared(right), this.meter));
    return this.meter.sized(arithmetic(operator, left, right, node.left.type));
  }

  private assign(node: NodeOf<'assign'>, frame: Frame): Value {
    const { left, right } = node;
    const operator = node.operator.slice(0, -1);
    // Unless both sides are primitive, `a += b` is a method call, which takes `a` first.
    const isCall = operator && !(isScalar(left.type) && isScalar(right.type));
    const receiver = isCall ? this.place(left, frame) : undefined;
    const value = this.evaluate(right, frame);
    const place = this.markAt(node, receiver ?? this.place(left, frame));
    place.set(
      operator ? this.meter.sized(arithmetic(operator, place.get(), value, left.type)) : value,
    );
    return NOTHING;
  }

  private test(pattern: Pattern, subject: Place, frame: Frame, guard?: Node): boolean {
    // Most patterns are a plain name, which needs no matcher.
    if (pattern.kind === 'bind' && pattern.mode === 'move' && !pattern.inner && !guard) {
      frame.set(pattern.local, this.cell(subject.get()));
      return true;
    }
    return matches(
      [[pattern, subject]],
      {
        meter: this.meter,
        bound: (node) => this.compared(this.evaluate(node, frame)),
        bind: (local, value) => frame.set(local, this.cell(value)),
      },
      guard && (() => this.evaluate(guard, frame) === true),
    );
  }

  private declare({ pattern, value, otherwise }: NodeOf<'let'>, frame: Frame): Value {
    if (!value) {
      for (const part of subpatternsOf(pattern))
        if (part.kind === 'bind') frame.set(part.local, this.cell(NOTHING));
    } else if (!this.test(pattern, this.place(value, frame), frame) && otherwise)
      this.evaluate(otherwise, frame);
    return NOTHING;
  }

  private block({ statements, tail }: NodeOf<'block'>, frame: Frame): Value {
    for (const statement of statements) this.evaluate(statement, frame);
    return tail ? this.evaluate(tail, frame) : NOTHING;
  }

  private loop(node: NodeOf<'loop'>, frame: Frame): never {
    for (;;) {
      const { changes } = this.meter;
      catchJump('continue', node.label, () => this.evaluate(node.body, frame));
      if (this.markAt(node, changes === this.meter.changes) || isEndless(node)) halt('endlessLoop');
    }
  }

  private forEach(node: NodeOf<'for'>, frame: Frame): Value {
    const source = sequenceOf(this.evaluate(node.source, frame), this.meter);
    for (const item of itemsOf(source, this.meter)) {
      this.test(node.pattern, this.cell(item), frame);
      this.markAt(
        node,
        catchJump('continue', node.label, () => this.evaluate(node.body, frame)),
      );
    }
    return NOTHING;
  }

  private format({ pieces, args }: NodeOf<'format'>, values: Value[]): string {
    return pieces.reduce<string>((text, piece) => {
      if (typeof piece === 'string') return text + piece;
      const { argument, spec } = piece;
      return this.meter.sized(
        text + formatted(values[argument], args[argument].type, spec, this.meter),
      );
    }, '');
  }
}
