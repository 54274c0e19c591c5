import { between, type Field } from './fields.ts';

/** A function's result for each row of arguments, the last parameter changing fastest. */
export type Table = readonly number[];

/** A table, and the last body that gave it. Only views read the body. */
export interface Code {
  readonly table: Table;
  readonly body: string;
}

/** Stands for the terminal's own starter, which is in the stage file. */
const STARTER = 0;
export const TABLE: Field = { ...between(0, 0x3fff_ffff), isTable: true };

const SPARE_TABLES = 32;

/** A stage file may leave off the rows that repeat its last. */
export function cellAt(table: Table, row: number): number {
  return table[Math.min(row, table.length - 1)];
}

export function shortestFormOf(table: Table): Table {
  return table.slice(0, table.findLastIndex((cell) => cell !== table.at(-1)) + 2);
}

/** The accepted tables, each stored once under its content. A state names one with a number. */
export class Tables {
  readonly #codes = new Map<number, Code>();
  readonly #byContent = new Map<string, number>();
  #next = STARTER + 1;
  #sweepAt = SPARE_TABLES;

  get size(): number {
    return this.#codes.size;
  }

  get isDueForSweep(): boolean {
    return this.size > this.#sweepAt;
  }

  /** `owner` keeps apart the equal tables of two functions, whose bodies differ. */
  store(owner: string, code: Code): number {
    const content = `${owner} ${code.table.join()}`;
    const number = this.#byContent.get(content) ?? this.#next++;
    this.#byContent.set(content, number);
    this.#codes.set(number, code);
    return number;
  }

  /** Nothing, for `STARTER`. */
  codeOf(number: number): Code | undefined {
    return this.#codes.get(number);
  }

  /** Frees every table but these. */
  sweep(named: Iterable<number>): void {
    const live = new Set(named);
    for (const [content, number] of this.#byContent) {
      if (live.has(number)) continue;
      this.#byContent.delete(content);
      this.#codes.delete(number);
    }
    this.#sweepAt = 2 * this.size + SPARE_TABLES;
  }
}
