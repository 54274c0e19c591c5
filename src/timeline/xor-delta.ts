/**
 * The difference between two states of one length: which bytes changed, and their XOR.
 *
 * Each word of eight bytes has a bitmap byte. In a long state nearly all of those are zero, so
 * they get a bitmap of their own, and so on up to a single byte. That makes a tree with eight
 * branches to a node. It is written depth first, without the branches where nothing changed.
 * For 34 bytes, of which 1, 2 and 33 changed:
 *
 *     00010001                  level 1: words 0 and 4
 *       00000110  xor  xor      level 0: bytes 1 and 2 of word 0
 *       00000010  xor           level 0: byte 1 of word 4
 *
 * A byte's position, read as octal digits, is its path from the root.
 */
import { movedInto, prefixesOf } from './arrays.ts';
import { DamagedHistoryError } from './errors.ts';
import { findChangedWords } from './scan.ts';
import type { WordSink } from './scan.ts';

/** Enough for 8^8 bytes, which is the largest snapshot. */
const MAX_LEVELS = 8;

/** Writes changed words, given in rising order, as a tree. */
class TreeWriter implements WordSink {
  /** Most deltas fit here. A larger one gets a buffer that is dropped afterwards. */
  private readonly scratch = new Uint8Array(4096);
  private readonly prefixes = prefixesOf(this.scratch);
  /** For each level, where its newest bitmap was written. */
  private readonly openNodes = new Uint32Array(MAX_LEVELS);
  private out = this.scratch;
  private size = 0;
  private lastStart = 0;

  addWord(before: Uint8Array, after: Uint8Array, start: number, end: number): void {
    if (this.size + MAX_LEVELS + (end - start) > this.out.length) {
      this.out = movedInto(new Uint8Array(this.out.length * 2), this.out);
    }
    const { out, openNodes } = this;
    let { size } = this;

    // Branch off where this path leaves the last one, then write new nodes down to the word.
    let level = rootLevel(before.length);
    if (size > 0) {
      level = highestDigit(start ^ this.lastStart);
      out[openNodes[level]] |= branchBit(start, level);
      level--;
    }
    for (; level > 0; level--) {
      openNodes[level] = size;
      out[size++] = branchBit(start, level);
    }

    const leaf = size++;
    let bitmap = 0;
    for (let at = start; at < end; at++) {
      const xor = before[at] ^ after[at];
      // 1 unless xor is 0. Which bytes changed is too random for a branch to predict.
      const changed = (xor + 0xff) >> 8;
      bitmap |= changed << (at & 7);
      out[size] = xor;
      size += changed;
    }
    out[leaf] = bitmap;
    this.size = size;
    this.lastStart = start;
  }

  finish(): Uint8Array {
    // With no change, the tree is a root without branches.
    if (this.size === 0) this.out[this.size++] = 0;
    const tree = this.prefixes[this.size] ?? this.out.subarray(0, this.size);
    this.out = this.scratch;
    this.size = 0;
    return tree;
  }
}

const writer = new TreeWriter();

/** The result is only good until the next call. */
export function encodeXor(before: Uint8Array, after: Uint8Array): Uint8Array {
  findChangedWords(before, after, writer);
  return writer.finish();
}

/** Turns either of a delta's two states into the other, in place. */
export function applyXor(state: Uint8Array, delta: Uint8Array): void {
  const root = rootLevel(state.length);
  if (applyNode(state, delta, 0, root, 0) === delta.length) return;
  // A second pass makes the same changes, which takes them back.
  applyNode(state, delta, 0, root, 0);
  throw new DamagedHistoryError('A delta does not fit its bitmap or the state.');
}

/**
 * Applies the node at `delta[at]`, whose path so far is `path`, and returns where it ends.
 * A malformed node ends somewhere past the delta.
 */
function applyNode(
  state: Uint8Array,
  delta: Uint8Array,
  at: number,
  level: number,
  path: number,
): number {
  for (let bitmap = delta[at++]; bitmap > 0; bitmap &= bitmap - 1) {
    const branch = path * 8 + lowestBit(bitmap);
    if (level > 0) at = applyNode(state, delta, at, level - 1, branch);
    else if (branch < state.length) state[branch] ^= delta[at++];
    else return delta.length + 1;
  }
  return at;
}

function rootLevel(stateLength: number): number {
  return stateLength > 1 ? highestDigit(stateLength - 1) : 0;
}

/** The place of the highest octal digit that is not zero. */
function highestDigit(value: number): number {
  return ((31 - Math.clz32(value)) / 3) | 0;
}

function branchBit(position: number, level: number): number {
  return 1 << ((position >>> (3 * level)) & 7);
}

function lowestBit(bitmap: number): number {
  return 31 - Math.clz32(bitmap & -bitmap);
}
