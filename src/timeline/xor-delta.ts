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
import type { WordSink } from './guess.ts';
import type { Mirror } from './scan.ts';

/** Enough for 8^8 bytes, which is the largest snapshot. */
const MAX_LEVELS = 8;
const BRANCHES = 8;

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
  private root = 0;

  begin(stateLength: number): void {
    this.root = rootLevel(stateLength);
  }

  addWord(start: number, low: number, high: number): void {
    if (this.size + MAX_LEVELS + BRANCHES > this.out.length) {
      this.out = movedInto(new Uint8Array(this.out.length * 2), this.out);
    }
    const { out, openNodes } = this;
    let { size } = this;

    // Branch off where this path leaves the last one, then write new nodes down to the word.
    let level = this.root;
    if (size > 0) {
      level = highestDigit(start ^ this.lastStart);
      out[openNodes[level]] |= branchBit(start, level);
      level--;
    }
    for (; level > 0; level--) {
      openNodes[level] = size;
      out[size++] = branchBit(start, level);
    }

    out[size] = changedBytes(low) | (changedBytes(high) << 4);
    size++;
    if (low !== 0) size = writeChanged(out, size, low);
    if (high !== 0) size = writeChanged(out, size, high);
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

// Which bytes changed is too random for a branch to predict, so the next two have none.

/** A bit for each byte of `xor` that is not zero. */
function changedBytes(xor: number): number {
  const topBits = (((xor & 0x7f7f_7f7f) + 0x7f7f_7f7f) | xor) & 0x8080_8080;
  // The product gathers the four bits at its top.
  return Math.imul(topBits >>> 7, 0x1020_4080) >>> 28;
}

/** Writes the bytes of `xor` that are not zero, and returns where they end. */
function writeChanged(out: Uint8Array, from: number, xor: number): number {
  let at = from;
  out[at] = xor;
  at += ((xor & 0xff) + 0xff) >> 8;
  out[at] = xor >> 8;
  at += (((xor >> 8) & 0xff) + 0xff) >> 8;
  out[at] = xor >> 16;
  at += (((xor >> 16) & 0xff) + 0xff) >> 8;
  out[at] = xor >> 24;
  return at + (((xor >>> 24) + 0xff) >> 8);
}

const writer = new TreeWriter();

/** Brings `mirror` up to `next`. The delta is only good until the next call. */
export function followXor(mirror: Mirror, next: Uint8Array): Uint8Array {
  writer.begin(next.length);
  mirror.follow(next, writer);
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
  if (level === 0) return applyWord(state, delta, at, path);
  for (let bitmap = delta[at++] | 0; bitmap !== 0; bitmap &= bitmap - 1) {
    const branch = (path << 3) | lowestBit(bitmap);
    // Most nodes are words, and going to them directly saves a call each.
    if (level === 1) at = applyWord(state, delta, at, branch);
    else at = applyNode(state, delta, at, level - 1, branch);
  }
  return at;
}

function applyWord(state: Uint8Array, delta: Uint8Array, at: number, word: number): number {
  for (let bitmap = delta[at++] | 0; bitmap !== 0; bitmap &= bitmap - 1) {
    const position = (word << 3) | lowestBit(bitmap);
    if (position >= state.length) return delta.length + 1;
    state[position] ^= delta[at++];
  }
  return at;
}

function rootLevel(stateLength: number): number {
  return stateLength > 1 ? highestDigit(stateLength - 1) : 0;
}

/** The place of the highest octal digit that is not zero. 11/32 is a third, for 31 or less. */
function highestDigit(value: number): number {
  return ((31 - Math.clz32(value)) * 11) >> 5;
}

function branchBit(position: number, level: number): number {
  return 1 << ((position >>> (3 * level)) & 7);
}

function lowestBit(bitmap: number): number {
  return 31 - Math.clz32(bitmap & -bitmap);
}
