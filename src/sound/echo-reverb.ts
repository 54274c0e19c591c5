import { filter, type Signal, type Stereo } from './signal.ts';
import { BEAT_SECONDS, SAMPLE_RATE, toFrames } from './tempo.ts';

/** Both returns stay clear of the bass, which keeps it mono. */
const LOW_CUT_HZ = 320;

const ECHO_FEEDBACK = 0.5;

/** Lengths in frames, with no common factor, so that the reflections never line up. */
const DIFFUSER_FRAMES = [149, 401, 613];
const ROOM_FRAMES = [1427, 1777, 2099, 2503, 2909, 3413];
const DIFFUSION = 0.6;
const ROOM_DAMPING = 0.35;

/** Adds repeats that cross from side to side. A whole beat apart, they keep the swing. */
export function addEcho([left, right]: Stereo, send: Signal): void {
  const line = filter(filter(send, 'high', LOW_CUT_HZ), 'low', 3200);
  const gap = toFrames(BEAT_SECONDS);
  for (let i = gap; i < line.length; i++) {
    left[i] += line[i - gap];
    if (i < 2 * gap) continue;
    const second = line[i - 2 * gap] * ECHO_FEEDBACK;
    right[i] += second;
    line[i] += second * ECHO_FEEDBACK;
  }
}

/** An all-pass filter, in place: it smears a sharp hit without colouring it. */
function diffuse(signal: Signal, frames: number): void {
  const line = new Float32Array(frames);
  for (let i = 0, at = 0; i < signal.length; i++) {
    const held = line[at];
    line[at] = signal[i] + held * DIFFUSION;
    signal[i] = held - line[at] * DIFFUSION;
    if (++at === frames) at = 0;
  }
}

/** Adds a room that dies by 60 dB in `seconds`: delay lines that all feed one another. */
export function addReverb([left, right]: Stereo, send: Signal, seconds: number): void {
  const input = filter(send, 'high', LOW_CUT_HZ);
  for (const frames of DIFFUSER_FRAMES) diffuse(input, frames);

  const count = ROOM_FRAMES.length;
  const lengths = Int32Array.from(ROOM_FRAMES);
  const losses = Float64Array.from(lengths, (n) => 0.001 ** (n / SAMPLE_RATE / seconds));
  const heard = new Float64Array(count);
  // The lines share one ring, interleaved; its size is a power of two above the longest.
  const mask = 4095;
  const ring = new Float32Array((mask + 1) * count);
  for (let i = 0; i < input.length; i++) {
    let total = 0;
    for (let line = 0; line < count; line++) {
      const arriving = ring[((i - lengths[line]) & mask) * count + line] * losses[line];
      heard[line] = arriving + (heard[line] - arriving) * ROOM_DAMPING;
      total += heard[line];
    }
    const shared = input[i] * 0.4 - (total * 2) / count;
    for (let line = 0; line < count; line++) ring[(i & mask) * count + line] = heard[line] + shared;
    left[i] += heard[0] - heard[3] + heard[4];
    right[i] += heard[1] - heard[2] + heard[5];
  }
}
