import { BAR_SECONDS } from './tempo.ts';

/** The time constant with which playback changes speed. */
export const SPIN_SECONDS = 0.045;

/** Web Audio does not say where a source has got to, so this follows the same curve as its rate. */
export interface Motion {
  since: number;
  /** Seconds of music travelled by `since`. Every multiple of a bar is a bar line. */
  origin: number;
  /** Rates are negative in rewind, and both have one sign. */
  fromRate: number;
  toRate: number;
}

export function rateAt({ since, fromRate, toRate }: Motion, time: number): number {
  return toRate + (fromRate - toRate) * Math.exp(-Math.max(0, time - since) / SPIN_SECONDS);
}

export function travelAt(motion: Motion, time: number): number {
  const steady = motion.toRate * Math.max(0, time - motion.since);
  const lag = (motion.fromRate - rateAt(motion, time)) * SPIN_SECONDS;
  return motion.origin + steady + lag;
}

export interface BarLine {
  travel: number;
  time: number;
}

/** The first bar line that the record reaches from a time on, whichever way it turns. */
export function nextBarLine(motion: Motion, from: number): BarLine {
  const round = motion.toRate > 0 ? Math.ceil : Math.floor;
  const travel = round(travelAt(motion, from) / BAR_SECONDS) * BAR_SECONDS;
  // The curve has no closed inverse, but it is nearly straight, so Newton's method is quick.
  let time = from;
  for (let i = 0; i < 8; i++) time += (travel - travelAt(motion, time)) / rateAt(motion, time);
  return { travel, time };
}
