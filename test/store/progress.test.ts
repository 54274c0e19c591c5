import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { stageById } from '../../src/stages/index.ts';
import { stageOf } from '../../src/stages/stage.ts';
import { NO_PROGRESS } from '../../src/store/progress-file.ts';
import {
  eraseProgress,
  exportProgress,
  followOtherTab,
  importProgress,
  keepAnswer,
  PROGRESS_KEY,
  setRemembering,
} from '../../src/store/progress.ts';
import { playStage, startStage } from '../../src/store/screens.ts';
import { editDraft } from '../../src/store/terminal-work.ts';
import { headlessGame, memoryStorage } from './harness.ts';

const FORMAT_1 = readFileSync('test/fixtures/progress-1.json', 'utf8');

function remembering(text?: string) {
  const storage = memoryStorage('{"rememberProgress":true}');
  if (text !== undefined) storage.items.set(PROGRESS_KEY, text);
  return storage;
}

function tab(storage = memoryStorage()) {
  const rig = headlessGame(undefined, storage);
  const text = () => storage.getItem(PROGRESS_KEY);
  return {
    ...rig,
    text,
    stored: () => JSON.parse(text()!),
    cleared: () => Object.keys(rig.state().progress.bests).toSorted(),
    hear: () => followOtherTab(rig.game, { key: PROGRESS_KEY, newValue: text() }),
    clear: (id: string, opening = '') => {
      startStage(rig.game, id);
      rig.play(`${opening}\n${stageById(id).solution}`);
    },
  };
}

describe('format 1', () => {
  it('opens whole, and is exported as it came', () => {
    const { game, state } = tab(remembering(FORMAT_1));
    expect(state().progress).toEqual(JSON.parse(FORMAT_1));
    expect(exportProgress(game)).toBe(FORMAT_1);
  });

  it('is what play writes', () => {
    const { game, clear, stored } = tab(remembering());
    const { bests, answers } = JSON.parse(FORMAT_1);
    for (const [id, { script }] of Object.entries<{ script: string }>(bests)) {
      const rig = tab(remembering());
      startStage(rig.game, id);
      rig.play(script);
      expect(rig.stored().bests).toEqual({ [id]: bests[id] });
    }
    clear('2');
    keepAnswer(game, 'match', answers.match.body);
    expect(stored()).toMatchObject({
      version: 1,
      answers: { match: { body: answers.match.body, editedAt: expect.any(Number) } },
    });
  });

  it('keeps stages and fields that this version does not know', () => {
    const bests = { 1: { ticks: 9999, script: '', medal: 'tin' }, z9: { ticks: 5, script: 'x' } };
    const { clear, stored } = tab(remembering(JSON.stringify({ ...NO_PROGRESS, bests, hats: 3 })));
    clear('1');
    expect(stored()).toMatchObject({ hats: 3, bests: { 1: { medal: 'tin' }, z9: bests.z9 } });
    expect(stored().bests[1].ticks).toBeLessThan(9999);
  });
});

describe('remembering', () => {
  it('stores nothing until it is turned on, and then all of the sitting', () => {
    const { game, clear, storage, text } = tab();
    clear('1');
    keepAnswer(game, 'f1/door', '7');
    expect(text()).toBeNull();
    setRemembering(game, true);
    const next = tab(storage);
    expect([next.cleared(), next.state().progress.answers['f1/door'].body]).toEqual([['1'], '7']);
  });

  it('leaves what is stored when it is turned off, until it is turned on again', () => {
    const first = tab(remembering(FORMAT_1));
    setRemembering(first.game, false);
    first.clear('3');
    expect(first.text()).toBe(FORMAT_1);
    const next = tab(first.storage);
    expect(next.cleared()).toEqual([]);
    setRemembering(next.game, true);
    expect(next.cleared()).toEqual(['1', 'r1']);
  });

  it('is offered once, at the first clear beyond the main stages', () => {
    const offers = (rig, ...ids) =>
      ids.map((id) => (rig.clear(id), rig.state().result.offersRemembering === true));
    const first = tab();
    expect(offers(first, '1', 'r2', 'r1')).toEqual([false, true, false]);
    expect(offers(tab(first.storage), 'r1')).toEqual([false]);
  });

  it('is turned on by the use key while it is offered, and at no other clear', () => {
    const { clear, tap, state } = tab();
    const answers = ['1', 'r1'].map((id) => {
      clear(id);
      tap('KeyE');
      return state().preferences.rememberProgress;
    });
    expect(answers).toEqual([false, true]);
  });

  it('keeps no run of a player’s own stage', () => {
    const { game, play, state, cleared } = tab();
    playStage(game, stageOf(stageById('1').file));
    play(stageById('1').solution!);
    expect([state().status.cleared, cleared()]).toEqual([true, []]);
  });
});

