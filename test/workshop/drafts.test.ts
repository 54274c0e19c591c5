import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { setValue, undoEdit } from '../../src/store/workshop/editing.ts';
import * as library from '../../src/store/workshop/library.ts';
import { pointTo, press } from '../../src/store/workshop/pointing.ts';
import { AIRLOCK, STROLL } from '../stages/airlock.ts';
import { memoryShelf, openDesk } from './harness.ts';

const { deleteDraft, draftsOn, openBlank, openDraft, openSource, restoreDraft } = library;
const FORMAT_1 = readFileSync(new URL('../fixtures/draft-1.json', import.meta.url), 'utf8');
const namesOn = (desk) => new Set(draftsOn(desk).drafts.map(({ file }) => file.name));

test('a draft of format 1 opens whole, and its solution still clears it', async () => {
  const { now } = openDesk(undefined, memoryShelf(new Map([['unrun.draft.old', FORMAT_1]])));
  expect(now().file).toEqual(JSON.parse(FORMAT_1).file);
  await vi.waitFor(
    () => expect(now().solution).toMatchObject({ isClear: true, rewinds: 1 }),
    20_000,
  );
});

test('a solution that no longer clears is flagged', async () => {
  const { use, now } = openDesk(STROLL);
  use('solid', [400, 400], [440, 620]);
  await vi.waitFor(() => expect(now().solution?.isClear).toBe(false), 20_000);
});

test('a page that dies in a drag loses only that drag', () => {
  const { desk, use, shelf, now } = openDesk();
  use('crate', [600, 590]);
  const { file } = now();
  press(desk, { x: 600, y: 590 });
  pointTo(desk, { x: 900, y: 590 });
  expect(file.pieces).toHaveLength(2);
  expect(openDesk(undefined, shelf).now().file).toEqual(file);
});

test('every edited draft is listed, faulty ones too, and a deletion can be undone', () => {
  const { desk, shelf, now } = openDesk(AIRLOCK);
  setValue(desk, ['pieces'], []);
  openBlank(desk);
  openSource(desk, { file: STROLL as never });
  setValue(desk, ['seed'], 3);
  expect(namesOn(desk)).toEqual(new Set(['Airlock', 'Stroll']));

  deleteDraft(desk, now().draft);
  expect(shelf.files()).toMatchObject([{ name: 'Airlock', pieces: [] }]);
  restoreDraft(desk, now().deleted[0]);
  expect(shelf.files()[1]).toEqual({ ...STROLL, seed: 3 });
});

test('drafts that are damaged or from a newer game are counted, and left as they are', () => {
  const odd = ['{"version": 1, "fi', FORMAT_1.replace('"version": 1', '"version": 2')];
  const shelf = memoryShelf(new Map(odd.map((text, at) => [`unrun.draft.${at}`, text])));
  const { desk } = openDesk(undefined, shelf);
  setValue(desk, ['name'], 'New');
  expect(draftsOn(desk)).toMatchObject({ unreadable: 2, drafts: [{ file: { name: 'New' } }] });
  expect([...shelf.items.values()].slice(0, 2)).toEqual(odd);
});

test('full storage is reported, and the draft is held until a deletion makes room', () => {
  const { desk, shelf, now, state } = openDesk(AIRLOCK);
  setValue(desk, ['seed'], 1);
  const old = now().draft;
  shelf.room = old.seen!.length;
  openBlank(desk);
  setValue(desk, ['name'], 'New');
  expect([now().saveProblem, state().hasUnsavedDraft]).toEqual(['full', true]);

  const held = now().draft;
  openDraft(desk, old);
  expect(namesOn(desk)).toEqual(new Set(['Airlock', 'New']));
  openDraft(desk, held);
  deleteDraft(desk, old);
  expect([now().saveProblem, state().hasUnsavedDraft]).toEqual([undefined, false]);
  expect(shelf.files()).toMatchObject([{ name: 'New' }]);
});

test('refused storage is reported, but only while there is something to lose', () => {
  const { desk, shelf, now, state } = openDesk(AIRLOCK);
  shelf.setItem = () => {
    throw new DOMException('', 'SecurityError');
  };
  setValue(desk, ['seed'], 1);
  expect([now().saveProblem, state().hasUnsavedDraft]).toEqual(['refused', true]);
  undoEdit(desk);
  expect([now().saveProblem, state().hasUnsavedDraft]).toEqual([undefined, false]);
});

test('two windows on one draft lose neither’s work', () => {
  const first = openDesk(AIRLOCK);
  setValue(first.desk, ['seed'], 1);
  const second = openDesk(undefined, first.shelf);
  const listed = second.now().draft;
  setValue(first.desk, ['name'], 'First');
  deleteDraft(second.desk, listed);
  expect(second.now().notice?.text).toBe('workshop.notDeleted');

  setValue(second.desk, ['name'], 'Second');
  expect(second.now().notice?.text).toBe('workshop.forked');
  setValue(first.desk, ['seed'], 2);
  setValue(second.desk, ['seed'], 3);
  expect(first.shelf.files()).toMatchObject([
    { name: 'First', seed: 2 },
    { name: 'Second', seed: 3 },
  ]);
});
