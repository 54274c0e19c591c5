import { tine, type Instrument } from './instruments.ts';
import type { Random } from './random.ts';
import {
  fade,
  filter,
  glide,
  noise,
  shape,
  sine,
  stack,
  strike,
  sweep,
  type Layer,
  type Signal,
} from './signal.ts';

// Each world's background sound. Those with a pitch take it from the bar's chord.

/** A continuous sound overlaps its next repeat by this much, so that there is no gap. */
const OVERLAP_SECONDS = 0.3;

function anyOf(pitches: readonly number[], random: Random): number {
  return pitches[Math.floor(((random() + 1) / 2) * pitches.length)];
}

/** Clicks at random, one to every `apart` frames on average. */
function specks(seconds: number, apart: number, random: Random): Signal {
  return noise(seconds, random).map((sample) => (Math.abs(sample) > 1 - 1 / apart ? random() : 0));
}

function tick(hz: number, random: Random): Signal {
  return strike(filter(noise(0.03, random), 'band', hz, 9), 0.006);
}

export const rain: Instrument = ({ seconds, random }) => {
  const length = seconds + OVERLAP_SECONDS;
  const shower = stack([
    [noise(length, random), 0.12],
    [specks(length, 200, random), 2],
  ]);
  return fade(filter(shower, 'band', 4200, 0.8), OVERLAP_SECONDS, OVERLAP_SECONDS);
};

export const morse: Instrument = ({ pitches: [hz], seconds }) =>
  fade(sine(seconds * 0.7, hz * 8), 0.004, 0.01);

/** A worn record, or embers. */
export const crackle: Instrument = ({ seconds, random }) =>
  fade(filter(specks(seconds, 1500, random), 'band', 2400, 1.2), 0.002, 0.002);

/** A soft note is the tock. */
export const clock: Instrument = ({ articulation, random }) => {
  const hz = articulation === 's' ? 1250 : 1900;
  return stack([
    [tick(hz, random), 1],
    [tick(hz * 1.7, random), 0.5, 0.012],
  ]);
};

export const steam: Instrument = ({ seconds, random }) =>
  strike(
    filter(noise(seconds + 0.1, random), 'band', glide(2600, 900, seconds), 1.4),
    seconds * 0.6,
    0.02,
  );

/** A safe's dial, spun and slowing. */
export const dial: Instrument = ({ seconds, random }) =>
  stack(
    Array.from({ length: 9 }, (_, index): Layer => [
      tick(3600 - index * 90, random),
      1,
      seconds * (index / 9) ** 1.4,
    ]),
  );

export const wind: Instrument = ({ seconds, random }) => {
  const length = seconds + OVERLAP_SECONDS;
  const top = 1300 + 400 * random();
  const gust = (time: number): number => Math.sin(Math.PI * Math.min(1, time / length)) ** 2;
  const whistle = filter(
    noise(length, random),
    'band',
    (time) => 600 + (top - 600) * gust(time),
    6,
  );
  return shape(filter(whistle, 'high', 400), gust);
};

export const birds: Instrument = ({ pitches, seconds, random }) => {
  const hz = anyOf(pitches, random) * 8;
  const chirp = fade(sine(0.06, glide(hz * (1 + 0.35 * random()), hz, 0.012)), 0.01, 0.03);
  return stack([0.6, 1, 0.8].map((gain, index): Layer => [chirp, gain, (index * seconds) / 3]));
};

/** A drop's bubble rises in pitch as it nears the surface. */
export const drips: Instrument = ({ pitches, random }) => {
  const hz = anyOf(pitches, random) * 4;
  return strike(sine(0.1, glide(hz * 0.55, hz, 0.012)), 0.025, 0.002);
};

export const windChimes: Instrument = ({ pitches, random }) =>
  stack(
    [0, 0.09, 0.26].map((delay): Layer => [
      tine(anyOf(pitches, random) * 8, 0.9),
      1 - delay * 2,
      delay,
    ]),
  );

/** A disk's head, seeking. */
export const disk: Instrument = ({ seconds, random }) =>
  fade(filter(specks(seconds, 250, random), 'band', sweep(1400, 3200, seconds), 7), 0.002, 0.02);
