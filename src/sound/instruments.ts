import { transpose } from './pitch.ts';
import type { Random } from './random.ts';
import {
  decibels,
  fade,
  filter,
  glide,
  noise,
  saw,
  shape,
  sine,
  stack,
  strike,
  TAU,
  withPower,
  type Curve,
  type Layer,
  type Signal,
} from './signal.ts';

/** What an instrument is asked to play. It knows nothing of where that stands in the score. */
interface NoteParams {
  pitches: readonly number[];
  seconds: number;
  articulation: string;
  brightness: number;
  /** Semitones from F minor to the key, for a drum whose pitch is not in the score. */
  keyShift: number;
  random: Random;
}

export type Instrument = (note: NoteParams) => Signal;

export const sub: Instrument = ({ pitches: [hz], seconds }) => fade(sine(seconds, hz), 0.012, 0.05);

/** Three drawbars. They decay together, so the note keeps its hollow tone. */
export const organ: Instrument = ({ pitches: [hz], seconds }) => {
  const length = seconds + 0.04;
  const drawbars = stack([
    [sine(length, hz), 1],
    [sine(length, hz * 3), decibels(-5)],
    [sine(length, hz * 6), decibels(-16)],
  ]);
  return strike(drawbars, 0.14, 0.002);
};

/** Two saws a note, tuned a few cents apart, at about the same power for any chord. */
function ensemble({ pitches, random }: NoteParams, seconds: number): Signal {
  const saws = pitches.flatMap((hz) =>
    [-0.07, 0.07].map((detune): Layer => {
      const tuned = transpose(hz, detune + random() * 0.03);
      return [saw(seconds, tuned, Math.abs(random())), 1];
    }),
  );
  return withPower(stack(saws), 0.4);
}

const STAB_SECONDS = 0.15;

export const stab: Instrument = (note) => {
  const open = 900 * 6 ** note.brightness;
  const sines = note.pitches.map((hz): Layer => [sine(STAB_SECONDS, hz), 0.16]);
  const chord = stack([[ensemble(note, STAB_SECONDS), 1], ...sines]);
  const plucked = filter(chord, 'low', glide(open, open * 0.35, 0.05), 1.3);
  return strike(filter(plucked, 'high', 240), 0.16, 0.003);
};

export const pad: Instrument = (note) => {
  const length = note.seconds + 0.4;
  const cutoff: Curve = (time) =>
    (650 + 900 * note.brightness) * (1 + 0.6 * Math.sin((Math.PI * time) / length));
  const strings = filter(ensemble(note, length), 'low', cutoff);
  return fade(filter(strings, 'high', 220), 0.35, 0.55);
};

/** One mode of something struck: its pitch against the note's, its gain, and the seconds it rings. */
type Overtone = readonly [ratio: number, gain: number, decay: number];

export function struck(hz: number, overtones: readonly Overtone[], attack = 0.001): Signal {
  return stack(
    overtones.map(([ratio, gain, decay]): Layer => [
      strike(sine(decay * 4, hz * ratio), decay, attack),
      gain,
    ]),
  );
}

/** A struck tine: its upper partials die first. */
export function tine(hz: number, seconds: number): Signal {
  const overtones: Overtone[] = [
    [1, 1, seconds / 4],
    [2, 0.3, seconds / 8],
    [4, 0.16, seconds / 24],
  ];
  return struck(hz, overtones, 0.002);
}

export const keys: Instrument = ({ pitches: [hz] }) => tine(hz, 1.1);

const VOWEL_HZ: Record<string, readonly number[]> = { a: [800, 1150, 2900], o: [450, 800, 2830] };
const FORMANTS = [
  { q: 6, gain: 1 },
  { q: 8, gain: -1.2 },
  { q: 14, gain: 0.8 },
];

/** A sung note that scoops up to its pitch. Two vowels slide from the first to the second. */
export const voice: Instrument = ({ pitches: [hz], seconds, articulation, random }) => {
  const length = seconds + 0.015;
  const scoop = glide(-2, 0, 0.022);
  const vibrato: Curve = (time) => Math.min(1, time / 0.4) ** 2 * 0.3 * Math.sin(TAU * 5.6 * time);
  const cords = saw(length, (time) => transpose(hz, scoop(time) + vibrato(time)));
  const throat = stack([
    [cords, 1],
    [noise(length, random), 0.16],
  ]);
  const [first, last] = [
    VOWEL_HZ[articulation[0]],
    VOWEL_HZ[articulation[articulation.length - 1]],
  ];
  // Neighbouring formants have opposite signs, or they would cancel in the gap between them.
  const mouth = FORMANTS.map(({ q, gain }, index): Layer => {
    const centre = glide(first[index], last[index], length / 3);
    return [filter(throat, 'band', centre, q), gain];
  });
  const sung = shape(withPower(stack(mouth), 0.4), glide(1, 0.7, 0.2));
  return fade(sung, 0.008, Math.max(0.03, length / 5));
};
