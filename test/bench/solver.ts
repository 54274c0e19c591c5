import { loadReferee } from '../../src/cli/long-task.ts';
import { answersOf } from '../../src/solver/moves.ts';
import { solve } from '../../src/solver/solve.ts';
import { finish } from '../../src/solver/task.ts';
import { STAGES, WORLDS } from '../../src/stages/index.ts';
import type { Stage } from '../../src/stages/stage.ts';
import { mirrored } from '../solver/mirror.ts';
import { MIXED } from '../solver/mixed.ts';
import { figure, judged, median, printTable } from './report.ts';

const FIRST_WORLDS = ['main', 'boundary', 'xor', 'garbage', 'history'];
const FIRST_STAGES = WORLDS.filter(({ id }) => FIRST_WORLDS.includes(id)).flatMap(
  ({ stages }) => stages,
);
const SEEDS = [1, 2, 3, 4, 5];
const MAX_SECONDS = 60;
const MAX_MEDIAN_SECONDS = 3;
const MAX_LINES = 39;
const LATER_SECONDS = 120;

const referee = await loadReferee();

/** How long the solver takes over the first sixteen stages, their mirror images, and small mixes. */
export async function solver() {
  // A beam fires from its left end, so a stage with one has no mirror image.
  const mirrorable = FIRST_STAGES.filter(({ pieces }) =>
    pieces.every(({ kind }) => kind !== 'beam'),
  );
  timeEach(
    'The first sixteen stages',
    FIRST_STAGES.map((stage) => [stage.id, stage]),
  );
  timeEach(
    'Mirrored',
    mirrorable.map((stage) => [stage.id, { ...mirrored(stage), solution: stage.solution }]),
  );
  timeEach('Mixed pieces', Object.entries(MIXED));
}

/** These are made to be hard, so they have no target and one seed. */
export async function solverOnLaterWorlds() {
  const rows = STAGES.filter((stage) => !FIRST_STAGES.includes(stage)).map((stage) => {
    const { seconds, lines } = timed(stage, 1, LATER_SECONDS);
    return lines === Infinity
      ? [stage.id, 'not cleared', '']
      : [stage.id, figure(seconds), figure(lines)];
  });
  printTable(`The later worlds, given ${LATER_SECONDS} s each`, [
    ['', 'seconds', 'lines'],
    ...rows,
  ]);
}

function timeEach(title: string, stages: [name: string, stage: Stage][]) {
  const rows = [
    ['', 'median, s', `slowest, at most ${MAX_SECONDS} s`, `lines, at most ${MAX_LINES}`],
  ];
  const all: number[] = [];
  for (const [name, stage] of stages) {
    const runs = SEEDS.map((seed) => timed(stage, seed, MAX_SECONDS));
    const seconds = runs.map((run) => run.seconds);
    const slowest = Math.max(...seconds);
    const lines = Math.max(...runs.map((run) => run.lines));
    rows.push([
      name,
      figure(median(seconds)),
      judged(figure(slowest), slowest <= MAX_SECONDS),
      judged(figure(lines), lines <= MAX_LINES),
    ]);
    all.push(...seconds);
  }
  const middle = median(all);
  rows.push([
    `all, under ${MAX_MEDIAN_SECONDS} s`,
    judged(figure(middle), middle < MAX_MEDIAN_SECONDS),
    '',
    '',
  ]);
  printTable(title, rows);
}

/** In processor time, with the shortening and the real replay. */
function timed(stage: Stage, seed: number, limit: number) {
  const start = process.cpuUsage();
  const spent = () => {
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1e6;
  };
  const answers = answersOf(stage);
  const { script } = finish(
    solve(stage, referee, { seed, answers, isOutOfTime: () => spent() > limit }),
  );
  return { seconds: spent(), lines: script?.trimEnd().split('\n').length ?? Infinity };
}
