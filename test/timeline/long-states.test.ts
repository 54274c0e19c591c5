import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Head } from '../../src/timeline/delta.ts';
import { Timeline } from '../../src/timeline/index.ts';
import { ByteState } from './byte-state.ts';

/** With no `Buffer`, as in a browser, every word is scanned. */
function scanningHead(bytes: Uint8Array) {
  vi.stubGlobal('Buffer', undefined);
  const head = new Head(bytes);
  vi.unstubAllGlobals();
  return head;
}

const fromEitherEnd = fc.oneof(fc.nat(200_000), fc.integer({ min: -12, max: -1 }));
const frame = fc.record({
  joining: fc.array(fromEitherEnd, { maxLength: 4 }),
  leaving: fc.nat(2),
  /** Every so many bytes change, which is too many to guess. */
  stride: fc.option(fc.integer({ min: 1, max: 900 }), { freq: 2 }),
  isUndone: fc.boolean(),
});

test.each([4096, 4101, 32_768, 100_003])(
  'in a state of %i bytes, guessing and searching give the delta that a scan gives',
  (length) => {
    const property = fc.property(fc.array(frame, { maxLength: 12 }), fc.nat(8), (frames, shift) => {
      const state = new Uint8Array(length + shift).subarray(shift);
      const heads = [new Head(state), scanningHead(state)];
      const movers: number[] = [];
      for (const { joining, leaving, stride, isUndone } of frames) {
        movers.splice(0, leaving, ...joining.map((at) => (at + length) % length));
        for (const at of movers) state[at]++;
        for (let at = 0; stride && !isUndone && at < length; at += stride) state[at] += 3;
        const [quick, scanned] = heads.map((head) => head.advance(state).slice());
        expect(Buffer.compare(quick, scanned)).toBe(0);
        expect(Buffer.compare(heads[0].bytes, state)).toBe(0);
        if (isUndone) for (const head of heads) head.undo(quick);
      }
    });
    fc.assert(property, { seed: length, numRuns: 40 });
  },
);

test('a long state is compared natively, and one that changes all over is not', () => {
  const state = new Uint8Array(65_536);
  const head = new Head(state);
  const compare = vi.spyOn(Buffer.prototype, 'compare');
  const callsFor = (stride: number, from = 0) => {
    compare.mockClear();
    for (let at = from; at < state.length; at += stride) state[at]++;
    head.advance(state);
    return compare.mock.calls.length;
  };
  const steady = [5000, 5000].map((stride) => callsFor(stride));
  const scattered = [8, 16].map((from) => callsFor(1000, from));
  compare.mockRestore();
  expect([steady[1], scattered[1]]).toEqual([2, 0]);
});

test('a state that is lent in pieces comes back whole', async () => {
  const start = Uint8Array.from({ length: 200_001 }, (_, at) => 1 + (at % 251));
  const state = new ByteState(start);
  const timeline = await Timeline.create(state, { capacity: 2 });
  state.bytes.fill(0);
  timeline.record(state);
  timeline.rewind(state);
  expect(Buffer.compare(state.bytes, start)).toBe(0);
});
