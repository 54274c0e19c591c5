import { footprint } from './arrays.ts';

const MOST_GUESSES = 1024;
/** At most one word in so many bytes is guessed. */
const BYTES_PER_GUESS = 128;
/** With more than one surprise in so many bytes, searching for each costs more than a scan. */
const BYTES_PER_SURPRISE = 4096;

/** The start, low half and high half of each change that waits for its turn. */
const held = new Int32Array(3 * MOST_GUESSES);

export interface WordSink {
  /** `low` and `high` are the XOR of the word's halves, each with its first byte lowest. */
  addWord(start: number, low: number, high: number): void;
}

/**
 * Guesses that the words which changed in the last frame will change in the next. Those are looked
 * at first and the surprises afterwards, so it also puts the two back in order for a sink.
 */
export class Guess implements WordSink {
  /** Where each guessed word starts, in order. */
  readonly starts: Int32Array;
  count = 0;
  private readonly mostSurprises: number;
  private surprises = 0;
  private heldFrom = 0;
  private heldTo = 0;
  /** Unset while the guessed words are being looked at. */
  private sink: WordSink | undefined;

  constructor(stateLength: number) {
    this.starts = new Int32Array(Math.min(MOST_GUESSES, Math.ceil(stateLength / BYTES_PER_GUESS)));
    this.mostSurprises = 1 + stateLength / BYTES_PER_SURPRISE;
  }

  get retainedBytes(): number {
    return footprint(this.starts);
  }

  /** Whether the last frame had few surprises. */
  get wasGood(): boolean {
    return this.surprises <= this.mostSurprises;
  }

  /** The changes that come next are of guessed words. */
  begin(): void {
    this.sink = undefined;
    this.heldFrom = this.heldTo = 0;
  }

  /** The changes that come next are surprises. */
  passTo(sink: WordSink): void {
    this.sink = sink;
    this.count = this.surprises = 0;
  }

  addWord(start: number, low: number, high: number): void {
    if (this.sink) {
      this.release(start);
      this.pass(start, low, high);
      this.surprises++;
    } else {
      held[this.heldTo++] = start;
      held[this.heldTo++] = low;
      held[this.heldTo++] = high;
    }
  }

  /** Passes on the held changes that start before a place. */
  release(before: number): void {
    let at = this.heldFrom;
    for (; at < this.heldTo && held[at] < before; at += 3) {
      this.pass(held[at], held[at + 1], held[at + 2]);
    }
    this.heldFrom = at;
  }

  private pass(start: number, low: number, high: number): void {
    this.sink!.addWord(start, low, high);
    if (this.count < this.starts.length) this.starts[this.count++] = start;
  }
}
