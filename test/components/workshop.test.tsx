import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import '../../components/workshop/Workshop.tsx';
import { writeCode } from '../../src/stages/code.ts';
import { STAGES } from '../../src/stages/index.ts';
import { openCode } from '../../src/store/own-stage.ts';
import { showWorkshop } from '../../src/store/screens.ts';
import { select, setValue } from '../../src/store/workshop/editing.ts';
import { deskOf, openSource } from '../../src/store/workshop/library.ts';
import { hasText } from '../../src/text/index.ts';
import { formsOfKind, STAGE_FORMS } from '../../src/workshop/form.ts';
import { PLACEABLES } from '../../src/workshop/kinds.ts';
import { AIRLOCK, STROLL } from '../stages/airlock.ts';
import { LIFT } from '../stages/function-stages.ts';
import { renderApp } from './render-app.tsx';

const PATIENCE = { timeout: 20_000 };
const button = (name: string | RegExp) => screen.getByText(name).closest('button')!;
const field = (name: string) => screen.getByLabelText(name, { selector: '.inspector *' });
const asksBeforeClosing = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));

vi.stubGlobal(
  'ResizeObserver',
  class {
    observe() {}
    disconnect() {}
  },
);
beforeEach(() => {
  vi.restoreAllMocks();
  localStorage.clear();
});

async function openWorkshop(file: object) {
  const app = renderApp();
  await act(async () => showWorkshop(app.game, { file: file as never }));
  await screen.findByText('Pieces', {}, PATIENCE);
  // The page has made the game's one desk already, so no services are needed.
  const desk = deskOf(app.game, undefined as never);
  const choose = (key: string) => act(() => select(desk, [key]));
  return { ...app, desk, choose, file: () => desk.store.getState().file };
}

test('every kind and every key has words', () => {
  const kinds = PLACEABLES.filter((kind) => kind !== 'solid');
  const keys = [STAGE_FORMS, ...kinds.map(formsOfKind)].flatMap((forms) => Object.keys(forms));
  const wanted = [
    ...PLACEABLES.flatMap((kind) => [`kind.${kind}`, `about.${kind}`]),
    ...keys.filter((key) => key !== 'table').map((key) => `field.${key}`),
  ];
  expect(wanted.filter((key) => !hasText(key))).toEqual([]);
});

test('the inspector shows each kind that a built-in stage has, and changes nothing', async () => {
  const { desk, choose, file } = await openWorkshop(AIRLOCK);
  const seen = new Set<string>();
  for (const stage of STAGES) {
    for (const [index, { kind, rect }] of stage.file.pieces.entries()) {
      if (seen.has(kind)) continue;
      seen.add(kind);
      if (file() !== stage.file) act(() => openSource(desk, { file: stage.file }));
      choose(`pieces.${index}`);
      expect(screen.getAllByLabelText('x')[0]).toHaveValue(rect[0]);
      expect(file()).toBe(stage.file);
    }
  }
  expect(seen.size).toBeGreaterThan(20);
});

test('words are typed in both languages, set off no shortcut, and are one step to undo', async () => {
  const { user, file, state } = await openWorkshop(AIRLOCK);
  await user.click(button('Add: Hint'));
  await user.type(field('Hint 1'), 'pad z');
  await user.type(field('Hint 1 (in Japanese)'), 'レバー');
  expect([file().hints, state().screen]).toEqual([[{ en: 'pad z', ja: 'レバー' }], 'workshop']);
  await user.keyboard('{Escape}z');
  expect(file().hints).toEqual(['pad z']);
});

test('a number out of range is marked, and never reaches the draft', async () => {
  const { user, file } = await openWorkshop(AIRLOCK);
  await user.type(field('Frames of history'), '9');
  expect(field('Frames of history')).toBeInvalid();
  await user.tab();
  expect(field('Frames of history')).toHaveValue(1200);
  expect(file()).toEqual(AIRLOCK);
});

test('a fault is listed as it arises, stops play, and a click selects its piece', async () => {
  const { user, desk, choose, file, state } = await openWorkshop(AIRLOCK);
  choose('pieces.2');
  await user.click(screen.getByLabelText('Remove: lever'));
  await user.keyboard('{Escape}p');
  expect(state().screen).toBe('workshop');
  await user.click(button(/It has no wire/));
  expect(desk.store.getState().selection).toEqual(['pieces.2']);
  await user.selectOptions(field('Add a wire from…'), 'Lever lever');
  expect(file()).toEqual(AIRLOCK);
  await user.keyboard('{Escape}p');
  expect(state().screen).toBe('play');
});

