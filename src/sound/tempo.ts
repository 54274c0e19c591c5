export const SAMPLE_RATE = 44_100;
export const BEAT_SECONDS = 60 / 132;
export const BAR_SECONDS = BEAT_SECONDS * 4;
export const STEPS_PER_BAR = 16;
const STEP_SECONDS = BEAT_SECONDS / 4;

/** The share of each pair of steps that the first one takes. */
const SWING = 0.6;

export function toFrames(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

/** When a step sounds, counting steps from 0. Swing delays the second of each pair. */
export function stepTime(step: number): number {
  const second = step % 2;
  return (step - second + second * 2 * SWING) * STEP_SECONDS;
}
