import { act, screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { stageById } from '../../src/stages/index.ts';
import { openMenu } from '../../src/store/screens.ts';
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

it('offers every stage from the start, by the arrow keys', async () => {
  const { user, state } = renderApp();
  await user.keyboard('{ArrowDown}{Enter}');
  expect(document.querySelectorAll('.stage-card:enabled')).toHaveLength(16);
  expect(screen.getByText(/until you close the game/)).toBeVisible();
  await user.keyboard('{ArrowDown}{ArrowDown}{ArrowRight}{Enter}');
  expect(state().stage.id).toBe('r5');
});

it('marks a cleared stage with its time', async () => {
  const { user, play } = renderApp('1');
  play(stageById('1').solution);
  await user.keyboard('{Escape}');
  await user.click(button('Stages'));
  expect(button(/cleared in ?\d+\.\d\d s FIRST TOUCH/)).toHaveFocus();
});

it('keeps Tab inside a dialog, and gives focus back to what opened it', async () => {
  const { user } = renderApp('1');
  await user.keyboard('{Escape}{Shift>}{Tab}{/Shift}');
  expect(button('Quit')).toHaveFocus();
  await user.keyboard('{Tab}');
  expect(button('Resume')).toHaveFocus();
  await user.keyboard('{ArrowUp}{ArrowUp}{Enter}');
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
    await user.click(button('Use a terminal, Keyboard 1: E'));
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
