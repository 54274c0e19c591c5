import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import * as timelineModule from '../../src/timeline/index.ts';
import { CapacityError, SnapshotError, Timeline, TimelineError } from '../../src/timeline/index.ts';
import { ByteState } from './byte-state.ts';

const MiB = 1024 * 1024;

/** A timeline on which each of `frames` has been recorded in turn, the first being the start. */
async function recorded(frames: number[][], capacity = 10) {
  const state = new ByteState(frames[0]);
  const timeline = await Timeline.create(state, { capacity });
  for (const frame of frames.slice(1)) {
    state.bytes = Uint8Array.from(frame);
    timeline.record(state);
  }
  return { state, timeline };
}

function rewindAll(timeline: Timeline, state: ByteState) {
  const seen: number[][] = [];
  while (timeline.rewind(state)) seen.push([...state.bytes]);
  return seen;
}

test('the module exports the timeline and its errors, and nothing of the engine', () => {
  const { Timeline: _, ...errors } = timelineModule;
  expect(Object.keys(errors).sort()).toEqual([
    'CapacityError',
    'DamagedHistoryError',
    'SnapshotError',
    'TimelineError',
  ]);
  for (const [name, Kind] of Object.entries(errors)) {
    expect(new Kind()).toBeInstanceOf(TimelineError);
    expect(new Kind().name).toBe(name);
  }
});

describe('rewinding', () => {
  test('at the oldest frame it returns false and leaves the state alone', async () => {
    const { state, timeline } = await recorded([[1]]);
    state.bytes[0] = 9;
    expect(timeline.rewind(state)).toBe(false);
    expect([...state.bytes]).toEqual([9]);
  });

  test('the history stops at its capacity, forgetting the oldest frames', async () => {
    const { state, timeline } = await recorded([[0], [1], [2], [3], [4], [5]], 3);
    expect(timeline.stats().frames).toBe(3);
    expect(rewindAll(timeline, state)).toEqual([[4], [3], [2]]);
  });

  test('a change that was never recorded is dropped along with the newest frame', async () => {
    const { state, timeline } = await recorded([[0], [1], [2]]);
    state.bytes = Uint8Array.of(7, 7, 7);
    expect(rewindAll(timeline, state)).toEqual([[1], [0]]);
  });

  test('a state may grow, shrink and be empty', async () => {
    const { state, timeline } = await recorded([[], [], [1, 2], [3], [], [0]]);
    expect(timeline.stats().fullCopyBytes).toBe(3);
    expect(rewindAll(timeline, state)).toEqual([[], [3], [1, 2], [], []]);
  });

  test('two timelines do not disturb each other', async () => {
    const a = await recorded([[1, 1]]);
    const b = await recorded([[5, 5, 5]]);
    for (const { state, timeline } of [a, b, a, b]) {
      state.bytes[1]++;
      timeline.record(state);
    }
    expect(rewindAll(a.timeline, a.state).flat()).toEqual([1, 2, 1, 1]);
    expect(rewindAll(b.timeline, b.state).flat()).toEqual([5, 6, 5, 5, 5, 5]);
  });
});

describe('the bytes that encodeSnapshot returns', () => {
  test.each([
    ['one reused buffer', (n) => new Uint8Array(n)],
    ['a view at an odd offset', (n) => new Uint8Array(n + 8).fill(0xee).subarray(3, n + 3)],
    ['a Buffer, whose slice() does not copy', (n) => Buffer.allocUnsafe(n)],
    ['a view of shared memory', (n) => new Uint8Array(new SharedArrayBuffer(n))],
    ['an array from another realm', (n) => runInNewContext(`new Uint8Array(${n})`)],
  ])('may be %s', async (_, allocate) => {
    for (const length of [5, 1001]) {
      const bytes = allocate(length).fill(0);
      const state = { encodeSnapshot: () => bytes, restoreSnapshot: (from) => bytes.set(from) };
      const timeline = await Timeline.create(state, { capacity: 10 });
      const copies: number[][] = [];
      for (const at of [0, length - 1, length >> 1, 0]) {
        copies.push([...bytes]);
        bytes[at] += 3;
        timeline.record(state);
      }
      while (copies.length > 0) {
        timeline.rewind(state);
        expect([...bytes]).toEqual(copies.pop());
      }
    }
  });

  test.each([[[1]], ['1'], [undefined], [new Float32Array(1)], [new ArrayBuffer(1)]])(
    'may not be %o, and refusing it loses nothing',
    async (snapshot) => {
      const { state, timeline } = await recorded([[0], [1]]);
      const wrong = { encodeSnapshot: () => snapshot as never, restoreSnapshot() {} };
      await expect(Timeline.create(wrong, { capacity: 1 })).rejects.toThrow(SnapshotError);
      expect(() => timeline.record(wrong)).toThrow('must return a Uint8Array');
      expect(rewindAll(timeline, state)).toEqual([[0]]);
    },
  );

  test('may be 16 MiB long, and no longer', async () => {
    const state = new ByteState([]);
    state.bytes = new Uint8Array(16 * MiB);
    const timeline = await Timeline.create(state, { capacity: 2 });
    state.bytes[16 * MiB - 1] = 1;
    timeline.record(state);

    state.bytes = new Uint8Array(16 * MiB + 1);
    expect(() => timeline.record(state)).toThrow('over the limit of 16 MiB');
    await expect(Timeline.create(state, { capacity: 2 })).rejects.toThrow(SnapshotError);

    expect(timeline.rewind(state)).toBe(true);
    expect(Buffer.compare(state.bytes, new Uint8Array(16 * MiB))).toBe(0);
  });
});

