// Each check has a control: a small stage on which it is seen to fail.
import { describe, expect, it } from 'vitest';
import { rect } from '../../src/game/geometry.ts';
import { audit } from '../../src/solver/audit/audit.ts';
import { Examiner } from '../../src/solver/audit/examiner.ts';
import { CHECKS, type Finding } from '../../src/solver/audit/finding.ts';
import { checkLuck } from '../../src/solver/audit/luck.ts';
import { checkDeadEnds, checkSolution, checkTraps } from '../../src/solver/audit/scripts.ts';
import { checkIdea, checkRewind } from '../../src/solver/audit/shortcuts.ts';
import { finish } from '../../src/solver/task.ts';
import { stageById } from '../../src/stages/index.ts';
import { stageOf, type Stage } from '../../src/stages/stage.ts';
import { JUDGE } from '../../src/terminals/script-judge.ts';
import { eventsIn, hasher, play, replayOf } from '../game/play.ts';
import { puzzle } from './mixed.ts';
import { EXIT, PLATE_AND_DOOR } from './small-stages.ts';

const referee = { hasher, judge: JUDGE };
const airlock = stageById('r1');
const changed = (stage: Stage, change: object) => stageOf({ ...stage.file, ...change });
const clears = (stage, script) => play(stage, script).world.state.cleared;
const flat = puzzle([EXIT], [], { solution: ['right 60'] });
const shutter = (phase: number, rest: object) =>
  puzzle([{ kind: 'shutter', layer: 'fixed', rect: [200, 0, 40, 620], phase }, EXIT], [], rest);

function failuresOf(check, stage: Stage) {
  const findings = finish<Finding[]>(check(new Examiner(stage, referee), { ticks: 200_000 }));
  return findings.filter(({ outcome }) => outcome === 'failed');
}

it('passes a sound stage on every check, and notes the solver’s own clear', () => {
  const { findings, unaided } = finish(audit(airlock, referee, { effort: 0.1 }));
  expect(findings.map(({ check, outcome }) => [check, outcome])).toEqual(
    CHECKS.map((check) => [check, 'passed']),
  );
  expect(clears(airlock, unaided?.script)).toBe(true);
});

describe('the solution fails', () => {
  it.each([
    ['audit.solution.none', undefined],
    ['audit.solution.fails', ['right 5']],
  ])('with %s', (text, solution) => {
    expect(failuresOf(checkSolution, changed(flat, { solution }))).toMatchObject([{ text }]);
  });

  it('if a line has no room to be shorter', () => {
    const stage = changed(PLATE_AND_DOOR, { solution: ['wait 107', 'right 60'] });
    const failures = failuresOf(checkSolution, stage);
    expect(failures).toMatchObject([
      {
        text: 'audit.solution.tight',
        params: { step: 1, line: 'wait 107' },
        script: 'wait 104\nright 60\n',
      },
    ]);
    expect(clears(stage, failures[0].script)).toBe(false);
  });

  it('if it cannot start late', () => {
    const failures = failuresOf(checkSolution, shutter(22, { solution: ['right 60'] }));
    expect(failures).toMatchObject([{ text: 'audit.solution.late', script: 'wait 3\nright 60\n' }]);
  });
});

it.each([
  ['audit.traps.ends', 'left 10'],
  ['audit.traps.clears', 'right 60'],
  ['audit.traps.noTerminal', 'answer 1'],
])('a trap fails with %s', (text, line) => {
  const stage = changed(flat, { traps: [{ script: [line], ends: { is: 'dead' } }] });
  expect(failuresOf(checkTraps, stage)).toMatchObject([{ text, script: `${line}\n` }]);
});

it('luck fails a stage that random play clears, and a trap that idling mends', () => {
  const stage = shutter(120, { traps: [{ script: ['right 60'], ends: { is: 'dead' } }] });
  const failures = failuresOf(checkLuck, stage);
  expect(failures).toMatchObject([{ text: 'audit.luck.idle' }, { text: 'audit.luck.random' }]);
  expect(failures.map(({ script }) => clears(stage, script))).toEqual([true, true]);
});

it('rewind does not matter where a wall can be jumped', () => {
  const lowered = changed(airlock, {
    solids: [
      [0, 620, 1280, 100],
      [0, 550, 160, 70],
      [480, 540, 80, 80],
    ],
  });
  const [{ text, script }] = failuresOf(checkRewind, lowered);
  expect(text).toBe('audit.rewind.needless');
  expect(script).not.toContain('rewind');
  expect(clears(lowered, script)).toBe(true);
});

describe('the idea does not matter', () => {
  it.each([
    ['audit.idea.atStart', { is: 'grounded' }],
    ['audit.idea.unused', { is: 'rewinding' }],
  ])('with %s', (text, idea) => {
    expect(failuresOf(checkIdea, changed(flat, { idea }))).toMatchObject([{ text }]);
  });

  it('where it can be jumped over', () => {
    const stage = changed(flat, { idea: { in: [200, 580, 40, 40] } });
    const [{ text, script }] = failuresOf(checkIdea, stage);
    expect(text).toBe('audit.idea.avoided');
    const replay = replayOf(stage, script);
    while (replay.next())
      expect(replay.run.world.runner.isCentredIn(rect(200, 580, 40, 40))).toBe(false);
    expect(replay.run.world.state.cleared).toBe(true);
  });
});

it('a dead end fails if a clear goes through it', () => {
  const stage = changed(flat, { deadEnds: [{ when: { in: [0, 0, 60, 720] }, text: 'Lost' }] });
  function* afterLuck(examiner) {
    yield* checkLuck(examiner);
    return yield* checkDeadEnds(examiner);
  }
  const [{ text, script }] = failuresOf(afterLuck, stage);
  expect(text).toBe('audit.deadEnds.false');
  expect(eventsIn(stage, script)).toEqual(expect.arrayContaining(['dead-end', 'clear']));
});
