import { expect, test, vi } from 'vitest';
import { stageById } from '../../src/stages/index.ts';
import { selectGhost } from '../../src/store/ghost.ts';
import { startStage } from '../../src/store/screens.ts';
import { setPreferences } from '../../src/store/settings.ts';
import { headlessGame } from './harness.ts';

const settle = () => new Promise((resolve) => setTimeout(resolve));

test('the best run goes beside the player tick for tick, once it is asked for', async () => {
  const { game, play, ticks, state, player } = headlessGame('1');
  play('right 40');
  const then = { ...player() };
  play(`rewind 60; ${stageById('1').solution}`);
  expect(state().status.cleared).toBe(true);

  startStage(game, '1');
  ticks(30);
  await settle();
  expect(selectGhost(state())).toBeUndefined();
  setPreferences(game, { ghost: true });
  ticks(1);
  await vi.waitFor(() => expect(selectGhost(state())).toBeDefined());
  ticks(9);
  expect(selectGhost(state())?.world.player).toEqual(then);
  expect(player().x).toBeLessThan(then.x);
});

test('a stored run that is no script gives no ghost, and no error', async () => {
  const { game, ticks, state } = headlessGame('1');
  const bests = { 1: { ticks: 9, script: 'fly away' } };
  game.store.setState({ progress: { ...state().progress, bests } });
  setPreferences(game, { ghost: true });
  ticks(1);
  await settle();
  ticks(1);
  expect([state().screen, selectGhost(state())]).toEqual(['play', undefined]);
});