test('a function is renamed with its callers, and takes another parameter', async () => {
  const { user, choose, file } = await openWorkshop(LIFT);
  choose('pieces.0');
  await user.type(screen.getAllByLabelText('Name')[0], '_now');
  await user.click(button('Add: Parameter'));
  await user.selectOptions(screen.getAllByLabelText('Its value')[1], 'rewinds so far');
  expect(file().pieces.slice(0, 2)).toMatchObject([
    { name: 'height_now', params: [{ name: 't' }, { name: 't_2', from: 'rewinds' }] },
    { calls: 'height_now' },
  ]);
  expect(screen.getByText(/No faults/)).toBeVisible();
});

test('a starting body that does not compile is listed as one sentence', async () => {
  const { desk } = await openWorkshop(LIFT);
  act(() => setValue(desk, ['pieces', 0, 'starter'], 'true'));
  expect(screen.getByText(/^The starting body does not compile.* arguments\.$/)).toBeVisible();
});

test('a pad moves sideways in a text box of a dialog without an error', async () => {
  const { user, pad } = await openWorkshop(AIRLOCK);
  await user.click(button('Drafts'));
  await user.click(screen.getByLabelText('A code'));
  pad('right', 'left');
  expect(screen.getByLabelText('A code')).toHaveFocus();
});

test('the keyboard adds to a selection without moving it', async () => {
  const { user, desk, file } = await openWorkshop(AIRLOCK);
  await user.keyboard('nnn{Control>}{Shift>}{ArrowRight>3/}{/Shift}{ArrowRight}{/Control}');
  await user.keyboard('{Shift>}{Enter}{/Shift}');
  expect(desk.store.getState().selection).toEqual(['pieces.1', 'pieces.2']);
  expect(file()).toEqual(AIRLOCK);
});

test('a stranger’s words are only text, and a code that is cut short says so', async () => {
  const name = '<img src=x onerror=alert(1)>';
  const { user } = await openWorkshop(AIRLOCK);
  await user.paste(`try ${writeCode({ ...STROLL, name, hints: [name] } as never)}`);
  expect(screen.getByText(name, { selector: 'strong' })).toBeVisible();
  expect(document.querySelector('img')).toBeNull();
  await user.paste(writeCode(AIRLOCK as never).slice(0, -20));
  expect(screen.getByText(/the code is cut short/)).toBeVisible();
});

test('a dropped file opens as a draft', async () => {
  const { file } = await openWorkshop(AIRLOCK);
  fireEvent.drop(document, { dataTransfer: { files: [new File([JSON.stringify(STROLL)], 'a')] } });
  await waitFor(() => expect(file()).toEqual(STROLL), PATIENCE);
});

test('when storage is full it says so, offers the file, and asks before closing', async () => {
  const { user, file } = await openWorkshop(AIRLOCK);
  await user.type(field('Name'), '!');
  expect([screen.queryByText('saved') !== null, asksBeforeClosing()]).toEqual([true, false]);

  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await user.type(field('Name'), '?');
  expect([screen.queryByText('saved') !== null, asksBeforeClosing()]).toEqual([false, true]);
  const saved = vi.spyOn(URL, 'createObjectURL').mockReturnValue('#');
  await user.click(within(screen.getByText(/Storage is full/)).getByText('Save as a file'));
  expect(JSON.parse(await (saved.mock.calls[0][0] as Blob).text())).toEqual(file());
});

test('a draft is deleted from the list, and brought back', async () => {
  const { user } = await openWorkshop(AIRLOCK);
  await user.type(field('Name'), '!');
  await user.click(button('Drafts'));
  await user.click(screen.getByLabelText('Delete: Airlock!'));
  expect(localStorage).toHaveLength(0);
  await user.click(screen.getByLabelText('Undo delete: Airlock!'));
  await user.click(button('Airlock!'));
  expect(field('Name')).toHaveValue('Airlock!');
});

test.each([
  ['PROVEN', STROLL],
  ['UNPROVEN', { ...STROLL, solution: ['left 200'] }],
  ['UNPROVEN', AIRLOCK],
])('a shared stage is marked %s (%#)', async (mark, file) => {
  const { game } = renderApp();
  await act(() => openCode(game, writeCode(file as never)));
  expect(await screen.findByText(new RegExp(`· ${mark}$`), {}, PATIENCE)).toBeVisible();
});

test('the clear card copies the run, plays it back, and comes back to itself', async () => {
  const { game, user, play, ticks, state } = renderApp();
  await act(() => openCode(game, writeCode(STROLL as never)));
  play('right 220');
  const { result } = state();
  await user.click(button('Copy the run'));
  expect(await navigator.clipboard.readText()).toMatch(/^right \d+\n/);

  await user.click(button('Play back'));
  await waitFor(() => expect(state().status.cleared).toBe(false), PATIENCE);
  act(() => ticks(600));
  expect(state()).toMatchObject({ screen: 'play', demo: undefined, result });
  expect(button('Play back')).toBeVisible();
});
