import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Replay } from '../../src/game/replay.ts';
import { parseScript, type Step } from '../../src/game/script.ts';
import { stageById } from '../../src/stages/index.ts';
import type { Stage } from '../../src/stages/stage.ts';
import { loadHasher, type Hasher } from '../../src/timeline/hasher.ts';
import { JUDGE } from '../../src/terminals/script-judge.ts';
import { crowdedStage, growingStages } from './crowded-stage.ts';
import { figure, judged, median, printTable, ratio, ratioRange } from './report.ts';
import { time } from './stopwatch.ts';

const FIRST_RELEASE = '2c008d1';
const SPEED_TARGET = 2.5;
const ROUNDS = 5;
const COMMAND_ROUNDS = 15;
/** Just under the limit on a script. */
const LONG_SCRIPT = 999_800;

const MOVES = ['right', 'left', 'right+jump', 'left+jump', 'wait', 'right', 'left', 'rewind'];

/** What a tick costs: against the first release, in memory, and as a stage grows. */
export async function rules() {
  const hasher = await loadHasher();
  measureGarbage(hasher);
  compareWithFirstRelease();
  measureGrowth(hasher);
}

/** The same on every run. One line in eight rewinds. */
function wandering(ticks: number) {
  const lines: string[] = [];
  for (let seed = 1, played = 0; played < ticks;) {
    seed = (seed * 48_271) % 0x7fff_ffff;
    const length = 10 + (seed % 111);
    lines.push(`${MOVES[(seed >> 8) % MOVES.length]} ${length}`);
    played += length;
  }
  return lines.join('\n');
}

/** In µs a tick: for each replay its quickest round, with the replays taking turns. */
function tickTimes(starts: (() => Replay)[]) {
  const best = starts.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    starts.forEach((start, index) => {
      const replay = start();
      const ms = time(() => replay.finish());
      best[index] = Math.min(best[index], (1000 * ms) / replay.ticks);
    });
  }
  return best;
}

/** Builds the command from a tree of sources, as `npm run build` does. Gives its path. */
function buildCommand(folder: string, commit: string) {
  const input = execFileSync('git', ['archive', commit], { maxBuffer: 2 ** 28 });
  mkdirSync(folder);
  execFileSync('tar', ['-x', '-C', folder], { input });
  symlinkSync(path.resolve('node_modules'), path.join(folder, 'node_modules'), 'junction');
  const vite = path.resolve('node_modules/vite/bin/vite.js');
  const args = [vite, 'build', '--logLevel=error', '--config=vite.node.config.ts'];
  execFileSync(process.execPath, args, { cwd: folder });
  return path.join(folder, 'dist/cli/unrun.js');
}

/**
 * Whole commands, start-up included. A shared host changes speed within seconds, so a round times
 * the quicker command before and after the other, and the median round counts.
 */
function compareWithFirstRelease() {
  const folder = mkdtempSync(path.join(tmpdir(), 'unrun-bench-'));
  try {
    const [first, last] = [FIRST_RELEASE, 'HEAD'].map((at) =>
      buildCommand(path.join(folder, at), at),
    );
    const input = wandering(LONG_SCRIPT);
    const rounds = Array.from({ length: COMMAND_ROUNDS }, () => {
      const [before, between, after] = [last, first, last].map((at) => secondsPerTick(at, input));
      return [1 / between, 2 / (before + after)];
    });
    const rate = (index: number) => figure(median(rounds.map((rates) => rates[index])));
    const leads = rounds.map(([then, now]) => now / then);
    const lead = median(leads);
    printTable('unrun sim r3, on a script of a million ticks', [
      ['', 'ticks a second', `against 0.1.0, at least ${SPEED_TARGET}x`, 'range'],
      ['version 0.1.0', rate(0), '', ''],
      ['the last commit', rate(1), judged(ratio(lead), lead >= SPEED_TARGET), ratioRange(leads)],
    ]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function secondsPerTick(command: string, input: string) {
  const began = performance.now();
  const output = execFileSync(process.execPath, [command, 'sim', 'r3', '-'], { input });
  return (performance.now() - began) / 1000 / JSON.parse(String(output)).ticks;
}

/** The median of several stretches, since a collection spoils the few that it falls in. */
function garbagePerTick(stage: Stage, steps: Step[], hasher: Hasher) {
  const STRETCH = 5000;
  const replay = new Replay(stage, steps, hasher, JUDGE);
  while (replay.ticks < 300_000) replay.next();
  const stretches = Array.from({ length: 9 }, () => {
    const before = process.memoryUsage().heapUsed;
    for (let tick = 0; tick < STRETCH; tick++) replay.next();
    return (process.memoryUsage().heapUsed - before) / STRETCH;
  });
  return median(stretches);
}

function measureGarbage(hasher: Hasher) {
  const steps = parseScript(wandering(350_000));
  const rows = [stageById('r3'), crowdedStage(0.1)].map((stage) => [
    stage.id === 'r3' ? 'r3' : 'a crowded room',
    garbagePerTick(stage, steps, hasher).toFixed(1),
  ]);
  printTable('Bytes allocated a tick', [['', 'bytes'], ...rows]);
}

function measureGrowth(hasher: Hasher) {
  const steps = parseScript(wandering(10_000));
  const stages = growingStages();
  const [busiest] = stages;
  const times = tickTimes(stages.map((stage) => () => new Replay(stage, steps, hasher, JUDGE)));
  const growth = times[2] / times[1];
  printTable('A tick, as the stage grows', [
    ['', 'solids', 'pieces', 'µs', 'against a tenth, at most 10x'],
    ...stages.map((stage, index) => [
      [`${busiest.id}, the busiest built in`, 'a tenth of the limits', 'at the limits'][index],
      String(stage.solids.length),
      String(stage.pieces.length),
      figure(times[index]),
      index === 2 ? judged(ratio(growth), growth <= 10) : '',
    ]),
  ]);
}
