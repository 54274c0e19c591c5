import { struck, type Instrument } from './instruments.ts';
import { transpose } from './pitch.ts';
import {
  fade,
  filter,
  glide,
  noise,
  saw,
  shape,
  sine,
  softLimit,
  stack,
  strike,
  TAU,
  type Curve,
  type Layer,
  type Signal,
} from './signal.ts';
import { SAMPLE_RATE } from './tempo.ts';

// The instrument that carries each world's tune.

/** `width` is the share of each cycle that is high; a half makes a square. */
function pulse(seconds: number, hz: number | Curve, width: number): Signal {
  return stack([
    [saw(seconds, hz, 0), 0.5],
    [saw(seconds, hz, width), -0.5],
  ]);
}

/** A blown note's pitch: it starts some semitones flat, and wavers once it has been held. */
function blown(hz: number, flat: number, waver: number): Curve {
  const scoop = glide(-flat, 0, 0.02);
  return (time) =>
    transpose(hz, scoop(time) + Math.min(1, time / 0.45) ** 2 * waver * Math.sin(TAU * 5.2 * time));
}

/** Two reeds that beat slowly against each other. */
export const melodica: Instrument = ({ pitches: [hz], seconds }) => {
  const length = seconds + 0.04;
  const reeds = [-0.04, 0.04].map((detune, index): Layer => [
    pulse(length, blown(transpose(hz, detune), 0.3, 0.1), 0.3),
    1 - index * 0.6,
  ]);
  return fade(filter(stack(reeds), 'low', 2900, 1.6), 0.025, 0.06);
};

/** The product of two square waves is their XOR. One is a little sharp, so the pattern drifts. */
export const xorSquares: Instrument = ({ pitches: [hz], seconds, brightness }) => {
  const length = seconds + 0.02;
  const [low, high] = [hz, hz * 2 + 3].map((pitch) =>
    filter(pulse(length, pitch, 0.5), 'low', 6000),
  );
  const both = stack([
    [low.map((sample, i) => sample * high[i]), 2],
    [low, 0.6],
  ]);
  return fade(
    shape(filter(both, 'low', 2500 + 3000 * brightness), glide(1, 0.55, 0.08)),
    0.002,
    0.03,
  );
};

/** A dented drum: nearly a steel pan, with overtones that are out of true, and a rattle. */
export const oilDrum: Instrument = ({ pitches: [hz], random }) => {
  const skin = struck(hz, [
    [1, 1, 0.2],
    [2.01, 0.6, 0.16],
    [2.98, 0.35, 0.09],
    [4.23, 0.3, 0.05],
    [5.87, 0.2, 0.03],
  ]);
  const rattle = strike(filter(noise(0.12, random), 'band', 2300, 3), 0.03);
  return softLimit(
    stack([
      [skin, 0.8],
      [rattle, 0.9],
    ]),
    0.4,
    1,
  );
};

/** A comb's tooth is a bar held at one end, whose second mode is 6.27 times its first. */
export const musicBox: Instrument = ({ pitches: [hz], random }) =>
  stack([
    [
      struck(hz, [
        [1, 1, 0.33],
        [2, 0.08, 0.1],
        [6.27, 0.3, 0.035],
      ]),
      1,
    ],
    [strike(filter(noise(0.01, random), 'band', 5000, 2), 0.002), 0.5],
  ]);

/** An engine's horn: brass that opens as the pressure builds, over another an octave down. */
export const horn: Instrument = ({ pitches: [hz], seconds, brightness }) => {
  const length = seconds + 0.03;
  const bells = stack([
    [saw(length, blown(hz, 1, 0.12)), 0.7],
    [saw(length, blown(transpose(hz, 0.08), 1.5, 0), 0.6), 0.3],
    [saw(length, blown(hz / 2, 1, 0)), 0.25],
  ]);
  const open = filter(bells, 'low', glide(hz, hz * (3.5 + 3 * brightness), 0.04), 1.5);
  return fade(filter(open, 'high', 200), 0.012, 0.05);
};

/** Two quilled strings an octave apart, damped when the key is let go. */
export const harpsichord: Instrument = ({ pitches: [hz], seconds }) => {
  const length = seconds + 0.12;
  const strings = stack([
    [pulse(length, hz, 0.12), 1],
    [pulse(length, hz * 2.002, 0.2), 0.35],
  ]);
  return strike(filter(strings, 'low', glide(9000, 2600, 0.12)), 0.3, 0.001);
};

/** A wet finger on a rim: slow to speak, and its pairs of modes shimmer. */
export const glass: Instrument = ({ pitches: [hz] }) =>
  struck(
    hz,
    [
      [1, 1, 0.45],
      [1.004, 0.4, 0.45],
      [3, 0.16, 0.3],
      [3.007, 0.1, 0.3],
      [5.4, 0.04, 0.15],
    ],
    0.06,
  );

/** A wooden pipe, with breath in the note and a puff at its start. */
export const flute: Instrument = ({ pitches: [hz], seconds, random }) => {
  const length = seconds + 0.05;
  const pitch = blown(hz, 0.6, 0.22);
  const breath = noise(length, random);
  const pipe = stack([
    ...[1, 0.28, 0.16].map((gain, index): Layer => [
      sine(length, (time) => pitch(time) * (index + 1)),
      gain,
    ]),
    [filter(breath, 'band', hz * 2, 5), 0.9],
    [strike(filter(breath, 'band', 3200), 0.025), 0.7],
  ]);
  return fade(pipe, 0.02, 0.07);
};

/** A sine that bends its own phase: it barks when struck, and mellows as it rings. */
export const electricPiano: Instrument = ({ pitches: [hz], seconds, brightness }) => {
  const length = seconds + 0.35;
  const bend = shape(sine(length, hz), glide(1.2 + brightness, 0.7, 0.15));
  const tone = bend.map((by, i) => Math.sin((TAU * hz * i) / SAMPLE_RATE + by));
  const ripple = shape(tone, (time) => 0.85 + 0.15 * Math.cos(TAU * 4.4 * time));
  return strike(
    stack([
      [ripple, 1],
      [struck(hz, [[7, 1, 0.025]]), 0.1],
    ]),
    0.5,
    0.002,
  );
};

/** A silk string plucked near its end. It starts sharp, and a long note is shaken by the left hand. */
export const koto: Instrument = ({ pitches: [hz], seconds, random }) => {
  const length = seconds + 0.5;
  const settle = glide(0.5, 0, 0.02);
  const shake: Curve = (time) =>
    time > 0.3 && time < seconds ? 0.2 * (1 - Math.cos(TAU * 5 * (time - 0.3))) : 0;
  const string = pulse(length, (time) => transpose(hz, settle(time) + shake(time)), 0.22);
  return stack([
    [strike(filter(string, 'low', glide(7000, hz * 2.2, 0.06), 1.1), 0.26, 0.001), 1.6],
    [strike(filter(noise(0.02, random), 'band', 2600, 2), 0.004), 0.9],
  ]);
};

/** A saw through a ringing filter that snaps shut. */
export const acid: Instrument = ({ pitches: [hz], seconds, brightness }) => {
  const cutoff = glide(1500 + 4500 * brightness, hz * 1.5, seconds / 3);
  const driven = softLimit(filter(saw(seconds, hz), 'low', cutoff, 6), 0.5, 1);
  // Driving a lopsided wave leaves it off centre, which would thump.
  return fade(filter(driven, 'high', 200), 0.002, 0.03);
};
