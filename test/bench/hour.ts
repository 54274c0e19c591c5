import { NO_CONTROLS, TICKS_PER_SECOND } from '../../src/game/controls.ts';
import { Run, tick } from '../../src/game/run.ts';
import { STAGES } from '../../src/stages/index.ts';
import { loadHasher } from '../../src/timeline/hasher.ts';
import { readControls } from './controls.ts';
import { heldBytes } from './heap.ts';
import { figure, judged, printTable } from './report.ts';

const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;
const SAMPLE_MINUTES = 20;
const SAMPLES = 3;
/** V8's notes for its compiler add up to tens of KB. A leak of a byte a tick is 216 KB. */
const NOISE_BYTES = 50_000;
const REWIND = { ...NO_CONTROLS, rewind: true };
const FAST_REWIND = { ...REWIND, fast: true };

/** Does the process hold more after an hour of play than before it? */
export async function hour() {
  // The warm-up lets the compiler settle. With every kind of piece in play, its notes grow by about
  // 230 KB over the first 16 hours and then stop.
  const plays = [
    { name: 'one run of stage 1', ticksPerStage: Infinity, warmUpHours: 4 },
    // Every sample ends a whole tour of the stages, so like is compared with like.
    {
      name: 'every stage in turn',
      ticksPerStage: (4 * TICKS_PER_MINUTE) / STAGES.length,
      warmUpHours: 18,
    },
  ];
  const rows = [
    ['', ...Array.from({ length: SAMPLES }, (_, i) => `${(i + 1) * SAMPLE_MINUTES} min`)],
  ];
  for (const { name, ticksPerStage, warmUpHours } of plays) {
    const playFor = await startPlaying(ticksPerStage);
    playFor(60 * warmUpHours);
    const held = [await heldBytes()];
    while (held.length <= SAMPLES) {
      playFor(SAMPLE_MINUTES);
      held.push(await heldBytes());
    }
    const growth = held.slice(1).map((bytes) => bytes - held[0]);
    rows.push([name, ...growth.map((by) => judged(`${figure(by / 1000)} KB`, by <= NOISE_BYTES))]);
  }
  printTable('Change in heap and buffers over an hour of play', rows);
}

/** Returns a function that plays on for some minutes, through the game's own `tick`. */
async function startPlaying(ticksPerStage: number) {
  const hasher = await loadHasher();
  const script = readControls('wander.txt');
  let stage = 0;
  let run = new Run(STAGES[stage], hasher);
  let ticks = 0;

  const controls = () => {
    // Play holds still after a death or a clear, and rewinding is the way on.
    if (run.hold !== undefined && run.hold !== 'oldest') return REWIND;
    const second = (ticks / TICKS_PER_SECOND) % 10;
    if (second < 8.5) return script[ticks % script.length];
    return second < 9.5 ? REWIND : FAST_REWIND;
  };
  return (minutes: number) => {
    for (const end = ticks + minutes * TICKS_PER_MINUTE; ticks < end;) {
      tick(run, controls());
      if (++ticks < (stage + 1) * ticksPerStage - 0.5) continue;
      run = new Run(STAGES[++stage % STAGES.length], hasher);
    }
  };
}
