import { act, render, screen, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { GameContext } from '../../components/common/game-context.ts';
import { LanguageContext } from '../../components/common/Text.tsx';
import { MADE_UP_WORLDS } from '../../components/map/made-up-worlds.ts';
import { WorldMap } from '../../components/map/WorldMap.tsx';
import { stageById, STAGES } from '../../src/stages/index.ts';
import { pointAt } from '../../src/store/map.ts';
import { openMenu, pause, showTitle } from '../../src/store/screens.ts';
import { headlessGame } from '../store/harness.ts';
import { renderApp } from './render-app.tsx';

const commits = () => document.querySelectorAll('.map-world button:enabled');
const commit = (name: RegExp) => screen.getByRole('button', { name });

function openMap(stage?: string, script = '') {
  const app = renderApp(stage);
  app.play(script);
  act(() => pause(app.game));
  act(() => openMenu(app.game, 'stages'));
  return app;
}

it('offers every stage from the start, and says how long progress lasts', () => {
  openMap();
  expect(commits()).toHaveLength(STAGES.length);
  expect(screen.getByText(`0 of ${STAGES.length} committed`)).toBeVisible();
  expect(screen.getByText(/until you close the game/)).toBeVisible();
});

it('plays the stage that the arrows have moved to', async () => {
  const { user, state } = openMap();
  await user.keyboard('{ArrowRight}{ArrowRight}');
  expect(screen.getByRole('region', { name: 'ABOUT TURN' })).toHaveTextContent('3 / 4');
  await user.keyboard('{Enter}');
  expect([state().screen, state().stage.id]).toEqual(['play', '3']);
});

it('is worked by a pad', () => {
  const { pad, state } = openMap('r1');
  pad('right', 'right', 'left', 'south');
  expect([state().screen, state().stage.id]).toEqual(['play', 'r2']);
});

it('chooses on a first click, and plays on a second or on Play', async () => {
  const { user, game, state } = openMap();
  await user.click(commit(/^FREE FALL/));
  expect(state().screen).toBe('stages');
  await user.click(commit(/^FREE FALL/));
  expect([state().screen, state().stage.id]).toEqual(['play', '2']);
  act(() => pause(game));
  act(() => openMenu(game, 'stages'));
  await user.click(screen.getByText('ABOUT TURN'));
  await user.click(commit(/^Play/));
  expect([state().screen, state().stage.id]).toEqual(['play', '3']);
});

it('is one stop for Tab, before Play', async () => {
  await openMap().user.tab();
  expect(commit(/^Play Enter/)).toHaveFocus();
});

it('shows a cleared stage’s time, rewinds and waveform', async () => {
  const { state } = openMap('1', stageById('1').solution);
  const time = `0:0${state().result!.seconds.toFixed(2)}`;
  expect(commit(new RegExp(`^FIRST TOUCH, 1 of 4, cleared in ${time}`))).toHaveFocus();
  expect(screen.getByText('Best time').nextSibling).toHaveTextContent(time);
  await within(screen.getByText('Rewinds').parentElement!).findByText('1');
  expect(document.querySelector('.map-wave [stroke*=purple]')!.getAttribute('d')).not.toBe('');
});

it('opens from the title on the first stage that is still to be cleared', () => {
  const { game } = openMap('1', stageById('1').solution);
  act(() => showTitle(game));
  act(() => openMenu(game, 'stages'));
  expect(commit(/^FREE FALL/)).toHaveFocus();
});

describe('watching', () => {
  it('comes back to the map at the end, with the player’s run as it was', async () => {
    const { user, state, ticks } = openMap('3', 'right 20');
    const { run } = state();
    await user.keyboard('{ArrowRight}e');
    expect([state().screen, state().stage.id]).toEqual(['play', '4']);
    act(() => ticks(1600));
    expect(commit(/^SOURCE, 4 of 4$/)).toHaveFocus();
    await user.keyboard('{Escape}');
    expect([state().screen, state().stage.id, state().run]).toEqual(['pause', '3', run]);
  });

  it('can be stopped, and gives the title its demo back', async () => {
    const { user, pad, state } = openMap();
    const { demo } = state();
    await user.click(commit(/^Watch/));
    pad('east');
    expect([state().screen, state().demo]).toEqual(['stages', demo]);
  });
});

it.each([
  ['en', 'Cherry-pick', 'fix: one bounce, two ledges'],
  ['ja', 'チェリーピック', 'fix: ひと跳ねで足場ふたつ'],
] as const)('names every world, and tells a stage’s message, in %s', (language, world, message) => {
  const { game } = headlessGame();
  pointAt(game, MADE_UP_WORLDS[10].stages[2]);
  render(
    <GameContext value={game}>
      <LanguageContext value={language}>
        <WorldMap worlds={MADE_UP_WORLDS} />
      </LanguageContext>
    </GameContext>,
  );
  expect([commits().length, screen.getAllByRole('group').length]).toEqual([65, 13]);
  const chosen = within(screen.getByRole('group', { name: world })).getAllByRole('button')[2];
  expect(chosen).toHaveFocus();
  expect(chosen).toHaveAccessibleDescription(message);
});
