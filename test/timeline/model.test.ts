import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Timeline } from '../../src/timeline/index.ts';
import { ByteState } from './byte-state.ts';

// Lengths on both sides of each new level of the bitmap, and of the switch to scanning by blocks.
const length = fc.constantFrom(0, 1, 7, 8, 9, 34, 64, 65, 128, 129, 512, 513, 4096, 4101);
const edit = fc.record({ at: fc.nat(), value: fc.nat(255) });
const action = fc.oneof(
  { weight: 4, arbitrary: fc.record({ edits: fc.array(edit, { maxLength: 20 }) }) },
  { weight: 2, arbitrary: fc.record({ counting: fc.integer({ min: 1, max: 90 }) }) },
  { weight: 2, arbitrary: fc.record({ rewinds: fc.integer({ min: 1, max: 70 }) }) },
  { weight: 1, arbitrary: fc.record({ length }) },
);
const capacity = fc.constantFrom(1, 2, 50, 130, 300);

const hex = (bytes: Uint8Array) => Buffer.from(bytes).toString('hex');

test('the timeline agrees with a list of full copies under records, rewinds and resizes', async () => {
  const actions = fc.array(action, { minLength: 20, maxLength: 60 });
  const property = fc.asyncProperty(length, capacity, actions, async (size, capacity, actions) => {
    const state = new ByteState(new Uint8Array(size));
    const timeline = await Timeline.create(state, { capacity });
    const copies = [state.bytes.slice()];

    const record = () => {
      timeline.record(state);
      copies.push(state.bytes.slice());
      if (copies.length > capacity + 1) copies.shift();
    };
    const rewind = () => {
      expect(timeline.rewind(state)).toBe(copies.length > 1);
      if (copies.length > 1) copies.pop();
      expect(hex(state.bytes)).toBe(hex(copies[copies.length - 1]));
    };

    for (const action of actions) {
      if ('edits' in action) {
        for (const { at, value } of action.edits) state.bytes[at % state.bytes.length] = value;
        record();
      } else if ('counting' in action) {
        for (let i = 0; i < action.counting; i++) {
          state.bytes[(i * i) % state.bytes.length] += i % 5;
          record();
        }
      } else if ('rewinds' in action) {
        for (let i = 0; i < action.rewinds; i++) rewind();
      } else {
        state.bytes = Uint8Array.from({ length: action.length }, (_, i) => state.bytes[i] ?? i);
        record();
      }
      expect(timeline.stats()).toMatchObject({
        frames: copies.length - 1,
        fullCopyBytes: copies.slice(0, -1).reduce((sum, copy) => sum + copy.length, 0),
      });
    }
    for (let left = copies.length; left > 0; left--) rewind();
  });
  await fc.assert(property, { seed: 1200, numRuns: 100 });
});
