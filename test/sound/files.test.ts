import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DUBS } from '../../src/sound/dubs/index.ts';
import { dubFile, dubOpening, effectFiles } from '../../src/sound/files.ts';
import { renderMusic } from '../../src/sound/music.ts';
import { encodeWav, reverseWav } from '../../src/sound/wav.ts';
import { unrun } from '../cli/harness.ts';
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

const EFFECTS =
  `jump land crystal gate clear finale accepted refused menu-move menu-confirm lever tripwire
  door shutter slab crate swap husk pad pad-miss plate beam death dead-end stomp button-down button-up
  key-take key-drop unlock pin fork echo-lost hop link patch apply mover mover-stop oracle`.split(
    /\s+/,
  );

const WORLDS = `boundary xor garbage history daemons ownership pin branch hash cherry-pick
  functions`.split(/\s+/);
const NAMES = [...EFFECTS, 'drone', 'music', ...WORLDS.map((world) => `music-${world}`)];
/** In dBFS. No effect is above it, and every dub leaves room for it. */
const LOUDEST_EFFECT = -9.99;

// Rendering is slow, so every test here reads what one run of the command wrote.
const root = mkdtempSync(join(tmpdir(), 'unrun-sound-'));
const folder = join(root, '音', 'new');
let result: Awaited<ReturnType<typeof unrun>>;
beforeAll(async () => {
  result = await unrun(['sound', folder], { root });
}, 180_000);
afterAll(() => rmSync(root, { recursive: true }));

const bytesOf = (name: string) => readFileSync(join(folder, `${name}.wav`));
const read = (name: string) => readWav(new Uint8Array(bytesOf(name)));

/** What is wrong where a loop joins itself. */
function seamFaults(loop: Pair) {
  return loop.flatMap((channel) => {
    const ends = [channel.subarray(-441), channel.subarray(0, 441)];
    return [
      ...(seamBend(channel) < 1.5 ? [] : ['a click']),
      ...(ends.every((end) => dB(rms(end)) > -50) ? [] : ['a gap']),
    ];
  });
}

describe('the files', () => {
  test('are every effect, the drone and every dub, in a folder that the command makes', () => {
    const paths = NAMES.map((name) => join(folder, `${name}.wav`));
    expect(result).toEqual({ status: 0, out: paths, err: [] });
    expect(readdirSync(folder)).toHaveLength(NAMES.length);
  });

  test('are 16-bit stereo PCM, with true lengths in their headers', () => {
    for (const name of NAMES) {
      const file = bytesOf(name);
      const tags = [0, 8, 12, 36].map((at) => file.toString('latin1', at, at + 4));
      expect(tags).toEqual(['RIFF', 'WAVE', 'fmt ', 'data']);
      expect([20, 22, 32, 34].map((at) => file.readUInt16LE(at))).toEqual([1, 2, 4, 16]);
      const sizes = [4, 16, 24, 28, 40].map((at) => file.readUInt32LE(at));
      expect(sizes).toEqual([file.length - 8, 16, RATE, RATE * 4, file.length - 44]);
    }
  });

  test('have the same bytes for the same seed', () => {
    const changed = [...effectFiles(), dubFile('hash')].filter(
      ({ name, bytes }) => !bytesOf(basename(name, '.wav')).equals(bytes),
    );
    expect(changed.map(({ name }) => name)).toEqual([]);
  });

  test("match their openings, once the echoes of the loop's end have died away", () => {
    const [opening, whole] = [readWav(dubOpening('pin')), read('music-pin')].map((pair) =>
      cut(mid(pair), 4, 10),
    );
    expect(dB(rms(opening.map((sample, i) => sample - whole[i])) / rms(whole))).toBeLessThan(-40);
  });

  test('have other bytes for another seed', () => {
    const { phrases, channels } = DUBS.city;
    const hats = { ...DUBS.city, phrases: [phrases[1]], channels: { hats: channels.hats } };
    const [one, two] = [1, 2].map((seed) => encodeWav(renderMusic(hats, seed)));
    expect(Buffer.compare(one, two)).not.toBe(0);
  });

  test('clip rather than wrap round, and reverse without swapping sides', () => {
    const wav = encodeWav([Float32Array.of(2, 0, 0.5), Float32Array.of(-2, 0.25, 0)]);
    const samples = (bytes: Uint8Array) => [...new Int16Array(bytes.buffer, 44)];
    expect(samples(reverseWav(wav))).toEqual([16_384, 0, 0, 8192, 32_767, -32_767]);
    expect(samples(wav)).toEqual([32_767, -32_767, 0, 8192, 16_384, 0]);
  });
});

