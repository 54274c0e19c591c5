import { hertz } from './pitch.ts';
import { seededRandom } from './random.ts';
import {
  decibels,
  filter,
  saw,
  shape,
  sine,
  stack,
  stereo,
  TAU,
  withPower,
  type Curve,
  type Layer,
  type Stereo,
} from './signal.ts';
import { BEAT_SECONDS, SAMPLE_RATE, toFrames } from './tempo.ts';

const LOOP_FRAMES = toFrames(BEAT_SECONDS * 8);
const LOOP_SECONDS = LOOP_FRAMES / SAMPLE_RATE;
/** The filter needs a run-up before its output repeats exactly. */
const RUN_UP_SECONDS = 0.2;
const SWELLS = 16;

/** The nearest pitch that fits the loop a whole number of times, moved by some cycles. */
function loopingHz(note: string, cycles = 0): number {
  return (Math.round(hertz(note) * LOOP_SECONDS) + cycles) / LOOP_SECONDS;
}

/** Rises slowly and falls quickly, as a note played backwards does. */
const swell: Curve = (time) => {
  const share = ((time / LOOP_SECONDS) * SWELLS) % 1;
  return 0.55 + 0.45 * Math.sin(Math.PI * share ** 2.5);
};

/** The rewind's loop. It is all fifths, so it stays in key when sped up by one. */
export function renderDrone(seed: number): Stereo {
  const random = seededRandom(seed, 'drone');
  const seconds = RUN_UP_SECONDS + LOOP_SECONDS;
  return stereo((side) => {
    const saws = ['F3', 'C4', 'F4'].flatMap((note) =>
      [-2, 2].map((cycles): Layer => [
        saw(seconds, loopingHz(note, cycles), Math.abs(random())),
        0.3,
      ]),
    );
    const cutoff: Curve = (time) => 900 + 350 * Math.sin((TAU * time) / LOOP_SECONDS + side * 2);
    const body = shape(filter(stack(saws), 'low', cutoff, 2), swell);
    const whole = stack([
      [body, 1],
      [sine(seconds, loopingHz('F2')), 0.45],
    ]);
    return withPower(whole.slice(-LOOP_FRAMES), decibels(-27));
  });
}
