import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { currentResult, fingerprintOf, storedIds } from '../../scripts/audit/results.ts';
import { failuresOf } from '../../src/solver/audit/audit.ts';
import { CHECKS } from '../../src/solver/audit/finding.ts';
import { rulesHash } from '../../src/solver/audit/fingerprint.ts';
import { MECHANICS } from '../../src/game/mechanics/index.ts';
import { exemptionsOf, RELEASED } from '../../src/stages/exemptions.ts';
import { STAGE_IDS, stageById, STAGES } from '../../src/stages/index.ts';
import { stageOf } from '../../src/stages/stage.ts';
import { JUDGE } from '../../src/terminals/script-judge.ts';

it.each(STAGES)('stage $id has a current audit, and passes every check of it', (stage) => {
  const result = currentResult(stage);
  if (!result) throw new Error(`its result is stale or missing: npm run audit -- ${stage.id}`);
  expect(failuresOf(result, exemptionsOf(stage))).toEqual([]);
  const made = result.findings.filter(({ outcome }) => outcome !== 'skipped');
  expect(new Set(made.map(({ check }) => check))).toEqual(new Set(CHECKS));
});

it('keeps no result for a stage that is gone', () => {
  expect(storedIds().filter((id) => !STAGE_IDS.includes(id))).toEqual([]);
});

it.each(Object.entries(RELEASED))('exempts %s only from checks that it fails', (id, exemptions) => {
  const failed = failuresOf(currentResult(stageById(id))!, {}).map(({ check }) => check);
  expect(failed).toEqual(expect.arrayContaining(Object.keys(exemptions)));
});

describe('a result', () => {
  const airlock = stageById('r1');
  const { file } = airlock;
  const isCurrentAfter = (change: object) =>
    fingerprintOf(stageOf({ ...file, ...change })) === fingerprintOf(airlock);

  it('outlasts a change of words, theme, seed or comments', () => {
    const solution = ['# A comment', ...file.solution!];
    expect(isCurrentAfter({ name: 'Other', hints: [], seed: 99, solution })).toBe(true);
  });

  it.each([
    { solids: [...file.solids, [0, 0, 1, 1]] },
    { historyFrames: 1199 },
    { idea: 'lever' },
    { traps: [] },
    { solution: [...file.solution!, 'wait 1'] },
    { deadEnds: [{ when: 'lever', text: 'Lost' }] },
  ])('goes stale on a change such as %j', (change) => {
    expect(isCurrentAfter(change)).toBe(false);
  });

  it('goes stale when the rules of a piece in the stage change, and not when others do', () => {
    const hashes = () => ['r1', 'r2'].map((id) => rulesHash(stageById(id), JUDGE));
    const [withLever, without] = hashes();
    const broken = vi.spyOn(MECHANICS.lever, 'signal').mockReturnValue(false);
    onTestFinished(() => broken.mockRestore());
    expect(hashes()[0]).not.toBe(withLever);
    expect(hashes()[1]).toBe(without);
  });
});
