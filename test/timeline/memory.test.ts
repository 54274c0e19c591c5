import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { CapacityError } from '../../src/timeline/errors.ts';
import { loadHasher } from '../../src/timeline/hasher.ts';
import { History } from '../../src/timeline/history.ts';
import { ByteState } from './byte-state.ts';

const hasher = await loadHasher();

/** A history whose every frame changes every byte, in a way that does not repeat. */
function churning(length: number, capacity: number, maxBytes?: number) {
  const state = new ByteState(new Uint8Array(length));
  const history = new History(hasher, state, capacity, maxBytes);
  let made = 0;
  const record = () => {
    made++;
    state.bytes = state.bytes.map((byte) => byte ^ made);
    history.record(state);
  };
  return { state, history, record };
}

describe('large dead deltas', () => {
  const LENGTH = 128 * 1024;
  const DELTA = (LENGTH * 8) / 7;

  test.each([1, 10])('are swept early as they fall off a history of %i', (capacity) => {
    const { history, record } = churning(LENGTH, capacity);
    for (let frame = 0; frame < 50; frame++) {
      record();
      expect(history.stats().retainedBytes).toBeLessThan(LENGTH + 2.5 * (capacity + 1) * DELTA);
    }
  });

  test('are swept early as they are rewound', () => {
    const { state, history, record } = churning(LENGTH, 100);
    for (let frame = 0; frame < 30; frame++) record();
    while (history.rewind(state)) {
      expect(history.stats().blobs).toBeLessThanOrEqual(2 * history.frames + 1);
    }
    expect(state.bytes.every((byte) => byte === 0)).toBe(true);
  });
});

describe('the limit on stored deltas', () => {
  // Four deltas of a 64-byte state fit, at 89 bytes with their ids, and five do not.
  const LIMIT = 400;

  test('counts neither dead deltas nor the frame about to fall off', () => {
    const { state, history, record } = churning(64, 4, LIMIT);
    const copies: Uint8Array[] = [];
    for (let frame = 0; frame < 50; frame++) {
      copies.push(state.bytes);
      record();
    }
    while (history.rewind(state)) expect(state.bytes).toEqual(copies.pop());
    expect(copies).toHaveLength(46);
  });

  test('refuses a frame that would pass it, loses nothing, and gives way after a rewind', () => {
    const { state, history, record } = churning(64, 10, LIMIT);
    for (let frame = 0; frame < 4; frame++) record();
    expect(record).toThrow(CapacityError);
    expect(history.frames).toBe(4);
    history.rewind(state);
    record();
    while (history.rewind(state));
    expect(state.bytes).toEqual(new Uint8Array(64));
  });
});

test.each([34, 128])('a steady history of %i bytes makes no array or view', (length) => {
  const bytes = new Uint8Array(length);
  const state = { encodeSnapshot: () => bytes, restoreSnapshot: (from) => bytes.set(from) };
  // hash-wasm makes arrays of its own, so one id stands for every hash.
  const id = new Uint8Array(16);
  let hashes = 0;
  const history = new History(() => (hashes++, id), state, 200);
  const play = () => {
    for (let frame = 0; frame < 1500; frame++) {
      if (frame % 150 >= 120) history.rewind(state);
      else {
        for (let at = 0; at < length; at++) bytes[at] ^= 1 + (frame % 7);
        history.record(state);
      }
    }
  };
  play();

  const made: string[] = [];
  const typedArray = Object.getPrototypeOf(Uint8Array.prototype);
  const copiers = ['subarray', 'slice'].map((name) => vi.spyOn(typedArray, name));
  onTestFinished(() => void vi.restoreAllMocks().unstubAllGlobals());
  for (const Kind of [Uint8Array, Uint16Array, Uint32Array]) {
    const construct = (_, args) => (made.push(Kind.name), Reflect.construct(Kind, args));
    vi.stubGlobal(Kind.name, new Proxy(Kind, { construct }));
  }
  hashes = 0;
  play();
  expect([...made, ...copiers.flatMap((spy) => spy.mock.calls)]).toEqual([]);
  expect(hashes).toBeGreaterThanOrEqual(300);
});