describe('storage that is', () => {
  it.each([
    ['refused', 'SecurityError'],
    ['full', 'QuotaExceededError'],
  ])('%s is named, and takes everything once it can', (problem, name) => {
    const { clear, storage, state, text, stored } = tab(remembering(FORMAT_1));
    vi.spyOn(storage, 'setItem').mockImplementationOnce(() => {
      throw new DOMException('', name);
    });
    clear('2');
    expect([state().progressProblem, text()]).toEqual([problem, FORMAT_1]);
    clear('3');
    expect(state().progressProblem).toBeUndefined();
    expect(Object.keys(stored().bests)).toEqual(['1', '2', '3', 'r1']);
  });

  it.each([
    ['newer', '{"version":2,"runs":[]}'],
    ['damaged', FORMAT_1.slice(0, 90)],
    ['damaged', FORMAT_1.replace(/"ticks": \d+/, '"ticks": -1')],
  ])('%s is named, and never written over', (problem, before) => {
    const { clear, cleared, state, text } = tab(remembering(before));
    clear('2');
    expect([state().progressProblem, text(), cleared()]).toEqual([problem, before, ['2']]);
  });
});

describe('two tabs', () => {
  it('keep each other’s clears and the faster run, even if neither hears the other', () => {
    const [a, b] = Array(2).fill(remembering()).map(tab);
    a.clear('1');
    const fast = a.stored().bests[1];
    b.clear('1', 'wait 30');
    b.clear('2');
    a.clear('3');
    expect([Object.keys(b.stored().bests), b.stored().bests[1]]).toEqual([['1', '2', '3'], fast]);
  });

  it('mend a write that crossed with another, and then fall quiet', () => {
    const [a, b] = Array(2).fill(remembering()).map(tab);
    a.clear('1');
    a.storage.items.clear();
    b.clear('2');
    a.hear();
    const writes = vi.spyOn(a.storage, 'setItem');
    b.hear();
    expect([a.cleared(), b.cleared(), writes.mock.calls]).toEqual([['1', '2'], ['1', '2'], []]);
  });

  it('each keep the draft that they are typing', () => {
    const [a, b] = Array(2).fill(remembering()).map(tab);
    editDraft(a.game, 'match', { body: 'mine', isTyped: true });
    b.hear();
    editDraft(b.game, 'match', { body: 'yours', isTyped: true });
    a.hear();
    expect(a.state().terminalWork.match.draft!.body).toBe('mine');
    expect(a.stored().answers.match.body).toBe('yours');
  });

  it('both forget what one erases, drafts included', () => {
    const [a, b] = Array(2).fill(remembering(FORMAT_1)).map(tab);
    editDraft(a.game, 'match', { body: 'mine', isTyped: true });
    eraseProgress(a.game);
    b.hear();
    expect([a.text(), a.cleared(), b.cleared()]).toEqual([null, [], []]);
    expect(a.state().terminalWork.match.draft).toBeUndefined();
  });
});

it('erases the best runs on a player’s own stages with the rest', () => {
  const { game, state, play } = tab();
  playStage(game, stageOf(stageById('1').file));
  play(stageById('1').solution!);
  expect(Object.keys(state().ownBests)).toHaveLength(1);
  eraseProgress(game);
  expect(state().ownBests).toEqual({});
});

describe('importing', () => {
  it('adds to the player’s own, from a file with a byte-order mark and CRLF', async () => {
    const { game, clear, cleared } = tab();
    clear('2');
    const file = new Blob([`\ufeff${FORMAT_1.replaceAll('\n', '\r\n')}`]);
    expect([await importProgress(game, file), cleared()]).toEqual(['imported', ['1', '2', 'r1']]);
  });

  it.each([
    ['newer', '{"version":2}'],
    ['damaged', ''],
    ['damaged', readFileSync('test/fixtures/preferences-1.json', 'utf8')],
    ['tooLarge', ' '.repeat(16 * 2 ** 20) + FORMAT_1],
  ])('refuses a file that is %s', async (outcome, text) => {
    const { game, state } = tab();
    expect(await importProgress(game, new Blob([text]))).toBe(outcome);
    expect(state().progress).toEqual(NO_PROGRESS);
  });
});