describe('a bad state is refused at once, and loses nothing', () => {
  const encodeSnapshot = () => Uint8Array.of(1);
  test.each([null, undefined, 7, {}, { encodeSnapshot }, { encodeSnapshot, restoreSnapshot: 1 }])(
    '%o',
    async (bad) => {
      const { state, timeline } = await recorded([[0], [1]]);
      await expect(Timeline.create(bad as never, { capacity: 1 })).rejects.toThrow(SnapshotError);
      expect(() => timeline.record(bad as never)).toThrow(SnapshotError);
      expect(() => timeline.rewind(bad as never)).toThrow(SnapshotError);
      expect(rewindAll(timeline, state)).toEqual([[0]]);
      expect(() => timeline.rewind(bad as never)).toThrow(SnapshotError);
    },
  );

  test.each([[[]], [[1]]])('a detached buffer, after the snapshot %j', async (before) => {
    const { state, timeline } = await recorded([[0], before]);
    const bad = new ByteState([1]);
    structuredClone(bad.bytes, { transfer: [bad.bytes.buffer] });
    await expect(Timeline.create(bad, { capacity: 1 })).rejects.toThrow(SnapshotError);
    expect(() => timeline.record(bad)).toThrow('detached');
    expect(rewindAll(timeline, state)).toEqual([[0]]);
  });
});

describe('restoreSnapshot', () => {
  const frames = [[1], [2], [3, 3], [4, 4], [5, 5]];
  const backwards = frames.slice(0, -1).reverse();

  test('may scribble on the bytes that it is given', async () => {
    const { state, timeline } = await recorded(frames);
    state.restoreSnapshot = (bytes) => {
      state.bytes = bytes.slice();
      bytes.fill(0xff);
    };
    expect(rewindAll(timeline, state)).toEqual(backwards);
  });

  test('may adopt the bytes that it is given as its own, and play on in them', async () => {
    const { state, timeline } = await recorded([[1], [2], [3]]);
    state.restoreSnapshot = (bytes) => (state.bytes = bytes);
    timeline.rewind(state);
    state.bytes[0] = 7;
    timeline.record(state);
    state.bytes[0] = 8;
    timeline.record(state);
    expect(rewindAll(timeline, state)).toEqual([[7], [2], [1]]);
  });

  test('is given bytes that fill their buffer, so that any view can be made of it', async () => {
    const { state, timeline } = await recorded(frames);
    state.restoreSnapshot = (bytes) => (state.bytes = new Uint8Array(bytes.buffer));
    expect(rewindAll(timeline, state)).toEqual(backwards);
  });

  test('may throw, and the history stays as it was', async () => {
    const { state, timeline } = await recorded(frames);
    const refusing = new ByteState([]);
    refusing.restoreSnapshot = (bytes) => {
      bytes.fill(0xff);
      throw new RangeError('not now');
    };
    for (const frame of backwards) {
      // The buffer lent to the state is no part of the history.
      const { retainedBytes: _, ...stats } = timeline.stats();
      expect(() => timeline.rewind(refusing)).toThrow(RangeError);
      expect(timeline.stats()).toMatchObject(stats);
      timeline.rewind(state);
      expect([...state.bytes]).toEqual(frame);
    }
  });

  test('may rewind another timeline and then throw', async () => {
    const { state, timeline } = await recorded(frames);
    const other = await recorded([
      [0, 0],
      [9, 8],
    ]);
    const refusing = new ByteState([]);
    refusing.restoreSnapshot = () => {
      other.timeline.rewind(other.state);
      throw new RangeError('not now');
    };
    expect(() => timeline.rewind(refusing)).toThrow(RangeError);
    expect(rewindAll(timeline, state)).toEqual(backwards);
  });

  test.each(['record', 'rewind'] as const)('may not call %s', async (method) => {
    const { state, timeline } = await recorded(frames);
    const meddling = new ByteState([]);
    meddling.restoreSnapshot = () => timeline[method](state);
    expect(() => timeline.rewind(meddling)).toThrow('from inside restoreSnapshot()');
    expect(rewindAll(timeline, state)).toEqual(backwards);
  });
});

describe('the capacity', () => {
  test.each([0, -1, 1.5, NaN, Infinity, 10_000_001, '60', null, undefined])(
    'may not be %o',
    async (capacity) => {
      const creating = Timeline.create(new ByteState([0]), { capacity: capacity as number });
      await expect(creating).rejects.toThrow(CapacityError);
    },
  );

  test('is named in the error when the options are left out', async () => {
    const creating = Timeline.create(new ByteState([0]), undefined as never);
    await expect(creating).rejects.toThrow('capacity must be a whole number');
  });

  test('costs no memory until it is used', async () => {
    const small = await recorded([[0], [1]], 1200);
    const large = await recorded([[0], [1]], 10_000_000);
    expect(large.timeline.stats().retainedBytes).toBeLessThan(
      2 * small.timeline.stats().retainedBytes,
    );
  });
});
