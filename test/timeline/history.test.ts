import { describe, expect, test, vi } from 'vitest';
import { DamagedHistoryError } from '../../src/timeline/errors.ts';
import { loadHasher } from '../../src/timeline/hasher.ts';
import { History } from '../../src/timeline/history.ts';
import { ByteState } from './byte-state.ts';
import { damageNewestBlob } from './damage.ts';

const hasher = await loadHasher();

/** A 34-byte state whose every recorded frame makes a delta never seen before. */
function restless(capacity: number) {
  const state = new ByteState(new Uint8Array(34));
  const history = new History(hasher, state, capacity);
  const view = () => new DataView(state.bytes.buffer);
  const value = () => view().getUint32(0);
  let made = 0;
  const record = (frames: number) => {
    for (let i = 0; i < frames; i++) {
      view().setUint32(0, value() ^ ++made);
      history.record(state);
    }
  };
  const rewind = (frames: number) => {
    for (let i = 0; i < frames; i++) history.rewind(state);
  };
  return { state, history, value, record, rewind };
}

/** Every typed array that can be reached from `value`. */
function arraysIn(value: unknown): ArrayBufferView[] {
  if (ArrayBuffer.isView(value)) return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(arraysIn) : [];
}

describe('sharing', () => {
  test('idle frames share one blob of one byte', () => {
    const { state, history } = restless(1200);
    for (let i = 0; i < 5000; i++) history.record(state);
    expect(history.stats()).toMatchObject({
      frames: 1200,
      blobs: 1,
      payloadBytes: 1,
      fullCopyBytes: 1200 * 34,
    });
  });

  test('the newest delta is 0 bytes with no frame, 1 when idle, and grows with the change', () => {
    const { state, history, record, rewind } = restless(10);
    const sizes = [history.newestDeltaBytes];
    history.record(state);
    sizes.push(history.newestDeltaBytes);
    record(1);
    sizes.push(history.newestDeltaBytes);
    rewind(1);
    sizes.push(history.newestDeltaBytes);
    expect(sizes).toEqual([0, 1, 3, 1]);
  });
});

describe('the sweep', () => {
  test('frees rewound frames at the 120th discard', () => {
    const { history, record, rewind } = restless(1200);
    record(200);
    rewind(119);
    expect(history.stats()).toMatchObject({ frames: 81, blobs: 200 });
    rewind(1);
    expect(history.stats()).toMatchObject({ frames: 80, blobs: 80, payloadBytes: 80 * 3 });
  });

  test.each([
    { capacity: 50, discards: 120 },
    { capacity: 1200, discards: 120 },
    { capacity: 5000, discards: 500 },
  ])('at capacity $capacity, frees what fell off every $discards', ({ capacity, discards }) => {
    const { history, record } = restless(capacity);
    record(capacity);
    for (let sweep = 0; sweep < 2; sweep++) {
      record(discards - 1);
      expect(history.stats().blobs).toBe(capacity + discards - 1);
      record(1);
      expect(history.stats().blobs).toBe(capacity);
    }
  });

  test('keeps a blob that a discarded frame shared with a living one', () => {
    const { state, history, record, rewind } = restless(1200);
    history.record(state);
    record(119);
    history.record(state);
    rewind(120);
    expect(history.stats()).toMatchObject({ frames: 1, blobs: 1 });
    expect(history.rewind(state)).toBe(true);
    expect(state.bytes).toEqual(new Uint8Array(34));
  });

  test('gives memory back once the busy frames have gone', () => {
    const { state, history, record } = restless(1200);
    record(1200);
    const busy = history.stats().retainedBytes;
    for (let i = 0; i < 1200; i++) history.record(state);
    expect(history.stats().retainedBytes).toBeLessThan(busy / 6);
  });
});

// 59,577 frames and their discards are the most that 16-bit handles can number.
test.each([59_577, 59_578, 70_000])('%i distinct deltas all rewind, after a sweep', (capacity) => {
  const { state, history, value, record } = restless(capacity);
  const values: number[] = [];
  for (let i = 0; i < capacity * 1.15; i++) {
    values.push(value());
    record(1);
  }
  let rewound = 0;
  while (history.rewind(state) && value() === values.pop()) rewound++;
  expect(rewound).toBe(capacity);
});

test('retainedBytes counts every array that the history holds, spare room included', () => {
  const { history, record } = restless(1200);
  record(1250);
  const held = arraysIn(history).reduce((sum, array) => sum + array.buffer.byteLength, 0);
  const { retainedBytes } = history.stats();
  expect(retainedBytes).toBeGreaterThan(held);
  expect(retainedBytes).toBeLessThan(held * 1.1);
});

describe('a damaged blob', () => {
  test.each([
    ['a change', 34, 1],
    ['an idle frame', 34, 0],
    ['a change of length', 40, 1],
  ])('for %s is refused, and state and history stay as they were', (_, length, firstByte) => {
    const { state, history } = restless(10);
    state.bytes = new Uint8Array(length).fill(firstByte, 0, 1);
    history.record(state);
    const stats = history.stats();
    const restore = vi.spyOn(state, 'restoreSnapshot');

    const mend = damageNewestBlob(history);
    expect(() => history.rewind(state)).toThrow(DamagedHistoryError);
    expect(() => history.rewind(state)).toThrow(DamagedHistoryError);
    expect(restore).not.toHaveBeenCalled();
    expect(history.stats()).toEqual(stats);

    mend();
    expect(history.rewind(state)).toBe(true);
    expect(state.bytes).toEqual(new Uint8Array(34));
  });

  test('is noticed even if it was sound at its last read', () => {
    const { state, history } = restless(10);
    history.record(state);
    history.record(state);
    history.rewind(state);
    damageNewestBlob(history);
    expect(() => history.rewind(state)).toThrow(DamagedHistoryError);
  });

  test('does not spoil the frames recorded after it', () => {
    const { state, history, value, record, rewind } = restless(1200);
    record(1);
    damageNewestBlob(history);
    record(300);
    rewind(300);
    expect(value()).toBe(1);
    expect(() => history.rewind(state)).toThrow(DamagedHistoryError);
  });
});
