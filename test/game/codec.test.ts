import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GameStateCodec, PLAYER_BYTES, ImpossibleStateError } from '../../src/game/codec.ts';
import { NO_CONTROLS } from '../../src/game/controls.ts';
import { SCREEN_SIZE, toUnits } from '../../src/game/geometry.ts';
import type { GameState } from '../../src/game/layers.ts';
import * as rules from '../../src/game/player.ts';

const between = (min: number, max: number) => fc.integer({ min, max });
const slotsOf = (state) => [
  { state, name: 'at', min: -32768, max: 32767, grain: 1 },
  { state, name: 'timer', min: 0, max: 36_000, grain: 1 },
];
const anyState: fc.Arbitrary<GameState> = fc.record({
  player: fc.record({
    x: between(0, toUnits(SCREEN_SIZE.width)),
    y: between(0, toUnits(SCREEN_SIZE.height)),
    vx: between(-rules.RUN_SPEED, rules.RUN_SPEED),
    vy: between(-rules.BOUNCE_SPEED, rules.FALL_SPEED),
    grounded: fc.boolean(),
    coyote: between(0, rules.COYOTE_TICKS),
    jumpBuffer: between(0, rules.JUMP_BUFFER_TICKS),
    facing: fc.constantFrom(1, -1),
    pose: fc.constantFrom(...rules.POSES),
    dead: fc.boolean(),
  }),
  cleared: fc.boolean(),
  slots: fc.record({ at: between(-32768, 32767), timer: between(0, 36_000) }).map(slotsOf),
});

function atSpawn(slots: GameState['slots'] = []): GameState {
  return { player: rules.spawnPlayer({ x: 82, y: 572 }), cleared: false, slots };
}

const encode = (state: GameState) => new GameStateCodec(state, SCREEN_SIZE).encodeSnapshot();

test('a state is 34 bytes, and two or four more for each field of a recorded piece', () => {
  expect(encode(atSpawn())).toHaveLength(34);
  expect(encode(atSpawn(slotsOf({ at: 0, timer: 0 })))).toHaveLength(40);
});

test('every possible state round-trips, value for value and byte for byte', () => {
  const restored = atSpawn(slotsOf({ at: 0, timer: 0 }));
  const codec = new GameStateCodec(restored, SCREEN_SIZE);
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
      const codec = new GameStateCodec(state, SCREEN_SIZE);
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

test('a field outside its declared range is refused, with the state whole', () => {
  const bytes = encode(atSpawn(slotsOf({ at: 7, timer: 36_001 })));
  const piece = { at: 0, timer: 0 };
  const codec = new GameStateCodec(atSpawn(slotsOf(piece)), SCREEN_SIZE);
  expect(() => codec.restoreSnapshot(bytes)).toThrow('impossible timer: 36001');
  expect(piece).toEqual({ at: 0, timer: 0 });
});

test.each([0, 33, 35])('a snapshot of %i bytes is refused', (length) => {
  const codec = new GameStateCodec(atSpawn(), SCREEN_SIZE);
  expect(() => codec.restoreSnapshot(new Uint8Array(length))).toThrow(ImpossibleStateError);
});

test('a running jump through open air changes only the counts of strides and of gravity', () => {
  const state = atSpawn();
  const { player } = state;
  Object.assign(player, { vx: rules.RUN_SPEED });
  const fly = (jump: boolean) => {
    rules.steer(player, { ...NO_CONTROLS, right: true, jump });
    rules.move(player, { items: [], count: 0 });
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
