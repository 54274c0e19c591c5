import { act, screen, within } from '@testing-library/react';
import { expect, it } from 'vitest';
import { stageById } from '../../src/stages/index.ts';
import { watchSolution } from '../../src/store/screens.ts';
import { setPreferences } from '../../src/store/settings.ts';
import { renderApp } from './render-app.tsx';

const meter = () => screen.getByRole('region', { name: 'TIMELINE' });
const notice = () => screen.getByRole('status');

it('shows the real history, and renders nothing for a plain tick', () => {
  const { play, state, onRender } = renderApp('3');
  onRender.mockClear();
  play('left 20; left+jump 60; wait 40');

  expect(onRender).not.toHaveBeenCalled();
  const { blobs, payloadBytes, retainedBytes, fullCopyBytes } = state().run.past.history.stats();
  expect(meter()).toHaveTextContent('2.0 / 20 s');
  expect(meter()).toHaveTextContent(`CAS ${blobs} blobs · ${payloadBytes} B`);
  expect(meter()).toHaveTextContent(
    `DELTA SAVE ${Math.floor(100 - (100 * payloadBytes) / fullCopyBytes)}%`,
  );
  expect(meter()).toHaveTextContent(`${(retainedBytes / 1000).toFixed(1)} kB held in all`);

  play('rewind 1');
  expect(onRender).toHaveBeenCalled();
});

it('keeps the crystal’s diamond on the bar after its moment is erased', () => {
  const { play } = renderApp('1');
  const path = (name) => meter().querySelector(`[data-path="${name}"]`)!.getAttribute('d');
  expect([path('crystal'), path('erased')]).toEqual(['', '']);
  play('right 40; right+jump 75; rewind 85');
  expect(path('crystal')).not.toBe('');
  expect(path('erased')).not.toBe('');
  expect(screen.getByText('FIXED POINT HELD')).toBeVisible();
});

it('does not call a pale crystal a fixed point', () => {
  const { state } = renderApp('b2');
  expect(state().run.world.piecesOf('crystal')).toMatchObject([{ spec: { layer: 'recorded' } }]);
  expect(screen.queryByText(/FIXED POINT/)).not.toBeInTheDocument();
});

it('says when there is no further back', () => {
  renderApp('3').play('wait 5; rewind 10');
  expect(notice()).toHaveTextContent('oldest frame');
});

it('says how to stop a rewind that is toggled on', () => {
  const { game, play } = renderApp('3');
  act(() => setPreferences(game, { rewindMode: 'toggle' }));
  play('wait 50; rewind 1; wait 9');
  expect(notice()).toHaveTextContent('Rewinding. stop R');
});

it('warns of the pit, and then says that only a reset helps', () => {
  const { play } = renderApp('2');
  play('right 100; wait 1000');
  expect(notice()).toHaveTextContent(/leaves the timeline in 3 s.*R/);
  play('wait 200');
  expect(notice()).toHaveTextContent(/Dead end.*Backspace/);
});

it('names the controls of the device last used', () => {
  const { play, pad } = renderApp('r2');
  play('right 200');
  expect(within(notice()).getByText('R')).toBeVisible();
  pad('right-stick');
  expect(within(notice()).getByText('X')).toBeVisible();
});

it('shows a clear with its time and the seconds erased, and announces the way there', () => {
  const { play, state } = renderApp('1');
  play(stageById('1').solution);
  const card = screen.getByRole('region', { name: 'Stage clear' });
  expect(card).toHaveTextContent(
    `Time${(state().run.world.fixed.ticksPlayed / 60).toFixed(2)} sErased1.42 s`,
  );
  expect(screen.getByRole('log')).toHaveTextContent(/crystal is lit.*latched open.*Stage clear/);
  play('rewind 1');
  expect(card).not.toBeInTheDocument();
});

it('shows that M has muted the game', async () => {
  await renderApp('1').user.keyboard('m');
  expect(screen.getByText('MUTED')).toBeVisible();
  expect(screen.getByRole('main')).toHaveAttribute('data-muted', 'true');
});

it('shows each answer of a watched solution for long enough to read, and then goes on', () => {
  const { game, ticks, state } = renderApp('4');
  act(() => watchSolution(game));
  const shown = new Map();
  for (let tick = 0; tick < 2000 && state().demo; tick += 10) {
    act(() => ticks(10));
    const code = document.querySelector('.notice-code')?.textContent;
    if (code) shown.set(code, (shown.get(code) ?? 0) + 10);
  }
  const answers = stageById('4').solution.match(/(?<=^answer ).*/gm)!;
  expect([...shown]).toEqual(answers.map((body) => [body, 240]));
  expect(state().screen).toBe('pause');
});
