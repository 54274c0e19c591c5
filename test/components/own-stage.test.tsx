import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, onTestFinished, test } from 'vitest';
import { writeCode } from '../../src/stages/code.ts';
import { acceptStages, followFile, watchFile } from '../../src/store/incoming.ts';
import { openFile } from '../../src/store/own-stage.ts';
import { pause, startStage, watchSolution } from '../../src/store/screens.ts';
import { setPreferences } from '../../src/store/settings.ts';
import { AIRLOCK, STROLL } from '../stages/airlock.ts';
import { renderApp } from './render-app.tsx';

const bytesOf = (file: object | string) =>
  new TextEncoder().encode(typeof file === 'string' ? file : JSON.stringify(file));
const CODE = writeCode(STROLL as never);

function page(stage?: string) {
  const app = renderApp(stage);
  onTestFinished(acceptStages(app.game, window));
  return {
    ...app,
    open: (file: object) => act(() => openFile(app.game, 'my.json', bytesOf(file))),
    shows: (name: string) =>
      waitFor(() => expect(app.state()).toMatchObject({ screen: 'play', stage: { name } }), {
        timeout: 20_000,
      }),
  };
}

const paste = (text: string) => fireEvent.paste(window, { clipboardData: { getData: () => text } });
const drop = (content: string) =>
  fireEvent.drop(window, { dataTransfer: { files: [new File([content], 'my.json')] } });

test('a code pasted on the title screen opens, among other words too', async () => {
  const { shows, state } = page();
  paste('no code here');
  expect(state().screen).toBe('title');
  paste(`try this: \`${CODE}\`, it is short!`);
  await shows('Stroll');
});

test('a code in the address opens', async () => {
  const { shows, state } = page();
  location.hash = `code=${CODE}`;
  await shows('Stroll');
  expect(state().stage.id).toMatch(/^custom-[0-9a-f]{12}$/);
});

test('a dropped file opens, but asks before it takes a run away', async () => {
  const { shows, play, state } = page('1');
  play('right 10');
  expect(drop(JSON.stringify(AIRLOCK))).toBe(false);
  expect(state().stage.id).toBe('1');
  act(() => state().leaving?.proceed());
  await shows('Airlock');
});

test('faults are listed as text, and a mended file then opens', async () => {
  const { shows } = page();
  drop(JSON.stringify({ ...AIRLOCK, '<img src=x>': 1, spawn: [330, 600] }));
  const list = await screen.findByRole('list', { name: 'Faults' }, { timeout: 20_000 });
  expect([...list.children].map(({ textContent }) => textContent)).toEqual([
    expect.stringContaining('unknown key "<img src=x>"'),
    expect.stringContaining('the runner starts inside solids[0]'),
  ]);
  expect(document.querySelector('img')).toBeNull();
  drop(JSON.stringify(AIRLOCK));
  await shows('Airlock');
});

test('two files share no best time and no open hints, and a clear leads to the title', async () => {
  const { open, play, state, user } = page();
  await open({ ...STROLL, spawn: [400, 572] });
  await user.keyboard('{Escape}');
  await user.click(screen.getByRole('button', { name: /hint|nudge/i }));
  expect(screen.getByText('Walk.')).toBeInTheDocument();
  await user.keyboard('{Escape}');
  play('right 200');

  await open({ ...STROLL, spawn: [900, 572] });
  await user.keyboard('{Escape}');
  expect(screen.queryByText('Walk.')).toBeNull();
  await user.keyboard('{Escape}');
  play('right 100');
  expect(state().result).toMatchObject({ isBest: false });
  await user.keyboard('{Enter}');
  expect(state().screen).toBe('title');
});

test('a solution that answers with no terminal in reach ends there, and loses no run', async () => {
  const { game, open, play, state, ticks } = page();
  await open({ ...STROLL, solution: ['right 5', 'answer 1'] });
  play('left 5');
  const { run } = state();
  act(() => pause(game));
  act(() => watchSolution(game));
  await waitFor(() => expect(state().demo).toBeDefined(), { timeout: 20_000 });
  act(() => ticks(10));
  expect(state().screen).toBe('pause');
  expect(state().run).toBe(run);
});

test('a watched script is shown across a reset, and a wrong answer lights nothing', async () => {
  const { game, open, state, ticks, player } = page();
  const terminal = { kind: 'terminal', layer: 'fixed', rect: [300, 560, 60, 60], puzzle: 'match' };
  await open({ ...STROLL, pieces: [terminal, ...STROLL.pieces] });
  const start = player().x;
  await act(() => watchFile(game, 's', async () => bytesOf('right 9\nreset\nanswer 1\nleft 9')));
  act(() => ticks(9 + 240 + 9));
  expect(player().x).toBeLessThan(start);
  expect(state().status.terminalsAccepted).toBe(0);
});

test('a faulty script is explained in the page’s language, in a stage or by itself', async () => {
  const { game, open } = page();
  act(() => setPreferences(game, { language: 'ja' }));
  await open({ ...STROLL, solution: ['right 5', 'fly 5'] });
  expect(screen.getByRole('listitem')).toHaveTextContent(
    'solution[1]: "fly" という操作はありません',
  );
  await open(STROLL);
  await act(() => watchFile(game, 's', async () => bytesOf('wait 1\nright')));
  expect(screen.getByRole('listitem')).toHaveTextContent(
    '2 行目: "right" の後にティック数が必要です',
  );
});

test('a followed file opens anew only when it was edited and is still on show', async () => {
  const { game, state } = page();
  let file: object | string | undefined = AIRLOCK;
  const read = async () => (file === undefined ? undefined : bytesOf(file));
  const lookAgain = await act(() => followFile(game, 'my.json', read));
  const after = async (edit: typeof file) => {
    file = edit;
    await act(lookAgain);
    return state();
  };
  const { run } = state();
  expect((await after(AIRLOCK)).run).toBe(run);
  expect((await after(undefined)).run).toBe(run);
  expect((await after('{')).screen).toBe('error');
  expect(await after(STROLL)).toMatchObject({ screen: 'play', stage: { name: 'Stroll' } });
  act(() => startStage(game, '2'));
  expect((await after(AIRLOCK)).stage.id).toBe('2');
});