test('the loudness meter reads a full-scale 997 Hz sine on one side as -3.01 LUFS', () => {
  const tone = Float32Array.from({ length: RATE }, (_, i) =>
    Math.sin((2 * Math.PI * 997 * i) / RATE),
  );
  expect(loudness([tone, new Float32Array(RATE)])).toBeCloseTo(-3.01, 1);
});

test('the seam meter sees a join in the wrong place', () => {
  for (const channel of [...read('music'), ...read('drone')]) {
    const wrongJoins = [1000, 1100, 1200].map((early) => seamBend(channel.subarray(0, -early)));
    expect(Math.max(...wrongJoins)).toBeGreaterThan(5);
  }
});

test('the drone loops with no click and no gap', () => {
  expect(seamFaults(read('drone'))).toEqual([]);
});

describe.each(Object.entries(DUBS))('the mix of %s', (dub, { phrases }) => {
  let music: Pair;
  beforeAll(() => {
    music = read(dub === 'city' ? 'music' : `music-${dub}`);
    // Twelve of them would take 400 MB.
    return () => {
      music = [new Float32Array(), new Float32Array()];
    };
  });

  function phrase(name: string): Pair {
    const start = phrases.findIndex((candidate) => candidate.name === name) * 8 * BAR;
    return [cut(music[0], start, 8 * BAR), cut(music[1], start, 8 * BAR)];
  }

  test('is whole bars at 132 BPM, with an intro, a groove, a break and a drop', () => {
    expect(music[0].length).toBe(Math.round((dub === 'city' ? 56 : 48) * BAR * RATE));
    expect(phrases.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['intro', 'groove', 'break', 'drop']),
    );
  });

  test('is within 1 LU of -18 LUFS, 4 LU quieter in the break, and louder in the drop than the groove', () => {
    const whole = loudness(music);
    expect(Math.abs(whole + 18)).toBeLessThan(1);
    expect(whole - loudness(phrase('break'))).toBeGreaterThanOrEqual(4);
    expect(loudness(phrase('drop'))).toBeGreaterThan(loudness(phrase('groove')));
  });

  test('is wide, but mono below 120 Hz', () => {
    const [centre, edges] = [mid(music), side(music)];
    expect(dB(rms(edges) / rms(centre))).toBeGreaterThan(-25);
    expect(dB(rms(below(edges, 120)) / rms(below(centre, 120)))).toBeLessThan(-40);
  });

  test('has no DC, and stays under -1 dBFS with the loudest effect on top', () => {
    for (const channel of music) {
      expect(Math.abs(mean(channel))).toBeLessThan(0.0001);
      expect(dB(peak(channel) + 10 ** (LOUDEST_EFFECT / 20))).toBeLessThanOrEqual(-1);
    }
  });

  test('loops with no click and no gap', () => {
    expect(seamFaults(music)).toEqual([]);
  });
});

describe.each([...EFFECTS, 'drone'])('%s', (name) => {
  test('can be heard, and fits in the room that the music leaves', () => {
    const highest = Math.max(...read(name).map(peak));
    expect(dB(highest)).toBeGreaterThan(-20);
    expect(dB(highest)).toBeLessThanOrEqual(LOUDEST_EFFECT);
  });

  test('is in F minor', () => {
    const opening = cut(mid(read(name)), 0, 0.4);
    expect(inFMinor(strongest(opening, range(34, 97).map(noteHz)))).toBe(true);
  });
});

test('every effect ends in silence, and no two are alike', () => {
  for (const name of EFFECTS) expect(peak(read(name)[0].subarray(-20))).toBe(0);
  const distinct = new Set(EFFECTS.map((name) => bytesOf(name).toString('base64')));
  expect(distinct.size).toBe(EFFECTS.length);
});
