import type { Instrument } from './instruments.ts';
import { hertz, transpose } from './pitch.ts';
import {
  fade,
  filter,
  glide,
  noise,
  saw,
  shape,
  sine,
  stack,
  strike,
  sweep,
  withPeak,
} from './signal.ts';

export const kick: Instrument = ({ random }) => {
  const body = shape(sine(0.22, glide(150, 50, 0.024)), (time) => Math.exp(-((time / 0.115) ** 2)));
  const beater = strike(filter(noise(0.02, random), 'band', 2800), 0.003);
  return stack([
    [fade(body, 0.0005, 0.04), 1],
    [beater, 0.3],
  ]);
};

/** A tight snare with a clap on top, whose hands land a little apart. */
export const snare: Instrument = ({ keyShift, random }) => {
  const shell = strike(sine(0.12, glide(330, transpose(hertz('Ab3'), keyShift), 0.012)), 0.026);
  const wires = strike(filter(noise(0.2, random), 'band', 5200, 0.7), 0.036);
  const hands = filter(noise(0.18, random), 'band', 1500, 1.3);
  return stack([
    [shell, 0.55],
    [wires, 0.6],
    [strike(hands, 0.004), 1.1],
    [strike(hands.subarray(500), 0.004), 0.9, 0.008],
    [strike(hands.subarray(1000), 0.032), 1, 0.016],
  ]);
};

/** Pitches with no simple ratio among them, which ring as metal does. */
const METAL_HZ = [317, 431, 563, 701, 877];

export const hat: Instrument = ({ articulation, random }) => {
  const ring = articulation === 'o' ? 0.07 : 0.018;
  const metal = stack([
    ...METAL_HZ.map((hz) => [saw(ring * 5, hz), 0.7] as const),
    [noise(ring * 5, random), 0.5],
  ]);
  return strike(filter(filter(metal, 'high', 7000, 1), 'low', 13_000), ring);
};

export const shaker: Instrument = ({ random }) =>
  strike(filter(noise(0.09, random), 'band', 6200, 2), 0.02, 0.012);

export const rim: Instrument = ({ keyShift, random }) =>
  stack([
    [strike(sine(0.06, transpose(hertz('C5'), keyShift)), 0.011), 0.6],
    [strike(sine(0.04, transpose(hertz('Ab6'), keyShift)), 0.007), 0.5],
    [strike(filter(noise(0.02, random), 'band', 3400, 2), 0.003), 0.6],
  ]);

export const tom: Instrument = ({ pitches: [hz], random }) =>
  stack([
    [strike(sine(0.22, glide(hz * 1.5, hz, 0.014)), 0.055), 1],
    [strike(filter(noise(0.03, random), 'band', 1800), 0.005), 0.4],
  ]);

export const crash: Instrument = ({ random }) => {
  const wash = filter(noise(2.4, random), 'high', 3800);
  return strike(filter(wash, 'low', glide(12_000, 5000, 0.7)), 0.55, 0.002);
};

export const riser: Instrument = ({ seconds, random }) => {
  const wind = filter(noise(seconds, random), 'band', sweep(500, 7000, seconds), 2.2);
  const swell = shape(wind, (time) => (time / seconds) ** 2);
  return withPeak(fade(swell, 0, 0.03), 1);
};
