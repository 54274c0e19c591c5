import { controlsByBits, type Controls } from './controls.ts';
import { between, slotOf, type Field, type Slot } from './fields.ts';

/** The controls that an echo replays, a bit each. */
const TAPED = ['left', 'right', 'jump', 'use'] as const;
const CODES = 1 << TAPED.length;
const CONTROLS_BY_CODE = controlsByBits(TAPED);

/** Longer than any history. */
const LONGEST_STRETCH = 4096;
const SPARE_TAPES = 256;

export const EMPTY_TAPE = 0;
export const TAPE: Field = { ...between(0, 0x3fff_ffff, 0), isTape: true };
export const TAPE_TICKS = between(0, LONGEST_STRETCH, 0);

/**
 * The controls of erased frames, for echoes. A tape is one stretch of equal controls and then
 * another tape, stored once under that content. A rewind meets frames last to first, which is the
 * order that builds one, and a state names a whole tape with one number.
 */
export class Tapes {
  /** Recorded: the controls that led to the present frame. */
  readonly #frame = { code: 0 };
  /** Fixed: the future erased since play last went forward. Its first stretch may still grow. */
  readonly #erased = { code: 0, ticks: 0, rest: EMPTY_TAPE };
  readonly recordedSlots: readonly Slot[] = [slotOf(this.#frame, 'code', between(0, CODES - 1, 0))];
  readonly fixedSlots: readonly Slot[] = [
    slotOf(this.#erased, 'code', between(0, CODES - 1, 0)),
    slotOf(this.#erased, 'ticks', TAPE_TICKS),
    slotOf(this.#erased, 'rest', TAPE),
  ];

  /** For each tape, its first stretch and its rest as one number. The empty tape has none. */
  readonly #contents: number[] = [0];
  readonly #byContent = new Map<number, number>();
  readonly #free: number[] = [];
  #sweepAt = SPARE_TAPES;

  get size(): number {
    return this.#byContent.size;
  }

  get isDueForSweep(): boolean {
    return this.size > this.#sweepAt;
  }

  get hasErased(): boolean {
    return this.#erased.ticks > 0;
  }

  /** Play has gone forward by a tick with these controls. */
  write(controls: Controls): void {
    this.#frame.code =
      Number(controls.left) |
      (Number(controls.right) << 1) |
      (Number(controls.jump) << 2) |
      (Number(controls.use) << 3);
    this.#erased.code = 0;
    this.#erased.ticks = 0;
    this.#erased.rest = EMPTY_TAPE;
  }

  /** The present frame is about to be rewound. */
  erase(): void {
    const erased = this.#erased;
    if (erased.code !== this.#frame.code) {
      erased.rest = this.erasedTape();
      erased.code = this.#frame.code;
      erased.ticks = 0;
    }
    erased.ticks++;
  }

  erasedTape(): number {
    const { code, ticks, rest } = this.#erased;
    if (ticks === 0) return rest;
    const content = (rest * LONGEST_STRETCH + ticks) * CODES + code;
    let tape = this.#byContent.get(content);
    if (tape === undefined) {
      tape = this.#free.pop() ?? this.#contents.length;
      this.#contents[tape] = content;
      this.#byContent.set(content, tape);
    }
    return tape;
  }

  /** Of the first stretch. The empty tape presses nothing. */
  controlsOf(tape: number): Readonly<Controls> {
    return CONTROLS_BY_CODE[(this.#contents[tape] % CODES) | 0];
  }

  /** The length of the first stretch. */
  ticksOf(tape: number): number {
    return ((this.#contents[tape] / CODES) % LONGEST_STRETCH) | 0;
  }

  restOf(tape: number): number {
    return (this.#contents[tape] / CODES / LONGEST_STRETCH) | 0;
  }

  /** Frees every tape that is no part of one of these. */
  sweep(named: Iterable<number>): void {
    const live = new Set([EMPTY_TAPE]);
    for (const start of named) {
      for (let tape = start; !live.has(tape); tape = this.restOf(tape)) live.add(tape);
    }
    for (const [content, tape] of this.#byContent) {
      if (live.has(tape)) continue;
      this.#byContent.delete(content);
      this.#free.push(tape);
    }
    this.#sweepAt = 2 * this.size + SPARE_TAPES;
  }
}
