import { describe, expect, test } from 'vitest';
import { soundFiles } from '../../src/sound/files.ts';
import { renderMusic } from '../../src/sound/music.ts';
import { SCORE } from '../../src/sound/score.ts';
import { encodeWav, reverseWav } from '../../src/sound/wav.ts';
import {
  BAR,
  below,
  cut,
  dB,
  inFMinor,
  loudness,
  mean,
  mid,
  noteHz,
  peak,
  range,
  RATE,
  readWav,
  rms,
  seamBend,
  side,
  strongest,
  type Pair,
} from './measure.ts';

const EFFECTS = `jump land crystal gate clear accepted refused menu-move menu-confirm lever tripwire
  door shutter slab crate swap husk pad pad-miss plate beam death dead-end stomp button-down button-up
  key-take key-drop unlock pin fork echo-lost hop link patch apply`.split(/\s+/);

const files = new Map(
  [...soundFiles()].map(({ name, bytes }) => [name, Buffer.from(bytes.buffer)]),
);
const read = (name: string) => readWav(files.get(`${name}.wav`)!);
const music = read('music');
const musicPeak = Math.max(...music.map(peak));

function phrase(name: string): Pair {
  const start = SCORE.findIndex((candidate) => candidate.name === name) * 8 * BAR;
  return [cut(music[0], start, 8 * BAR), cut(music[1], start, 8 * BAR)];
}

describe('the files', () => {
  test('come effects first and music last', () => {
    expect([...files.keys()]).toEqual([...EFFECTS, 'drone', 'music'].map((name) => `${name}.wav`));
  });

  test('are 16-bit stereo PCM, with true lengths in their headers', () => {
    for (const file of files.values()) {
      const tags = [0, 8, 12, 36].map((at) => file.toString('latin1', at, at + 4));
      expect(tags).toEqual(['RIFF', 'WAVE', 'fmt ', 'data']);
      expect([20, 22, 32, 34].map((at) => file.readUInt16LE(at))).toEqual([1, 2, 4, 16]);
      const sizes = [4, 16, 24, 28, 40].map((at) => file.readUInt32LE(at));
      expect(sizes).toEqual([file.length - 8, 16, RATE, RATE * 4, file.length - 44]);
    }
  });

  test('have the same bytes for the same seed', () => {
    const changed = [...soundFiles()].filter(({ name, bytes }) => !files.get(name)!.equals(bytes));
    expect(changed.map(({ name }) => name)).toEqual([]);
  });

  test('have other bytes for another seed', () => {
    const [one, two] = [1, 2].map((seed) => encodeWav(renderMusic(seed, [SCORE[1]], ['hats'])));
    expect(Buffer.compare(one, two)).not.toBe(0);
  });

  test('clip rather than wrap round, and reverse without swapping sides', () => {
    const wav = encodeWav([Float32Array.of(2, 0, 0.5), Float32Array.of(-2, 0.25, 0)]);
    const samples = (bytes: Uint8Array) => [...new Int16Array(bytes.buffer, 44)];
    expect(samples(reverseWav(wav))).toEqual([16_384, 0, 0, 8192, 32_767, -32_767]);
    expect(samples(wav)).toEqual([32_767, -32_767, 0, 8192, 16_384, 0]);
  });
});

describe('the mix', () => {
  const whole = loudness(music);

  test('is 56 bars at 132 BPM, with an intro, a groove, a break and a drop', () => {
    expect(music[0].length).toBe(Math.round(56 * BAR * RATE));
    expect(SCORE.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['intro', 'groove', 'break', 'drop']),
    );
  });

  test('is metered by a meter that reads a full-scale 997 Hz sine on one side as -3.01 LUFS', () => {
    const tone = Float32Array.from({ length: RATE }, (_, i) =>
      Math.sin((2 * Math.PI * 997 * i) / RATE),
    );
    expect(loudness([tone, new Float32Array(RATE)])).toBeCloseTo(-3.01, 1);
  });

  test('is within 1 LU of -18 LUFS', () => {
    expect(Math.abs(whole + 18)).toBeLessThan(1);
  });

  test('is at least 4 LU quieter in the break, and louder in the drop than in the groove', () => {
    expect(whole - loudness(phrase('break'))).toBeGreaterThanOrEqual(4);
    expect(loudness(phrase('drop'))).toBeGreaterThan(loudness(phrase('groove')));
  });

  test('is wide, but mono below 120 Hz', () => {
    const [centre, edges] = [mid(music), side(music)];
    expect(dB(rms(edges) / rms(centre))).toBeGreaterThan(-25);
    expect(dB(rms(below(edges, 120)) / rms(below(centre, 120)))).toBeLessThan(-40);
  });

  test('has no DC', () => {
    for (const channel of music) expect(Math.abs(mean(channel))).toBeLessThan(0.0001);
  });
});

test.each(['music', 'drone'])('%s loops with no click and no gap', (name) => {
  for (const channel of read(name)) {
    expect(seamBend(channel)).toBeLessThan(1.5);
    expect(dB(rms(channel.subarray(-441)))).toBeGreaterThan(-50);
    expect(dB(rms(channel.subarray(0, 441)))).toBeGreaterThan(-50);
    // The meter does see a join in the wrong place.
    const wrongJoins = [1000, 1100, 1200].map((early) => seamBend(channel.subarray(0, -early)));
    expect(Math.max(...wrongJoins)).toBeGreaterThan(5);
  }
});

describe.each([...EFFECTS, 'drone'])('%s', (name) => {
  test('can be heard, and stays under -1 dBFS on top of the music at its loudest', () => {
    const highest = Math.max(...read(name).map(peak));
    expect(dB(highest)).toBeGreaterThan(-20);
    expect(dB(highest + musicPeak)).toBeLessThanOrEqual(-1);
  });

  test('is in F minor', () => {
    const opening = cut(mid(read(name)), 0, 0.4);
    expect(inFMinor(strongest(opening, range(34, 97).map(noteHz)))).toBe(true);
  });
});

test('every effect ends in silence, and no two are alike', () => {
  for (const name of EFFECTS) expect(peak(read(name)[0].subarray(-20))).toBe(0);
  const distinct = new Set(EFFECTS.map((name) => files.get(`${name}.wav`)!.toString('base64')));
  expect(distinct.size).toBe(EFFECTS.length);
});
