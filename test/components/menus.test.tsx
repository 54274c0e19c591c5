import { act, fireEvent, screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { openMenu, startStage } from '../../src/store/screens.ts';
import { setPreferences } from '../../src/store/settings.ts';
import { renderApp } from './render-app.tsx';

const button = (name: string | RegExp) => screen.getByRole('button', { name });

it('plays stage 1 on Enter at the title', async () => {
  const { user, state } = renderApp();
  await user.keyboard('{Enter}');
  expect([state().screen, state().stage.id]).toEqual(['play', '1']);
  expect(screen.getByRole('main')).toHaveFocus();
});

it('does not let a held Enter run on through the next screen', async () => {
  const { user, state } = renderApp();
  await user.keyboard('{ArrowDown}{Enter>4/}');
  expect(state().screen).toBe('stages');
});

it('moves the focus only in the top dialog, and gives it back to what opened that', async () => {
  const { user } = renderApp('1');
  await user.keyboard('{Escape}{ArrowUp}{ArrowUp}{ArrowUp}{Enter}{ArrowDown}{ArrowUp}');
  expect(screen.getByRole('slider', { name: 'Music' })).toHaveFocus();
  await user.keyboard('{Escape}');
  expect(button('Settings')).toHaveFocus();
});

it('gives a nudge before the insight', async () => {
  const { user } = renderApp('r1');
  await user.keyboard('{Escape}{ArrowDown}{ArrowDown}{Enter}');
  expect(screen.getByText(/lever is outside/)).toBeVisible();
  expect(screen.queryByText(/chamber first/)).toBeNull();
  await user.keyboard('{Enter}');
  expect(screen.getByText(/chamber first/)).toBeVisible();
});

it('keeps a stage’s hints open through play and a reset, and no other stage’s', async () => {
  const { game, user } = renderApp('r1');
  await user.keyboard('{Escape}{ArrowDown}{ArrowDown}{Enter}{Escape}{Backspace}{Escape}');
  expect(screen.getByText(/lever is outside/)).toBeVisible();
  act(() => startStage(game, 'r2'));
  await user.keyboard('{Escape}');
  expect(button('Hint')).toBeVisible();
});

it('lists every control in the pause menu, as it is mapped on the device in use', async () => {
  const { game, user, pad } = renderApp('merge');
  act(() => setPreferences(game, { keyboard: { jump: ['KeyJ'], use: ['KeyU'] } }));
  const keysFor = (...labels) =>
    labels.map((label) => screen.getByText(label).nextSibling!.textContent);
  const rows = ['Rewind slowly', 'Rewind faster', 'Use, or drop a key', 'Hop, or apply a patch'];
  await user.keyboard('{Escape}');
  expect(keysFor(...rows)).toEqual(['R + J', 'R + S', 'U', 'S']);
  pad('down');
  expect(keysFor(...rows)).toEqual(['X + A', 'X + ↓', 'Y', '↓']);
});

it.each([
  ['1', []],
  ['4', ['Use, or drop a key']],
  ['o1', ['Use, or drop a key']],
  ['f1', ['Use, or drop a key']],
  ['h1', ['Hop, or apply a patch']],
  ['c1', ['Hop, or apply a patch']],
])('lists only the controls that stage %s has a use for', async (id, listed) => {
  const { user } = renderApp(id);
  await user.keyboard('{Escape}');
  const optional = screen.queryAllByText(/^(Use|Hop), or/);
  expect(optional.map(({ textContent }) => textContent)).toEqual(listed);
  expect(screen.getByText('Rewind slowly')).toBeVisible();
});

it('says that a reset can be taken back, for as long as it can', async () => {
  const { user, play } = renderApp('1');
  play('right 30');
  await user.keyboard('{Backspace}');
  expect(screen.getByText(/takes the reset back/).parentElement).toHaveTextContent('press R');
  play('jump 1');
  expect(screen.queryByText(/takes the reset back/)).toBeNull();
});

describe.each([
  [['Quit game'], 'Close the game', ['pause', '1', 30, 1]],
  [['Title screen'], 'Go to the title screen', ['title', '1', 0, 0]],
  [['Stages', /FIRST TOUCH/], 'Start it again', ['play', '1', 0, 0]],
  [['Stages', /FREE FALL/, /FREE FALL/], 'Start the other stage', ['play', '2', 0, 0]],
])('choosing %s in the middle of a run', (path, answer, outcome) => {
  async function choose() {
    const app = renderApp('1');
    app.play('right 30');
    await app.user.keyboard('{Escape}');
    for (const name of path) await app.user.click(button(name));
    const result = () => {
      const { screen: showing, stage, run } = app.state();
      return [showing, stage.id, run.past.history.frames, app.host.quit.mock.calls.length];
    };
    return { ...app, result };
  }

  it('asks, and Enter keeps the run', async () => {
    const { user, result } = await choose();
    await user.keyboard('{Enter}');
    expect(result()).toEqual(['play', '1', 30, 0]);
  });

  it('goes back to the choice on Esc', async () => {
    await (await choose()).user.keyboard('{Escape}');
    expect(button(path.at(-1)!)).toHaveFocus();
  });

  it('goes on when told to, but not for the second half of a double click', async () => {
    const { user, result } = await choose();
    fireEvent.click(button(answer), { detail: 2 });
    await user.click(button(answer));
    expect(result()).toEqual(outcome);
  });
});

it('offers no Quit where the window cannot be closed', async () => {
  const { host, user } = renderApp('1');
  Reflect.deleteProperty(host, 'quit');
  await user.keyboard('{Escape}');
  expect(screen.queryByText(/Quit/)).toBeNull();
  await user.click(button('Title screen'));
  expect(screen.getAllByRole('button').at(-1)).toHaveTextContent('Workshop');
});

it('asks the host to quit', async () => {
  const { user, host } = renderApp();
  await user.keyboard('{ArrowUp}{Enter}');
  expect(host.quit).toHaveBeenCalledOnce();
});

describe('settings', () => {
  function openSettings() {
    const app = renderApp();
    act(() => openMenu(app.game, 'settings'));
    return app;
  }

  it('are worked by a pad, and stored', () => {
    const { pad, storage } = openSettings();
    pad('left', 'left', 'down', 'down', 'right', 'south');
    expect(JSON.parse(storage.text!)).toEqual({ version: 1, musicVolume: 60, muted: true });
  });

  it('change the language at once', async () => {
    await openSettings().user.click(button('日本語'));
    expect(screen.getByRole('heading', { name: '設定' })).toBeVisible();
    expect(document.documentElement.lang).toBe('ja');
  });

  it('remap a key, show the conflict, and restore the defaults', async () => {
    const { user, state } = openSettings();
    await user.click(button('Jump, Keyboard 1: Space'));
    await user.keyboard('r');
    expect(screen.getByText('R does more than one thing: Jump / Rewind')).toBeVisible();
    await user.click(button('Restore defaults'));
    expect(state().preferences.keyboard.jump[0]).toBe('Space');
    expect(screen.queryByText(/more than one thing/)).toBeNull();
  });

  it('take Space as a key to map, and not as another press of the slot', async () => {
    const { user, state } = openSettings();
    await user.click(button('Use, Keyboard 1: E'));
    await user.keyboard(' ');
    expect([state().preferences.keyboard.use, state().listening]).toEqual([['Space'], undefined]);
  });

  it('leave the menus working when their buttons are mapped to something else', async () => {
    const { user, pad, state } = openSettings();
    await user.click(button('Mute, Gamepad 1: none'));
    pad('east', 'east');
    expect(state().preferences.pad.mute).toEqual(['east']);
    expect([state().screen, state().preferences.muted]).toEqual(['title', false]);
  });
});
