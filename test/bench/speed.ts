import { contenders, libraries, timeline } from './contenders.ts';
import type { Contender, Recording } from './contenders.ts';
import { figure, judged, printTable, ratio } from './report.ts';
import { time } from './stopwatch.ts';
import { CAPACITY } from './workload.ts';
import type { Workload } from './workload.ts';
import { workloads } from './workloads.ts';

const PLAYED_FRAMES = 1560;
const REWINDS_PER_CHECK = 100;
const ROUNDS = 7;
/** A turn repeats the pass for this long. The first half warm up, and absorb others' garbage. */
const TURN_MS = 150;
/** A contender whose turns have taken this long sits out the remaining rounds. */
const BUDGET_MS = 5000;

export async function speed() {
  const results: Map<Contender, number>[] = [];
  for (const workload of workloads) results.push(await race(workload));

  const relative = (times: Map<Contender, number>, contender: Contender) =>
    times.get(contender)! / times.get(timeline)!;
  const leads = workloads.map(({ targets }, i) => {
    const lead = Math.min(...libraries.map((library) => relative(results[i], library)));
    return judged(ratio(lead), lead >= (targets.speedOverLibraries ?? 0));
  });
  printTable('Time, relative to the timeline', [
    ['', ...workloads.map(({ name }) => name)],
    ...contenders.map((contender) => [
      contender.name,
      ...results.map((times) =>
        contender === timeline
          ? `1x (${figure((times.get(timeline)! * 1000) / PLAYED_FRAMES)} µs)`
          : ratio(relative(times, contender)),
      ),
    ]),
    ['**lead over the fastest library**', ...leads],
    [
      'target, at least',
      ...workloads.map(({ targets: { speedOverLibraries: least } }) =>
        least ? `${least}x` : 'none',
      ),
    ],
  ]);
}

/** Each contender's time for a pass, in ms: the mean over its best turn. */
async function race(workload: Workload) {
  const expected = expectedSnapshots(workload);
  const best = new Map(contenders.map((contender) => [contender, Infinity]));
  const spent = new Map(contenders.map((contender) => [contender, 0]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const contender of contenders) {
      if (spent.get(contender)! > BUDGET_MS) continue;
      const began = performance.now();
      const passes: number[] = [];
      while (performance.now() - began < TURN_MS) {
        passes.push(await timePass(contender, workload, expected));
      }
      const warm = passes.slice(passes.length >> 1);
      const mean = warm.reduce((sum, pass) => sum + pass) / warm.length;
      best.set(contender, Math.min(best.get(contender)!, mean));
      spent.set(contender, spent.get(contender)! + performance.now() - began);
    }
  }
  return best;
}

/** Plays, then rewinds the whole history. The clock stops while the state is checked. */
async function timePass(contender: Contender, workload: Workload, expected: Uint8Array[]) {
  const recording = await contender.start(workload);
  let elapsed = time(() => play(recording));

  let newest = PLAYED_FRAMES;
  for (const snapshot of expected) {
    elapsed += time(() => rewind(recording, newest));
    newest -= REWINDS_PER_CHECK;
    if (Buffer.compare(recording.snapshot(), snapshot) !== 0) {
      throw new Error(`${contender.name} restored a wrong state of "${workload.name}".`);
    }
  }
  return elapsed;
}

function play(recording: Recording) {
  for (let frame = 0; frame < PLAYED_FRAMES; frame++) recording.play(frame);
}

function rewind(recording: Recording, played: number) {
  for (let back = 1; back <= REWINDS_PER_CHECK; back++) recording.rewind(played - back);
}

/** The states that rewinding must pass through, newest first, from a run with no history. */
function expectedSnapshots(workload: Workload) {
  const simulation = workload.simulation();
  const snapshots: Uint8Array[] = [];
  for (let frame = 0; frame < PLAYED_FRAMES; frame++) {
    const rewinds = PLAYED_FRAMES - frame;
    if (rewinds <= CAPACITY && rewinds % REWINDS_PER_CHECK === 0) {
      snapshots.unshift(simulation.encodeSnapshot().slice());
    }
    simulation.step(frame);
  }
  return snapshots;
}
