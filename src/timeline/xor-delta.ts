/**
 * The difference between two states of one length: which bytes changed, and their XOR.
 *
 * "Which" is a bitmap, and a long state's bitmap is nearly all zeros, so it gets a bitmap of its
 * own, and so on up to a single byte. That makes a tree, eight branches to a node. It is written
 * depth first, leaving out the branches where nothing changed. For 34 bytes, with bytes 1, 2 and
 * 33 changed:
 *
 *     00010001                  groups 0 and 4 hold changes
 *       00000110  xor  xor      bytes 1 and 2 of group 0
 *       00000010  xor           byte 1 of group 4
 *
 * A position's octal digits are its path through the tree, and level 0 is the last digit.
 */
import { movedInto } from './arrays.ts';
import { DamagedHistoryError } from './errors.ts';

/** Enough for 8^8 bytes, which is the largest snapshot. */
const MAX_LEVELS = 8;
/** The scan passes over unchanged bytes a block at a time. */
const BLOCK_BYTES = 32;
/** Up to this length, making views for the scan costs more than they save. */
const SHORT_STATE_BYTES = 128;

/** Writes changes, given in rising order of position, as a tree. */
class TreeWriter {
  /** Most deltas fit here. A larger one gets a buffer that is dropped afterwards. */
  private readonly scratch = new Uint8Array(4096);
  /** For each level, where its newest bitmap byte was written. */
  private readonly openNodes = new Uint32Array(MAX_LEVELS);
  private out = this.scratch;
  private size = 0;
  private lastPosition = 0;
  private rootLevel = 0;

  begin(stateLength: number): void {
    this.rootLevel = rootLevel(stateLength);
    this.openNodes[this.rootLevel] = 0;
    this.out[0] = 0;
    this.size = 1;
  }

  add(position: number, xor: number): void {
    if (this.size + MAX_LEVELS > this.out.length) {
      this.out = movedInto(new Uint8Array(this.out.length * 2), this.out);
    }
    const { out, openNodes } = this;
    let size = this.size;
    // Branch off where this path leaves the last one, then write new nodes down to the byte.
    let level = size === 1 ? this.rootLevel : highestDigit(position ^ this.lastPosition);
    out[openNodes[level]] |= branchBit(position, level);
    while (level-- > 0) {
      openNodes[level] = size;
      out[size++] = branchBit(position, level);
    }
    out[size++] = xor;
    this.size = size;
    this.lastPosition = position;
  }

  finish(): Uint8Array {
    const tree = this.out.subarray(0, this.size);
    this.out = this.scratch;
    return tree;
  }
}

const writer = new TreeWriter();

/** The result is only good until the next call. */
export function encodeXor(before: Uint8Array, after: Uint8Array): Uint8Array {
  writer.begin(before.length);
  const scanned = before.length > SHORT_STATE_BYTES ? addChangedBlocks(before, after) : 0;
  addChangedBytes(before, after, scanned, before.length);
  return writer.finish();
}

/** Turns either of a delta's two states into the other, in place. */
export function applyXor(state: Uint8Array, delta: Uint8Array): void {
  if (applyNode(state, delta, 0, rootLevel(state.length), 0) !== delta.length) {
    throw new DamagedHistoryError('A delta is not as long as its bitmap says.');
  }
}

/** Covers the whole blocks, and returns where they end. DataView reads at any alignment. */
function addChangedBlocks(before: Uint8Array, after: Uint8Array): number {
  const end = before.length - (before.length % BLOCK_BYTES);
  const a = new DataView(before.buffer, before.byteOffset, end);
  const b = new DataView(after.buffer, after.byteOffset, end);
  for (let at = 0; at < end; at += 4) {
    if (a.getInt32(at, true) !== b.getInt32(at, true)) addChangedBytes(before, after, at, at + 4);
  }
  return end;
}

function addChangedBytes(before: Uint8Array, after: Uint8Array, from: number, to: number): void {
  for (let position = from; position < to; position++) {
    const xor = before[position] ^ after[position];
    if (xor !== 0) writer.add(position, xor);
  }
}

/** Applies the node at `delta[at]`, whose path so far is `path`, and returns where it ends. */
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
    else throw new DamagedHistoryError('A delta reaches past the end of the state.');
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
