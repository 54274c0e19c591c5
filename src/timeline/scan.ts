import { footprint } from './arrays.ts';
import { Guess, type WordSink } from './guess.ts';
import { NativeSearch } from './native-search.ts';

const WORD_BYTES = 8;

/** Covers every word of the largest snapshot. */
const INDEX_MASK = 0xff_ffff;
/** Up to this length, copying a state costs less than making a view of its words. */
export const SHORT_STATE_BYTES = 128;
/** From this length, a native comparison saves more than its call costs. */
const LONG_STATE_BYTES = 4096;
/** What V8 spends on the objects of a guess and a native search. */
const SHORTCUT_OBJECT_BYTES = 300;

const shortBytes = new Uint8Array(SHORT_STATE_BYTES);
const shortWords = new BigInt64Array(shortBytes.buffer);
/** A word stored here is read back in halves, so that no BigInt is ever made. */
const xorWord = new BigInt64Array(1);
const xorBytes = new Uint8Array(xorWord.buffer);
const xorHalves = new DataView(xorWord.buffer);

/** A copy of a state's bytes, with a lasting view of their whole words. */
export class Mirror {
  readonly bytes: Uint8Array;
  private readonly words: BigInt64Array;
  private readonly shortcut: { guess: Guess; search: NativeSearch } | undefined;

  constructor(bytes: Uint8Array) {
    this.bytes = new Uint8Array(bytes);
    this.words = wholeWords(this.bytes);
    const search = bytes.length >= LONG_STATE_BYTES ? NativeSearch.over(this.bytes) : undefined;
    this.shortcut = search && { guess: new Guess(bytes.length), search };
  }

  get retainedBytes(): number {
    const { bytes, shortcut } = this;
    return footprint(bytes) + (shortcut ? SHORTCUT_OBJECT_BYTES + shortcut.guess.retainedBytes : 0);
  }

  /** Becomes `next`, which has the same length, and reports each word that changes, in order. */
  follow(next: Uint8Array, sink: WordSink): void {
    const { bytes, shortcut } = this;
    const tail = this.words.length * WORD_BYTES;
    if (shortcut) this.followByGuess(next, shortcut.guess, shortcut.search, sink);
    else this.scan(wordsOf(next), 0, tail, sink);

    let changes = 0;
    xorWord[0] = 0n;
    for (let at = tail; at < bytes.length; at++) {
      changes |= xorBytes[at - tail] = bytes[at] ^ next[at];
      bytes[at] = next[at];
    }
    if (changes !== 0) report(tail, sink);
  }

  /** Once the guessed words are up to date, most of the state is equal and need not be scanned. */
  private followByGuess(
    next: Uint8Array,
    guess: Guess,
    search: NativeSearch,
    sink: WordSink,
  ): void {
    const { words } = this;
    const nextWords = wordsOf(next);
    const { wasGood, starts, count } = guess;
    guess.begin();
    for (let at = 0; at < count; at++) {
      const word = starts[at] >> 3;
      if (words[word] !== nextWords[word]) this.take(nextWords, word, guess);
    }
    guess.passTo(sink);
    if (!wasGood) this.scan(nextWords, 0, next.length, guess);
    else for (const [from, to] of search.unequalParts(next)) this.scan(nextWords, from, to, guess);
    guess.release(next.length);
  }

  /** Follows the whole words between two bytes. */
  private scan(next: BigInt64Array, from: number, to: number, sink: WordSink): void {
    const end = to >> 3;
    for (let word = from >> 3; (word = nextChange(this.words, next, word, end)) < end; word++) {
      this.take(next, word, sink);
    }
  }

  private take(next: BigInt64Array, word: number, sink: WordSink): void {
    const { words } = this;
    xorWord[0] = words[word] ^ next[word];
    words[word] = next[word];
    report(word * WORD_BYTES, sink);
  }
}

function report(start: number, sink: WordSink): void {
  sink.addWord(start, xorHalves.getInt32(0, true), xorHalves.getInt32(4, true));
}

/** Long states spend their time here. V8 compares these as machine words, making no BigInt. */
function nextChange(a: BigInt64Array, b: BigInt64Array, from: number, end: number): number {
  let i = from;
  for (; i + 8 <= end; i += 8) {
    // The mask changes no index, but shows the compiler that the sums cannot overflow.
    const at = i & INDEX_MASK;
    if (a[at] !== b[at]) return at;
    if (a[at + 1] !== b[at + 1]) return at + 1;
    if (a[at + 2] !== b[at + 2]) return at + 2;
    if (a[at + 3] !== b[at + 3]) return at + 3;
    if (a[at + 4] !== b[at + 4]) return at + 4;
    if (a[at + 5] !== b[at + 5]) return at + 5;
    if (a[at + 6] !== b[at + 6]) return at + 6;
    if (a[at + 7] !== b[at + 7]) return at + 7;
  }
  while (i < end && a[i] === b[i]) i++;
  return i;
}

function wordsOf(bytes: Uint8Array): BigInt64Array {
  if (bytes.length <= SHORT_STATE_BYTES) {
    shortBytes.set(bytes);
    return shortWords;
  }
  // A view of words has to be aligned, so bytes that are not are copied first.
  return wholeWords(bytes.byteOffset % WORD_BYTES === 0 ? bytes : new Uint8Array(bytes));
}

function wholeWords(bytes: Uint8Array): BigInt64Array {
  return new BigInt64Array(bytes.buffer, bytes.byteOffset, Math.floor(bytes.length / WORD_BYTES));
}
