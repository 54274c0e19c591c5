import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GameStateCodec, PLAYER_BYTES, ImpossibleStateError } from '../../src/game/codec.ts';
import { NO_CONTROLS } from '../../src/game/controls.ts';
import { toUnits, WORLD_HEIGHT, WORLD_WIDTH } from '../../src/game/geometry.ts';
import type { GameState } from '../../src/game/layers.ts';
import * as rules from '../../src/game/player.ts';

const between = (min: number, max: number) => fc.integer({ min, max });
const anyState: fc.Arbitrary<GameState> = fc.record({
  player: fc.record({
    x: between(0, toUnits(WORLD_WIDTH)),
    y: between(0, toUnits(WORLD_HEIGHT)),
    vx: between(-rules.RUN_SPEED, rules.RUN_SPEED),
    vy: between(-rules.JUMP_SPEED, rules.FALL_SPEED),
    grounded: fc.boolean(),
    coyote: between(0, rules.COYOTE_TICKS),
    jumpBuffer: between(0, rules.JUMP_BUFFER_TICKS),
    facing: fc.constantFrom(1, -1),
    pose: fc.constantFrom(...rules.POSES),
    dead: fc.boolean(),
  }),
  cleared: fc.boolean(),
  pieces: fc.tuple(fc.record({ at: between(-32768, 32767), timer: between(0, 999) })),
});

function atSpawn(pieces: GameState['pieces'] = []): GameState {
  return { player: rules.spawnPlayer({ x: 82, y: 572 }), cleared: false, pieces };
}

const encode = (state: GameState) => new GameStateCodec(state).encodeSnapshot();

test('a state is 34 bytes, and two more for each number that a recorded piece keeps', () => {
  expect(encode(atSpawn())).toHaveLength(34);
  expect(encode(atSpawn([{ at: 0, timer: 0 }, {}]))).toHaveLength(38);
});

test('every possible state round-trips, value for value and byte for byte', () => {
  const restored = atSpawn([{ at: 0, timer: 0 }]);
  const codec = new GameStateCodec(restored);
  const property = fc.property(anyState, (state) => {
    const bytes = encode(state);
    codec.restoreSnapshot(bytes);
    expect(restored).toEqual(state);
    expect(codec.encodeSnapshot()).toEqual(bytes);
  });
  fc.assert(property, { seed: 34, numRuns: 1000 });
});

test('a changed byte is refused with the state whole, or is the one spelling of another state', () => {
  const original = encode(atSpawn());
  const refusals = new Set<string>();
  for (let at = 0; at < PLAYER_BYTES; at++) {
    for (const value of [1, 2, 7, 8, 30, 31, 127, 128, 255]) {
      const bytes = original.with(at, value);
      const state = atSpawn();
      const codec = new GameStateCodec(state);
      let expected: Uint8Array = bytes;
      try {
        codec.restoreSnapshot(bytes);
      } catch (error) {
        if (!(error instanceof ImpossibleStateError)) throw error;
        refusals.add(error.message.replace(/.*impossible (.*):.*/, '$1'));
        expected = original;
      }
      expect(codec.encodeSnapshot()).toEqual(expected);
    }
  }
  expect([...refusals].sort().join(', ')).toBe(
    'cleared, coyote, dead, facing, grounded, jump buffer, pose, rest of vy, rest of x, spare byte, vx, vy, x, y',
  );
});

test.each([0, 33, 35])('a snapshot of %i bytes is refused', (length) => {
  const codec = new GameStateCodec(atSpawn());
  expect(() => codec.restoreSnapshot(new Uint8Array(length))).toThrow(ImpossibleStateError);
});

test('a running jump through open air changes only the counts of strides and of gravity', () => {
  const state = atSpawn();
  const { player } = state;
  Object.assign(player, { vx: rules.RUN_SPEED });
  const fly = (jump: boolean) => {
    rules.steer(player, { ...NO_CONTROLS, right: true, jump });
    rules.move(player, []);
    return encode(state);
  };
  const first = fly(true);
  const changed = new Set<number>();
  for (let tick = 0; tick < 40; tick++) {
    fly(false).forEach((byte, at) => byte !== first[at] && changed.add(at));
  }
  // The third is the pose, which turns from rising to falling.
  expect([...changed]).toEqual([0, 6, 16]);
});
