import { TICKS_PER_SECOND } from './controls.ts';
import { between, slotOf, type Slot } from './fields.ts';
import type { PieceOf } from './mechanics/index.ts';
import type { Layer, Surroundings } from './mechanics/mechanic.ts';
import { valueCountOf, type Parameter } from './signature.ts';
import { cellAt, type Code, type Tables } from './tables.ts';

/** One argument as it stands, on each side of the snapshot's boundary. */
class Argument {
  readonly param: Parameter;
  readonly count: number;
  readonly recordedSlots: Slot[] = [];
  readonly fixedSlots: Slot[] = [];
  /** In ticks for a clock. A signal is read afresh before each use, so no slot keeps it. */
  readonly counted = { pale: 0, yellow: 0 };
  readonly #from: Extract<Parameter, { from: string }>['from'] | 'signal';
  readonly #scale: number;

  constructor(param: Parameter) {
    const from = 'signal' in param ? 'signal' : param.from;
    this.param = param;
    this.count = valueCountOf(param);
    this.#from = from;
    this.#scale = from === 'signal' || from === 'rewinds' ? 1 : TICKS_PER_SECOND;
    const field = between(0, this.count * this.#scale - 1, this.#scale);
    if (from === 'clock' || from === 'paleClock') {
      this.recordedSlots.push(slotOf(this.counted, 'pale', field));
    }
    if (from !== 'signal' && from !== 'paleClock') {
      this.fixedSlots.push(slotOf(this.counted, 'yellow', field));
    }
  }

  valueFor(caller: Layer): number {
    const isPale = this.#from === 'paleClock' || (this.#from === 'clock' && caller === 'recorded');
    return ((isPale ? this.counted.pale : this.counted.yellow) / this.#scale) | 0;
  }

  tick(isRewinding: boolean): void {
    if (this.#scale === 1) return;
    if (!isRewinding) this.counted.pale = this.#after(this.counted.pale);
    this.counted.yellow = this.#after(this.counted.yellow);
  }

  countRewind(): void {
    if (this.#from === 'rewinds') this.counted.yellow = this.#after(this.counted.yellow);
  }

  #after(value: number): number {
    if ('wraps' in this.param && this.param.wraps) return (value + 1) % (this.count * this.#scale);
    return Math.min(value + 1, (this.count - 1) * this.#scale);
  }
}

/** A function terminal's code as it runs: its table, and the arguments that choose a row. */
export class Program {
  readonly terminal: PieceOf<'function'>;
  readonly args: readonly Argument[];
  readonly #tables: Tables;
  readonly #starter: Code;

  constructor(terminal: PieceOf<'function'>, tables: Tables) {
    const { params, table, starter } = terminal.spec;
    this.terminal = terminal;
    this.args = params.map((param) => new Argument(param));
    this.#tables = tables;
    this.#starter = { table, body: starter };
  }

  get code(): Code {
    return this.#tables.codeOf(this.terminal.state.table) ?? this.#starter;
  }

  rowFor(caller: Layer): number {
    let row = 0;
    for (const arg of this.args) row = row * arg.count + arg.valueFor(caller);
    return row;
  }

  resultAt(row: number): number {
    return cellAt(this.code.table, row);
  }

  /** Puts new code in, and starts its clocks and its count of rewinds from 0. */
  load(code: Code): void {
    this.terminal.state.table = this.#tables.store(this.terminal.spec.name, code);
    for (const { counted, param } of this.args) {
      if ('from' in param) counted.pale = counted.yellow = 0;
    }
  }

  tick(isRewinding: boolean): void {
    for (const arg of this.args) arg.tick(isRewinding);
  }

  countRewind(): void {
    for (const arg of this.args) arg.countRewind();
  }

  readSignals(world: Surroundings): void {
    for (const { counted, param } of this.args) {
      if ('signal' in param) counted.yellow = Number(world.holds(param.signal));
    }
  }
}
