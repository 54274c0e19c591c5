import { expect, it } from 'vitest';
import { stageById } from '../../src/stages/index.ts';
import { resetStage } from '../../src/store/reset.ts';
import { setPreferences } from '../../src/store/settings.ts';
import { hexOf, play as scripted } from '../game/play.ts';
import { headlessGame } from './harness.ts';

function withCrystal() {
  const rig = headlessGame('1');
  rig.play('right 40; right+jump 75');
  return rig;
}

it.each([
  ['hold', 'keyboard', 'Backspace', 'KeyR'],
  ['toggle', 'pad', 'select', 'west'],
] as const)(
  'takes a reset back in %s mode on the %s, and rewinds nothing',
  (rewindMode, device, reset, rewind) => {
    const { game, down, tap, ticks, state } = withCrystal();
    setPreferences(game, { rewindMode });
    tap(reset, device);
    ticks(120);
    expect(state().status.crystal).toBe(false);
    down(rewind, device);
    expect(state().status.crystal).toBe(true);
    ticks(10);
    const unbroken = scripted('1', 'right 40; right+jump 75; wait 10');
    expect(hexOf(state().run)).toBe(hexOf(unbroken));
    expect(state().run.world.fixed).toEqual(unbroken.world.fixed);
  },
);

it('takes back two resets in a row, and one from the pause menu', () => {
  const { game, tap, ticks, state } = withCrystal();
  tap('Escape');
  resetStage(game);
  ticks(10);
  tap('Backspace');
  tap('KeyR');
  expect(state().status.crystal).toBe(true);
});

it('brings a clear back with its result', () => {
  const { play, tap, state } = headlessGame('1');
  play(stageById('1').solution);
  const { result } = state();
  tap('Backspace');
  tap('KeyR');
  expect([state().status.cleared, state().result]).toEqual([true, result]);
});

it.each(['jump 20', 'right 1; wait 10', 'wait 301'])('rewinds the new run after "%s"', (script) => {
  const { play, tap, state } = withCrystal();
  tap('Backspace');
  play(`${script}; rewind 5`);
  expect([state().status.crystal, state().run.world.fixed.framesRewound]).toEqual([false, 5]);
});

it('gives a player who runs on through a reset one second to take it back', () => {
  const { down, tap, ticks, state } = withCrystal();
  down('KeyA');
  tap('Backspace');
  ticks(59);
  expect(state().beforeReset).toBeDefined();
  ticks(1);
  expect(state().beforeReset).toBeUndefined();
});

it.each(['use', 'rewind', 'jump'])('does not reset on a key that is also "%s"', (action) => {
  const { game, play, tap, state } = headlessGame('4');
  play('right 42; wait 20');
  const { run, preferences } = state();
  const [code] = preferences.keyboard[action];
  setPreferences(game, { keyboard: { reset: [code] } });
  tap(code);
  expect(state().run).toBe(run);
  expect(state().screen).toBe(action === 'use' ? 'editor' : 'play');
});

it('resets on a shared key at a dead end, where the prompt asks for it', () => {
  const { game, play, tap, state } = headlessGame('2');
  setPreferences(game, { keyboard: { reset: ['KeyE'] } });
  play('right 90; wait 1300');
  expect(state().status.deadEnd).toBeDefined();
  tap('KeyE');
  expect(state().run.past.history.frames).toBe(0);
});
