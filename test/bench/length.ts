import { Timeline } from '../../src/timeline/index.ts';
import { figure, judged, printTable, ratio } from './report.ts';
import { time } from './stopwatch.ts';
import { CAPACITY } from './workload.ts';
import type { Workload } from './workload.ts';
import { workloads } from './workloads.ts';

const LENGTHS = [
  { name: '20 s', capacity: CAPACITY },
  { name: '200 s', capacity: CAPACITY * 10 },
  { name: 'an hour', capacity: CAPACITY * 180 },
];
const MEASURED = ['player, A', '4 KiB'];
const MAX_RATIO = 1.5;
const ROUNDS = 9;
/** A turn records 120 frames and rewinds 30, over and over, for one sweep of the longest history. */
const RECORDS = 120;
const REWINDS = 30;
const CYCLES = 180;

/** Does a frame cost more when there is more history behind it? */
export async function length() {
  const rows = [
    ['', 'history', 'mean frame', `against 20 s, at most ${MAX_RATIO}x`, 'worst frame'],
  ];
  for (const workload of workloads.filter(({ name }) => MEASURED.includes(name))) {
    const turns = await Promise.all(LENGTHS.map(({ capacity }) => fullHistory(workload, capacity)));
    const rounds = Array.from({ length: ROUNDS }, () => turns.map((turn) => turn()));
    const mean = (i: number) => Math.min(...rounds.map((round) => round[i].mean));
    // The first round's worst frame is the compiler's.
    const worst = (i: number) => Math.max(...rounds.slice(1).map((round) => round[i].worst));
    for (const [i, { name }] of LENGTHS.entries()) {
      const growth = mean(i) / mean(0);
      rows.push([
        workload.name,
        name,
        `${figure(mean(i) * 1000)} µs`,
        judged(ratio(growth), growth <= MAX_RATIO),
        `${figure(worst(i))} ms`,
      ]);
    }
  }
  printTable('Cost of a frame as the history grows', rows);
}

/** Fills a history, and returns a function that times one turn on it, in ms a frame. */
async function fullHistory(workload: Workload, capacity: number) {
  const state = workload.simulation();
  const timeline = await Timeline.create(state, { capacity });
  let frame = 0;
  const record = () => {
    state.step(frame++);
    timeline.record(state);
  };
  while (frame < capacity) record();

  const frames = CYCLES * (RECORDS + REWINDS);
  const step = (i: number) =>
    i % (RECORDS + REWINDS) < RECORDS ? record() : timeline.rewind(state);

  return () => {
    const total = time(() => {
      for (let i = 0; i < frames; i++) step(i);
    });
    // Reading the clock costs a good part of a frame, so the worst is sought in a run of its own.
    let worst = 0;
    for (let i = 0; i < frames; i++) {
      const began = performance.now();
      step(i);
      worst = Math.max(worst, performance.now() - began);
    }
    return { mean: total / frames, worst };
  };
}
