const WORD_BYTES = 8;

/** Long states are compared a block at a time. `nextChangedBlock` spells this number out. */
const BLOCK_WORDS = 8;
const BLOCK_BYTES = BLOCK_WORDS * WORD_BYTES;
/** Up to this length, making views of the words costs more than they save. */
export const SHORT_STATE_BYTES = 128;

export interface WordSink {
  addWord(before: Uint8Array, after: Uint8Array, start: number, end: number): void;
}

/** Reports, in order, each word in which two states of one length differ. The last may be short. */
export function findChangedWords(before: Uint8Array, after: Uint8Array, sink: WordSink): void {
  const { length } = before;
  const blocksEnd = length > SHORT_STATE_BYTES ? length - (length % BLOCK_BYTES) : 0;
  if (blocksEnd > 0) {
    const a = asWords(before, blocksEnd);
    const b = asWords(after, blocksEnd);
    for (
      let word = nextChangedBlock(a, b, 0);
      word < a.length;
      word = nextChangedBlock(a, b, word)
    ) {
      for (const end = word + BLOCK_WORDS; word < end; word++) {
        if (a[word] !== b[word])
          sink.addWord(before, after, word * WORD_BYTES, (word + 1) * WORD_BYTES);
      }
    }
  }
  let start = blocksEnd;
  for (; start + WORD_BYTES <= length; start += WORD_BYTES) {
    if (wordDiffers(before, after, start)) sink.addWord(before, after, start, start + WORD_BYTES);
  }
  for (let at = start; at < length; at++) {
    if (before[at] !== after[at]) return sink.addWord(before, after, start, length);
  }
}

// In the next two, `i` is a multiple of 8, so `|` adds to it without a check for overflow.

function wordDiffers(a: Uint8Array, b: Uint8Array, i: number): boolean {
  const low = (a[i] ^ b[i]) | (a[i | 1] ^ b[i | 1]) | (a[i | 2] ^ b[i | 2]) | (a[i | 3] ^ b[i | 3]);
  const high =
    (a[i | 4] ^ b[i | 4]) | (a[i | 5] ^ b[i | 5]) | (a[i | 6] ^ b[i | 6]) | (a[i | 7] ^ b[i | 7]);
  return (low | high) !== 0;
}

/** Long states spend their time here. V8 compares these as machine words, making no BigInt. */
function nextChangedBlock(a: BigInt64Array, b: BigInt64Array, from: number): number {
  const end = a.length;
  let i = from;
  while (
    i < end &&
    a[i] === b[i] &&
    a[i | 1] === b[i | 1] &&
    a[i | 2] === b[i | 2] &&
    a[i | 3] === b[i | 3] &&
    a[i | 4] === b[i | 4] &&
    a[i | 5] === b[i | 5] &&
    a[i | 6] === b[i | 6] &&
    a[i | 7] === b[i | 7]
  ) {
    i += BLOCK_WORDS;
  }
  return i;
}

/** A view of words has to be aligned, so bytes that are not are copied first. */
function asWords(bytes: Uint8Array, end: number): BigInt64Array {
  const aligned = bytes.byteOffset % WORD_BYTES === 0 ? bytes : new Uint8Array(bytes);
  return new BigInt64Array(aligned.buffer, aligned.byteOffset, end / WORD_BYTES);
}
