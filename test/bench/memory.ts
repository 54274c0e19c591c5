import { contenders, timeline } from './contenders.ts';
import type { Contender, Recording } from './contenders.ts';
import { heldBytes } from './heap.ts';
import { figure, judged, printTable } from './report.ts';
import { CAPACITY } from './workload.ts';
import type { Workload } from './workload.ts';
import { workloads } from './workloads.ts';

const MAX_INSTANCES = 200;
/** A slow contender gets fewer instances. Its histories are large, so noise matters less. */
const BUDGET_MS = 2000;
const BUDGET_BYTES = 100e6;
const CLAIM_TOLERANCE = 0.15;
/** Stepping by this share spreads any number of run lengths evenly over their range. */
const GOLDEN_SHARE = 0.618_034;

interface Weight {
  measured: number;
  claimed: number;
}

export async function memory() {
  const weights = new Map<Contender, Weight[]>();
  for (const contender of contenders) {
    const row: Weight[] = [];
    for (const workload of workloads) row.push(await weigh(contender, workload));
    weights.set(contender, row);
  }

  const ours = weights.get(timeline)!;
  const targets = workloads.map(({ targets }) => targets?.bytesPerFrame);
  printTable('Bytes a frame of history', [
    ['', ...workloads.map(({ name }) => name)],
    ...contenders.map((contender) => [
      contender.name,
      ...weights
        .get(contender)!
        .map(({ measured }, i) =>
          judged(figure(measured), contender !== timeline || measured <= (targets[i] ?? Infinity)),
        ),
    ]),
    ['target for the timeline, at most', ...targets.map((most) => (most ? figure(most) : 'none'))],
    [
      `\`retainedBytes\` over measured, within ${CLAIM_TOLERANCE * 100}%`,
      ...ours.map(({ measured, claimed }) => {
        const share = claimed / measured;
        return judged(`${(share * 100).toFixed(1)}%`, Math.abs(share - 1) <= CLAIM_TOLERANCE);
      }),
    ],
  ]);
}

/** Bytes a frame: what the process gives back when the histories go and their live states stay. */
async function weigh(contender: Contender, workload: Workload): Promise<Weight> {
  const recordings = await fillHistories(contender, workload);
  const frames = recordings.length * CAPACITY;
  const claimed = recordings.reduce((sum, each) => sum + (each.claimedBytes?.() ?? 0), 0);
  const held: object[] = recordings.splice(0);

  const withHistory = await heldBytes();
  held.forEach((recording, i) => (held[i] = (recording as Recording).liveState()));
  const without = await heldBytes();
  // Using the live states here keeps them from being collected above.
  held.length = 0;
  return { measured: (withHistory - without) / frames, claimed: claimed / frames };
}

async function fillHistories(contender: Contender, workload: Workload) {
  const { least, most } = workload.frames;
  const recordings: Recording[] = [];
  const deadline = performance.now() + BUDGET_MS;
  const ceiling = process.memoryUsage.rss() + BUDGET_BYTES;
  do {
    const recording = await contender.start(workload);
    const frames = least + Math.round(((recordings.length * GOLDEN_SHARE) % 1) * (most - least));
    for (let frame = 0; frame < frames; frame++) recording.play(frame);
    recordings.push(recording);
  } while (
    recordings.length < MAX_INSTANCES &&
    performance.now() < deadline &&
    process.memoryUsage.rss() < ceiling
  );
  return recordings;
}
