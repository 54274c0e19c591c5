import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Head } from '../../src/timeline/delta.ts';
import { DamagedHistoryError } from '../../src/timeline/errors.ts';

const encodeDelta = (before: Uint8Array, after: Uint8Array) => new Head(before).advance(after);

function undoDelta(after: Uint8Array, delta: Uint8Array) {
  const head = new Head(after);
  head.undo(delta);
  return head.bytes;
}

function zerosWith(length: number, changes: Record<number, number>) {
  return Object.assign(new Uint8Array(length), changes);
}

test('a delta is a bitmap of the changed bytes with their XOR values', () => {
  const before = zerosWith(34, { 1: 0x0f, 9: 0x55 });
  const after = zerosWith(34, { 1: 0xff, 2: 0x02, 9: 0x55, 33: 0x80 });
  expect([...encodeDelta(before, after)]).toEqual([0b10001, 0b110, 0xf0, 0x02, 0b10, 0x80]);
});

test.each([
  [8, 2],
  [9, 3],
  [4096, 5],
  [1024 * 1024, 8],
])('one changed byte in %i costs %i bytes', (length, cost) => {
  const after = zerosWith(length, { [length - 1]: 1 });
  expect(encodeDelta(new Uint8Array(length), after)).toHaveLength(cost);
});

test('a lone change is found wherever it lies', () => {
  const zeros = new Uint8Array(301);
  for (let at = 0; at < zeros.length; at++) {
    const after = zerosWith(zeros.length, { [at]: 0x80 });
    expect(undoDelta(after, encodeDelta(zeros, after))).toEqual(zeros);
  }
});

test('a long state may change in every byte, for a seventh more than a copy', () => {
  const before = Uint8Array.from({ length: 8 ** 5 }, (_, i) => i);
  const after = before.map((byte) => ~byte);
  const delta = encodeDelta(before, after);
  expect(delta.length).toBeLessThan((before.length * 8) / 7);
  expect(undoDelta(after, delta)).toEqual(before);
});

test('any state leads on to any other, back, and on again', () => {
  const bytes = fc.uint8Array({ maxLength: 12 });
  const property = fc.property(bytes, bytes, (before, after) => {
    const head = new Head(before);
    const delta = head.advance(after);
    expect(head.bytes).toEqual(after);
    head.undo(delta);
    expect(head.bytes).toEqual(before);
    head.redo(delta);
    expect(head.bytes).toEqual(after);
  });
  fc.assert(property, { seed: 34, numRuns: 500 });
});

test('a change of length refuses any state but the one that it led to', () => {
  const delta = encodeDelta(Uint8Array.of(1), Uint8Array.of(2, 3));
  for (const wrong of [[2, 4], [2], [2, 3, 0], []]) {
    expect(() => undoDelta(Uint8Array.from(wrong), delta)).toThrow(DamagedHistoryError);
  }
});

test.each([
  ['is empty', []],
  ['lacks a bitmap', [0b1]],
  ['lacks a value', [0b1, 0b11, 5]],
  ['has bytes left over', [0b1, 0b1, 5, 5]],
  ['reaches past the state', [0b10001, 0b1, 5, 0b100, 5]],
  ['has half a header', [0, 1, 0]],
  ['claims more bytes than it has', [0, 255, 255, 255, 255, 1]],
])('a delta that %s is refused, and leaves the state as it was', (_, delta) => {
  const head = new Head(new Uint8Array(34));
  expect(() => head.undo(Uint8Array.from(delta))).toThrow(DamagedHistoryError);
  expect(head.bytes).toEqual(new Uint8Array(34));
});
