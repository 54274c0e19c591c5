import { EditorView } from '@codemirror/view';
import { act, fireEvent, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { PUZZLES } from '../../src/terminals/puzzles.ts';
import { renderApp } from './render-app.tsx';

const { head, tail, starter, answer } = PUZZLES.ownership;
const view = () => EditorView.findFromDOM(screen.getByRole('textbox'))!;
const body = () => view().state.doc.toString().slice(head.length, -tail.length);
const verdict = () => document.querySelector('.verdict');

async function openTerminal() {
  const app = renderApp('4');
  const walkAndOpen = async () => {
    app.play('right 42; wait 20');
    await app.user.keyboard('e');
    await screen.findByRole('textbox', {}, { timeout: 30_000 });
  };
  await walkAndOpen();
  const enter = async (text: string) => {
    await app.user.keyboard('{Control>}a{/Control}');
    await app.user.paste(text);
  };
  return { ...app, walkAndOpen, enter };
}

it('does not open out of reach', async () => {
  const { user, state } = renderApp('4');
  await user.keyboard('e');
  expect(state().screen).toBe('play');
});

it('opens on E with the cursor at the end of the starter, and closes on Esc', async () => {
  const { user, state } = await openTerminal();
  expect(screen.getByRole('textbox')).toHaveFocus();
  expect(body().trim()).toBe(starter);
  expect(view().state.selection.main.head).toBe(head.length + body().length);
  await user.keyboard('{Escape}');
  expect(state().screen).toBe('play');
});

it.each(['{F5}', '{Control>}{Enter}{/Control}', '{Meta>}{Enter}{/Meta}'])(
  'checks on %s, and marks the error in place',
  async (keys) => {
    await (await openTerminal()).user.keyboard(keys);
    expect(verdict()).toHaveTextContent('E0382');
    expect(document.querySelector('.cm-lintRange-error')).toHaveTextContent('timeline');
    expect(body().trim()).toBe(starter);
  },
);

it('lights the terminal once, however often a right answer is checked', async () => {
  const { game, user, enter, state } = await openTerminal();
  const sounds: string[] = [];
  game.sounds.listen((sound) => sounds.push(sound));
  await user.keyboard('{F5}');
  await enter(answer);
  expect(verdict()).toBeNull();
  await user.keyboard('{F5}{F5}{F5}');
  expect([sounds, state().status.terminalsAccepted]).toEqual([['refused', 'accepted'], 1]);
});

it('keeps the frame whole', async () => {
  const { user } = await openTerminal();
  await user.keyboard('{Control>}a{/Control}{Backspace}{Backspace}{Delete}');
  act(() => view().dispatch({ changes: { from: 0, to: 5, insert: 'x' } }));
  expect(view().state.doc.toString()).toBe(head + tail);
});

it('keeps a draft through closing and a reset, even one that is too long to judge', async () => {
  const { user, enter, walkAndOpen } = await openTerminal();
  const draft = `// ${'x'.repeat(17_000)}`;
  await enter(draft);
  await user.keyboard('{F5}');
  expect(verdict()).toHaveTextContent('16');
  await user.keyboard('{Escape}{Backspace}');
  await walkAndOpen();
  expect([body(), verdict()]).toEqual([draft, null]);
});

it('can undo "reset code"', async () => {
  const { user, enter } = await openTerminal();
  await enter('mine');
  await user.click(screen.getByRole('button', { name: 'reset code' }));
  expect(body().trim()).toBe(starter);
  await user.keyboard('{Control>}z{/Control}');
  expect(body()).toBe('mine');
});

it('gives three hints in turn, the last with bodies to try', async () => {
  const { user } = await openTerminal();
  const hints = () => document.querySelector('.hints');
  for (const words of ['moves it', 'borrows it', 'This works']) {
    expect(hints()).not.toHaveTextContent(words);
    await user.keyboard('{F1}');
    expect(hints()).toHaveTextContent(words);
  }
  await user.click(screen.getByRole('button', { name: answer }));
  expect(verdict()).toHaveAttribute('data-verdict', 'correct');
});

it('indents on Tab, and leaves the code on F6', async () => {
  const { user } = await openTerminal();
  await user.keyboard('{Tab}');
  expect(body()).toBe(`        ${starter}`);
  await user.keyboard('{F6}');
  expect(screen.getByRole('button', { name: /hint 1 of 3/ })).toHaveFocus();
});

it('leaves to an input method the Enter or Esc that ends its composition', async () => {
  const { state } = await openTerminal();
  fireEvent.keyDown(document.body, { key: 'Escape', code: 'Escape', isComposing: true });
  fireEvent.keyDown(document.body, { key: 'Escape', code: 'Escape', keyCode: 229 });
  fireEvent.keyDown(document.body, {
    key: 'Enter',
    code: 'Enter',
    ctrlKey: true,
    isComposing: true,
  });
  expect([state().screen, verdict()]).toEqual(['editor', null]);
});

it('shows the player’s text only as text', async () => {
  const { user, enter } = await openTerminal();
  await enter('let past = "<img src=x>";');
  await user.keyboard('{F5}');
  expect(verdict()).toHaveTextContent('<img src=x>');
  expect(verdict()!.querySelector('img')).toBeNull();
});

it('can undo "reset code" after the terminal has been closed, and redo it', async () => {
  const { user, enter } = await openTerminal();
  await enter('mine');
  await user.click(screen.getByRole('button', { name: 'reset code' }));
  await user.keyboard('{Escape}e{Control>}z{/Control}');
  expect(body()).toBe('mine');
  await user.keyboard('{Escape}e{Control>}y{/Control}');
  expect(body().trim()).toBe(starter);
});

it('objects to leaving the page while there is typed work, and only then', async () => {
  const objects = () => !fireEvent(window, new Event('beforeunload', { cancelable: true }));
  const { user, enter } = await openTerminal();
  await user.keyboard('{F1}{F1}{F1}');
  await user.click(screen.getByRole('button', { name: answer }));
  expect(objects()).toBe(false);
  await enter('mine');
  await user.click(screen.getByRole('button', { name: 'reset code' }));
  expect(objects()).toBe(false);
  await user.keyboard('{Control>}z{/Control}{Escape}{Backspace}');
  expect(objects()).toBe(true);
});

it.each([/CHECK/, /hint 1/])(
  'gives the keyboard back to the code after a click on %s',
  async (name) => {
    await (await openTerminal()).user.click(screen.getByRole('button', { name }));
    expect(screen.getByRole('textbox')).toHaveFocus();
  },
);

it('moves between the buttons, and back up to the code, on the arrow keys', async () => {
  const { user } = await openTerminal();
  await user.keyboard('{F6}{ArrowRight}{ArrowRight}{Enter}');
  expect(screen.getByRole('button', { name: /CHECK/ })).toHaveFocus();
  expect(verdict()).not.toBeNull();
  await user.keyboard('{ArrowLeft}');
  expect(screen.getByRole('button', { name: 'reset code' })).toHaveFocus();
  await user.keyboard('{ArrowUp}');
  expect(screen.getByRole('textbox')).toHaveFocus();
});

it('lights the diamond of the terminal that was solved, whatever the order', async () => {
  const { play, user, enter } = await openTerminal();
  await user.keyboard('{Escape}');
  play('right 27; right+jump 36; wait 20; right 52; wait 20');
  await user.keyboard('e');
  const diamonds = () =>
    [...document.querySelectorAll('.editor-progress svg')].map((each) => each.innerHTML);
  const dark = diamonds();
  await enter(PUZZLES.iterator.answer);
  await user.keyboard('{F5}');
  expect(diamonds().map((each, index) => each !== dark[index])).toEqual([false, false, true]);
});

it('tells a player with a pad how to answer', async () => {
  const { pad } = await openTerminal();
  const hints = () => document.querySelector('.hints');
  expect(hints()).toBeEmptyDOMElement();
  pad('east', 'north');
  expect(hints()).toHaveTextContent('the third hint lists answers');
  pad('south', 'south', 'south');
  expect(hints()).toHaveTextContent('Move up to an answer');
});
