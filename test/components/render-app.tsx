import { act, render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Profiler } from 'react';
import { onTestFinished, vi } from 'vitest';
import { App } from '../../components/App.tsx';
import { attachKeyboard } from '../../src/input/keyboard.ts';
import { headlessGame, memoryStorage } from '../store/harness.ts';

/** The whole page but its canvas, with the keyboard attached. */
export function renderApp(stage?: string, storage = memoryStorage()) {
  const rig = headlessGame(stage, storage);
  const onRender = vi.fn();
  render(
    <Profiler id="app" onRender={onRender}>
      <App game={rig.game} />
    </Profiler>,
  );
  onTestFinished(attachKeyboard(window, rig.sink));
  return {
    ...rig,
    onRender,
    user: userEvent.setup(),
    play: (script: string) => act(() => rig.play(script)),
    pad: (...codes: string[]) => codes.forEach((code) => act(() => rig.tap(code, 'pad'))),
  };
}
