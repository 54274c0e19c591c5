import { contenders, libraries, timeline, tunedLibraries } from './contenders.ts';
import type { Contender, Recording } from './contenders.ts';
import { figure, judged, printTable, ratio, ratioRange } from './report.ts';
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

/** For each contender, its time for a pass in each round that it played, in ms. */
type Rounds = Map<Contender, number[]>;

export async function speed() {
  const results: Rounds[] = [];
  for (const workload of workloads) results.push(await race(workload));

  const row = (name: string, cell: (rounds: Rounds, least?: number) => string) => [
    name,
    ...workloads.map(({ targets }, i) => cell(results[i], targets?.speedOverLibraries)),
  ];
  printTable('Time, relative to the timeline', [
    ['', ...workloads.map(({ name }) => name)],
    row(
      timeline.name,
      (rounds) => `1x (${figure((best(rounds, timeline) * 1000) / PLAYED_FRAMES)} µs)`,
    ),
    ...contenders
      .filter((contender) => contender !== timeline)
      .map((contender) => row(contender.name, (rounds) => ratio(leadOver(rounds, [contender])))),
    row('**lead over the fastest plain library**', (rounds, least = 0) => {
      const lead = leadOver(rounds, libraries);
      return judged(ratio(lead), lead >= least);
    }),
    row('its spread over the rounds', spread),
    row('target, at least', (_, least) => (least ? `${least}x` : 'none')),
    row('lead, counting the tuned ones', (rounds) =>
      ratio(leadOver(rounds, [...libraries, ...tunedLibraries])),
    ),
  ]);
}

function best(rounds: Rounds, contender: Contender) {
  return Math.min(...rounds.get(contender)!);
}

function leadOver(rounds: Rounds, others: Contender[]) {
  return Math.min(...others.map((other) => best(rounds, other))) / best(rounds, timeline);
}

/** The least and the most that the fastest library trailed by in any one round. */
function spread(rounds: Rounds) {
  const [fastest] = libraries.toSorted((a, b) => best(rounds, a) - best(rounds, b));
  const ours = rounds.get(timeline)!;
  const leads = rounds
    .get(fastest)!
    .slice(0, ours.length)
    .map((theirs, round) => theirs / ours[round]);
  return ratioRange(leads);
}

async function race(workload: Workload) {
  const expected = expectedSnapshots(workload);
  const rounds: Rounds = new Map(contenders.map((contender) => [contender, []]));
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
      rounds.get(contender)!.push(warm.reduce((sum, pass) => sum + pass) / warm.length);
      spent.set(contender, spent.get(contender)! + performance.now() - began);
    }
  }
  return rounds;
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
