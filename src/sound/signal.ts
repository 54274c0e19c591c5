import type { Random } from './random.ts';
import { SAMPLE_RATE, toFrames } from './tempo.ts';

export type Signal = Float32Array<ArrayBuffer>;
export type Stereo = readonly [left: Signal, right: Signal];
/** A value over time, in seconds from the start of the sound. */
export type Curve = (time: number) => number;
/** One sound in a stack of them. */
export type Layer = readonly [signal: Signal, gain: number, delaySeconds?: number];

export const TAU = 2 * Math.PI;

/** Frames between readings of a curve, which can cost more than the sound itself. */
const CONTROL_FRAMES = 16;

export function decibels(level: number): number {
  return 10 ** (level / 20);
}

/** Starts at `from` and settles on `to`, with time constant `seconds`. */
export function glide(from: number, to: number, seconds: number): Curve {
  return (time) => to + (from - to) * Math.exp(-time / seconds);
}

/** Goes from `from` to `to` in `seconds`, by equal musical intervals. */
export function sweep(from: number, to: number, seconds: number): Curve {
  return (time) => from * (to / from) ** (time / seconds);
}

function valueAt(value: number | Curve, frame: number): number {
  return typeof value === 'number' ? value : value(frame / SAMPLE_RATE);
}

export function sine(seconds: number, hz: number | Curve): Signal {
  const out = new Float32Array(toFrames(seconds));
  let phase = 0;
  let stride = 0;
  for (let i = 0; i < out.length; i++) {
    if (i % CONTROL_FRAMES === 0) stride = (TAU * valueAt(hz, i)) / SAMPLE_RATE;
    out[i] = Math.sin(phase);
    phase += stride;
  }
  return out;
}

/** A sawtooth whose edge is rounded over two frames, which keeps aliasing down. */
export function saw(seconds: number, hz: number | Curve, startPhase = 0.5): Signal {
  const out = new Float32Array(toFrames(seconds));
  let phase = startPhase;
  let stride = 0;
  for (let i = 0; i < out.length; i++) {
    if (i % CONTROL_FRAMES === 0) stride = valueAt(hz, i) / SAMPLE_RATE;
    let sample = 2 * phase - 1;
    if (phase < stride) sample += (1 - phase / stride) ** 2;
    else if (phase > 1 - stride) sample -= (1 - (1 - phase) / stride) ** 2;
    out[i] = sample;
    phase += stride;
    if (phase >= 1) phase -= 1;
  }
  return out;
}

export function noise(seconds: number, random: Random): Signal {
  const out = new Float32Array(toFrames(seconds));
  for (let i = 0; i < out.length; i++) out[i] = random();
  return out;
}

/** A two-pole state-variable filter, stable while its cutoff moves. `band` peaks at unity. */
export function filter(
  input: Signal,
  mode: 'low' | 'band' | 'high',
  hz: number | Curve,
  q = Math.SQRT1_2,
): Signal {
  const out = new Float32Array(input.length);
  const damping = 1 / q;
  const [lowShare, bandShare, highShare] = [
    mode === 'low' ? 1 : 0,
    mode === 'band' ? damping : 0,
    mode === 'high' ? 1 : 0,
  ];
  let bandState = 0;
  let lowState = 0;
  let tuning = 0;
  let scale = 0;
  for (let i = 0; i < out.length; i++) {
    if (i === 0 || (typeof hz !== 'number' && i % CONTROL_FRAMES === 0)) {
      tuning = Math.tan((Math.PI * valueAt(hz, i)) / SAMPLE_RATE);
      scale = 1 / (1 + tuning * (tuning + damping));
    }
    const high = (input[i] - (tuning + damping) * bandState - lowState) * scale;
    const band = tuning * high + bandState;
    const low = tuning * band + lowState;
    bandState = band + tuning * high;
    lowState = low + tuning * band;
    out[i] = low * lowShare + band * bandShare + high * highShare;
  }
  return out;
}

/** Multiplies by a curve. */
export function shape(input: Signal, level: Curve): Signal {
  const out = new Float32Array(input.length);
  let gain = level(0);
  let slope = 0;
  for (let i = 0; i < out.length; i++) {
    if (i % CONTROL_FRAMES === 0)
      slope = (valueAt(level, i + CONTROL_FRAMES) - gain) / CONTROL_FRAMES;
    out[i] = input[i] * gain;
    gain += slope;
  }
  return out;
}

/** Fades both ends, so that a sound neither starts nor stops with a click. */
export function fade(input: Signal, inSeconds: number, outSeconds: number): Signal {
  const out = input.slice();
  const ease = (share: number): number => share * share * (3 - 2 * share);
  const rise = Math.min(out.length, toFrames(inSeconds));
  const fall = Math.min(out.length, toFrames(outSeconds));
  for (let i = 0; i < rise; i++) out[i] *= ease(i / rise);
  for (let i = 0; i < fall; i++) out[out.length - 1 - i] *= ease(i / fall);
  return out;
}

/** Something struck: a fast attack, an exponential decay and a clean end. */
export function strike(input: Signal, decaySeconds: number, attackSeconds = 0.0005): Signal {
  const decay = glide(1, 0, decaySeconds);
  return fade(shape(input, decay), attackSeconds, input.length / SAMPLE_RATE / 4);
}

export function addInto(target: Signal, source: Signal, start: number, gain: number): void {
  const count = Math.min(source.length, target.length - start);
  for (let i = 0; i < count; i++) target[start + i] += source[i] * gain;
}

export function stack(layers: readonly Layer[]): Signal {
  const ends = layers.map(([signal, , delay = 0]) => toFrames(delay) + signal.length);
  const out = new Float32Array(Math.max(...ends));
  for (const [signal, gain, delay = 0] of layers) addInto(out, signal, toFrames(delay), gain);
  return out;
}

export function peak(signal: Signal): number {
  let highest = 0;
  for (let i = 0; i < signal.length; i++) highest = Math.max(highest, Math.abs(signal[i]));
  return highest;
}

export function withPeak(signal: Signal, level: number): Signal {
  return stack([[signal, level / peak(signal)]]);
}

export function withPower(signal: Signal, rms: number): Signal {
  let energy = 0;
  for (let i = 0; i < signal.length; i++) energy += signal[i] * signal[i];
  return stack([[signal, rms / Math.sqrt(energy / signal.length)]]);
}

/** In place, bends whatever is louder than `knee` so that it stays under `ceiling`. */
export function softLimit(signal: Signal, knee: number, ceiling: number): Signal {
  const room = ceiling - knee;
  for (let i = 0; i < signal.length; i++) {
    const excess = Math.abs(signal[i]) - knee;
    if (excess > 0) signal[i] = Math.sign(signal[i]) * (knee + room * Math.tanh(excess / room));
  }
  return signal;
}

/** Builds a stereo pair, one side at a time. */
export function stereo(side: (index: 0 | 1) => Signal): Stereo {
  return [side(0), side(1)];
}
