import { act, screen, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { stageById } from '../../src/stages/index.ts';
import { stageOf } from '../../src/stages/stage.ts';
import { NO_PROGRESS } from '../../src/store/progress-file.ts';
import { PROGRESS_KEY, setRemembering } from '../../src/store/progress.ts';
import { openMenu, playStage } from '../../src/store/screens.ts';
import { editDraft } from '../../src/store/terminal-work.ts';
import { memoryStorage } from '../store/harness.ts';
import { renderApp } from './render-app.tsx';

const button = (name: string | RegExp) => screen.getByRole('button', { name });
const card = () => screen.getByRole('region', { name: 'Stage clear' });

function remembering(text: string) {
  const storage = memoryStorage('{"rememberProgress":true}');
  storage.items.set(PROGRESS_KEY, text);
  return storage;
}

function cleared(id: string, storage = memoryStorage()) {
  const app = renderApp(id, storage);
  app.play(stageById(id).solution!);
  return app;
}

describe('the clear card', () => {
  it('shows the stage’s message as a commit, and as text', () => {
    const { game, play } = renderApp();
    const stage = stageOf({ ...stageById('1').file, message: 'fix: <b>{it}</b>' });
    act(() => playStage(game, stage));
    play(stage.solution!);
    expect(card()).toHaveTextContent(/\[[\da-f]{7}\] fix: <b>\{it\}<\/b>/);
    expect(screen.getByRole('log')).toHaveTextContent('fix: <b>{it}</b>');
  });

  it('names the world that comes next, and offers to remember without holding play up', async () => {
    const { user, state } = cleared('r3');
    await user.click(button(/Remember my progress/));
    expect(card()).toHaveTextContent('kept on this device');
    expect(button(/On to XOR/)).toBeVisible();
    await user.keyboard('{Enter}');
    expect(state().stage.id).toBe('r4');
  });

  it('says when the clear could not be stored', () => {
    cleared('1', remembering('{"version":9}'));
    expect(card()).toHaveTextContent('from a newer version');
  });
});

describe('the settings', () => {
  function openSettings() {
    const app = cleared('1', remembering(JSON.stringify(NO_PROGRESS)));
    act(() => openMenu(app.game, 'settings'));
    return app;
  }

  it('say what turning it off does', async () => {
    const { user } = openSettings();
    const setting = within(screen.getByRole('group', { name: 'Remember my progress' }));
    await user.click(setting.getByRole('button', { name: 'Off' }));
    expect(screen.getByText(/stays until you erase it/)).toBeVisible();
  });

  it('erase only when told twice, and not for a double click', async () => {
    const { user, storage } = openSettings();
    await user.dblClick(button('Erase'));
    expect(storage.items.has(PROGRESS_KEY)).toBe(true);
    await user.click(button('Erase'));
    await user.click(button('Erase it all'));
    expect(storage.items.has(PROGRESS_KEY)).toBe(false);
    expect(screen.getByText(/has been erased/)).toBeVisible();
  });
});

it('opens a terminal on the answer that was kept', async () => {
  const answers = { ownership: { body: 'let kept = 1;', editedAt: 1 } };
  const { play, user } = renderApp('4', remembering(JSON.stringify({ ...NO_PROGRESS, answers })));
  play(stageById('4').solution!.split('answer')[0]);
  await user.keyboard('e');
  await act(() => import('../../components/terminal/TerminalScreen.tsx'));
  expect(await screen.findByRole('textbox')).toHaveTextContent('let kept = 1;');
});

it('asks before closing only while typed code would be lost', () => {
  const { game } = renderApp();
  const asks = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));
  act(() => editDraft(game, 'match', { body: ' \n', isTyped: true }));
  expect(asks()).toBe(false);
  act(() => editDraft(game, 'match', { body: 'mine', isTyped: true }));
  expect(asks()).toBe(true);
  act(() => setRemembering(game, true));
  expect(asks()).toBe(false);
});
