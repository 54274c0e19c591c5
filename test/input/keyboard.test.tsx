import { fireEvent } from '@testing-library/react';
import { expect, it, onTestFinished } from 'vitest';
import { attachKeyboard } from '../../src/input/keyboard.ts';
import { headlessGame } from '../store/harness.ts';

function playing() {
  const rig = headlessGame('1');
  onTestFinished(attachKeyboard(window, rig.sink));
  rig.ticks(60);
  return rig;
}

/** Each says whether the browser would go on to act on the event. */
const keyDown = (init) => fireEvent.keyDown(document.body, init);
const keyUp = (init) => fireEvent.keyUp(document.body, init);

it('holds nothing after a right click, whose menu would swallow the release', () => {
  const { ticks, player } = playing();
  keyDown({ code: 'KeyD', key: 'd' });
  ticks(10);
  expect(fireEvent.contextMenu(document.body)).toBe(false);
  ticks(10);
  expect(player().vx).toBe(0);
});

it('stops rewinding when only the other Shift’s release is reported', () => {
  const { ticks, state } = playing();
  for (const code of ['ShiftLeft', 'ShiftRight']) keyDown({ code, key: 'Shift', shiftKey: true });
  ticks(5);
  expect(state().run.rewindSpeed).toBe(1);
  keyUp({ code: 'ShiftRight', key: 'Shift', shiftKey: false });
  ticks(1);
  expect(state().run.rewindSpeed).toBe(0);
});

it('holds nothing after Cmd comes up', () => {
  const { ticks, player } = playing();
  keyDown({ code: 'KeyD', key: 'd' });
  keyUp({ code: 'MetaLeft', key: 'Meta' });
  ticks(10);
  expect(player().vx).toBe(0);
});

it.each([
  ['Cyrillic Ctrl+R', { code: 'KeyR', key: 'к', ctrlKey: true }, false],
  ['Greek Cmd+W', { code: 'KeyW', key: 'ς', metaKey: true }, false],
  ['Dvorak Ctrl+R', { code: 'KeyO', key: 'r', ctrlKey: true }, false],
  ['AZERTY Cmd+Z', { code: 'KeyW', key: 'z', metaKey: true }, true],
  ['Cmd+M', { code: 'KeyM', key: 'm', metaKey: true }, true],
  ['Ctrl+Cmd+F', { code: 'KeyF', key: 'f', ctrlKey: true, metaKey: true }, true],
])('in a menu, whether the browser gets %s', (_, key, passes) => {
  const { tap, state } = playing();
  tap('Escape');
  expect([keyDown(key), state().preferences.muted]).toEqual([passes, false]);
});

it('keeps Tab from leaving the page in play, and leaves it to a menu', () => {
  const { tap } = playing();
  const tab = () => [false, true].map((repeat) => keyDown({ code: 'Tab', key: 'Tab', repeat }));
  expect(tab()).toEqual([false, false]);
  tap('Escape');
  expect(tab()).toEqual([true, true]);
});

it('pauses when the tab is hidden', () => {
  const { state } = playing();
  Object.defineProperty(document, 'hidden', { value: true, configurable: true });
  onTestFinished(() => void Reflect.deleteProperty(document, 'hidden'));
  fireEvent(document, new Event('visibilitychange', { bubbles: true }));
  expect(state().screen).toBe('pause');
});
