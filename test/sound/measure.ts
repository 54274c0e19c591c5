// Meters for the tests. They share no code with the synthesis that they judge.

export const RATE = 44_100;
export const STEP = 60 / 132 / 4;
export const BAR = STEP * 16;

export type Pair = readonly [Float32Array, Float32Array];

export const dB = (ratio: number) => 20 * Math.log10(ratio);

export function readWav(bytes: Uint8Array): Pair {
  const samples = new Int16Array(bytes.buffer, bytes.byteOffset + 44, (bytes.length - 44) / 2);
  const side = (offset: number) => {
    const out = new Float32Array(samples.length / 2);
    for (let i = 0; i < out.length; i++) out[i] = samples[2 * i + offset] / 32_768;
    return out;
  };
  return [side(0), side(1)];
}

function combine([left, right]: Pair, sign: number) {
  const out = new Float32Array(left.length);
  for (let i = 0; i < out.length; i++) out[i] = (left[i] + sign * right[i]) / 2;
  return out;
}

export const mid = (pair: Pair) => combine(pair, 1);
export const side = (pair: Pair) => combine(pair, -1);

export function cut(signal: Float32Array, start: number, seconds: number) {
  return signal.subarray(Math.round(start * RATE), Math.round((start + seconds) * RATE));
}

export function rms(signal: Float32Array) {
  let energy = 0;
  for (let i = 0; i < signal.length; i++) energy += signal[i] * signal[i];
  return Math.sqrt(energy / signal.length);
}

export function peak(signal: Float32Array) {
  let highest = 0;
  for (let i = 0; i < signal.length; i++) highest = Math.max(highest, Math.abs(signal[i]));
  return highest;
}

export function mean(signal: Float32Array) {
  let total = 0;
  for (let i = 0; i < signal.length; i++) total += signal[i];
  return total / signal.length;
}

function biquad(input: Float32Array, [b0, b1, b2]: number[], [a0, a1, a2]: number[]) {
  const out = new Float32Array(input.length);
  let first = 0;
  let second = 0;
  for (let i = 0; i < input.length; i++) {
    const y = (b0 * input[i] + first) / a0;
    first = b1 * input[i] - a1 * y + second;
    second = b2 * input[i] - a2 * y;
    out[i] = y;
  }
  return out;
}

function poles(hz: number, q: number) {
  const k = Math.tan((Math.PI * hz) / RATE);
  return { k, a: [1 + k / q + k * k, 2 * (k * k - 1), 1 - k / q + k * k] };
}

/** A fourth-order Butterworth low-pass. */
export function below(signal: Float32Array, hz: number) {
  return [0.5412, 1.3066].reduce((input, q) => {
    const { k, a } = poles(hz, q);
    return biquad(input, [k * k, 2 * k * k, k * k], a);
  }, signal);
}

/** The K-weighting of ITU-R BS.1770: a 4 dB shelf, then a low cut. */
function weighted(signal: Float32Array) {
  const q = 0.70718;
  const { k, a } = poles(1681.97, q);
  const high = 10 ** (4 / 20);
  const slope = (Math.sqrt(high) * k) / q;
  const shelved = biquad(
    signal,
    [high + slope + k * k, 2 * (k * k - high), high - slope + k * k],
    a,
  );
  const lowCut = poles(38.135, 0.5003).a;
  return biquad(
    shelved,
    [1, -2, 1].map((b) => b * lowCut[0]),
    lowCut,
  );
}

/** Gated integrated loudness, in LUFS. */
export function loudness(pair: Pair) {
  const [left, right] = pair.map(weighted);
  const blocks: number[] = [];
  for (let start = 0; start + 0.4 <= left.length / RATE; start += 0.1) {
    blocks.push(rms(cut(left, start, 0.4)) ** 2 + rms(cut(right, start, 0.4)) ** 2);
  }
  const average = (powers: number[]) => powers.reduce((a, b) => a + b) / powers.length;
  const gate = average(blocks) / 10;
  return -0.691 + 10 * Math.log10(average(blocks.filter((power) => power > gate)));
}

/** The strength of one frequency, under a bell-shaped window. */
export function strength(signal: Float32Array, hz: number) {
  const angle = (2 * Math.PI * hz) / RATE;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  let real = 0;
  let imaginary = 0;
  for (let i = 0; i < signal.length; i++) {
    const window = (4 * i * (signal.length - i)) / signal.length ** 2;
    const turned = real * cos - imaginary * sin;
    imaginary = real * sin + imaginary * cos;
    real = turned + signal[i] * window * window;
  }
  return Math.hypot(real, imaginary) / signal.length;
}

export function strongest(signal: Float32Array, candidates: number[]) {
  const strengths = candidates.map((hz) => strength(signal, hz));
  return candidates[strengths.indexOf(Math.max(...strengths))];
}

/** The frequency of each half cycle, from the zero crossings. */
export function halfCycles(signal: Float32Array) {
  const crossings: number[] = [];
  for (let i = 1; i < signal.length; i++) {
    if (signal[i - 1] * signal[i] < 0) crossings.push(i - signal[i] / (signal[i] - signal[i - 1]));
  }
  return crossings.slice(1).map((at, index) => RATE / 2 / (at - crossings[index]));
}

export interface Hit {
  /** Both count from 1. */
  bar: number;
  step: number;
  time: number;
  /** Seconds after the unswung grid. */
  late: number;
  /** Over the first 30 ms, in dB. */
  level: number;
}

/** Finds where the level leaps to 2.5 times all of the 12 ms before, and above `floor`. */
export function hits([left, right]: Pair, floor: number): Hit[] {
  const found: Hit[] = [];
  const size = left.map((sample, i) => Math.hypot(sample, right[i]));
  const [memory, gap] = [Math.round(0.012 * RATE), Math.round(0.001 * RATE)];
  for (let i = 0; i < size.length; i++) {
    if (size[i] < floor) continue;
    const before = size.subarray(Math.max(0, i - memory), Math.max(0, i - gap));
    if (before.some((earlier) => earlier * 2.5 > size[i])) continue;
    const time = i / RATE;
    const index = Math.round(time / STEP);
    found.push({
      bar: Math.floor(index / 16) + 1,
      step: (index % 16) + 1,
      time,
      late: time - index * STEP,
      level: dB(rms(cut(size, time, 0.03))),
    });
    i += Math.round(0.06 * RATE);
  }
  return found;
}

export const stepsOf = (found: Hit[]) =>
  [...new Set(found.map((hit) => hit.step))].sort((a, b) => a - b);

/** How sharply the wave bends across the loop's join, against its sharpest bend in the 20 ms before. */
export function seamBend(loop: Float32Array) {
  const joined = Float32Array.from([...loop.subarray(-882), ...loop.subarray(0, 2)]);
  const bends = joined.subarray(2).map((next, i) => next - 2 * joined[i + 1] + joined[i]);
  return peak(bends.subarray(-2)) / peak(bends.subarray(0, -2));
}

/** The frequency of a MIDI note number. */
export const noteHz = (note: number) => 440 * 2 ** ((note - 69) / 12);
export const noteOf = (hz: number) => Math.round(69 + 12 * Math.log2(hz / 440));
export const inFMinor = (hz: number) => [5, 7, 8, 10, 0, 1, 3].includes(noteOf(hz) % 12);
export const range = (from: number, to: number, by = 1) =>
  Array.from({ length: Math.floor((to - from) / by) + 1 }, (_, index) => from + index * by);
