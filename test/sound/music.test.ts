import { describe, expect, test } from 'vitest';
import type { Part } from '../../src/sound/channels.ts';
import { city } from '../../src/sound/dubs/city.ts';
import { stab, voice } from '../../src/sound/instruments.ts';
import { renderMusic } from '../../src/sound/music.ts';
import { readNotes } from '../../src/sound/notation.ts';
import { seededRandom } from '../../src/sound/random.ts';
import {
  BAR,
  below,
  cut,
  dB,
  halfCycles,
  hits,
  mid,
  noteHz,
  peak,
  range,
  RATE,
  rms,
  side,
  STEP,
  stepsOf,
  strength,
  strongest,
  type Hit,
} from './measure.ts';

const phrase = (name: string) => city.phrases.find((candidate) => candidate.name === name)!;
const solo = (part: Part, name = 'groove') =>
  renderMusic({ ...city, phrases: [phrase(name)], channels: { [part]: city.channels[part] } }, 1);
const on = (found: Hit[], steps: number[]) => found.filter((hit) => steps.includes(hit.step));
const averageLevel = (found: Hit[]) =>
  found.reduce((sum, hit) => sum + hit.level, 0) / found.length;
const stepsWritten = (part: Part) =>
  [...new Set(readNotes(city.phrases, part).map((note) => (note.step % 16) + 1))].sort(
    (a, b) => a - b,
  );

describe('the kick', () => {
  const kick = solo('kick');

  test('plays 1 and 11, then 1, 8 and 11, in alternate bars, and never on 5, 9 or 13', () => {
    const found = hits(kick, 0.05);
    for (const bar of range(1, 8)) {
      const steps = stepsOf(found.filter((hit) => hit.bar === bar));
      expect(steps).toEqual(bar % 2 === 1 ? [1, 11] : [1, 8, 11]);
    }
    expect(stepsWritten('kick')).toEqual([1, 8, 11]);
  });

  test('falls from near 150 Hz to 50 Hz', () => {
    const pitches = halfCycles(cut(below(kick[0], 800), 0.002, 0.18));
    // The first whole half cycle is centred 6 ms into the fall.
    expect(pitches[0]).toBeGreaterThan(120);
    expect(pitches[0]).toBeLessThan(150);
    expect(pitches.at(-1)).toBeCloseTo(50, 0);
  });
});

describe('the snare', () => {
  const found = hits(solo('snare'), 0.015);
  const main = on(found, [5, 13]);

  test('lands within 2 ms of steps 5 and 13 in every bar', () => {
    expect(main).toHaveLength(16);
    for (const hit of main) expect(Math.abs(hit.late)).toBeLessThan(0.002);
  });

  test('has ghost notes on 10 and 16, 14 dB down', () => {
    expect(stepsOf(found)).toEqual([5, 10, 13, 16]);
    expect(stepsWritten('snare')).toEqual([5, 10, 13, 16]);
    expect(Math.abs(averageLevel(main) - averageLevel(on(found, [10, 16])) - 14)).toBeLessThan(1);
  });
});

describe('the hats', () => {
  const hats = solo('hats', 'hook');
  const found = hits(hats, 0.01);

  test('play 3, 7, 11 and 15, with skips on 4, 12 and 16 that are 6 to 10 dB down', () => {
    expect(stepsOf(found)).toEqual([3, 4, 7, 11, 12, 15, 16]);
    expect(stepsWritten('hats')).toEqual([3, 4, 7, 11, 12, 15, 16]);
    const main = averageLevel(on(found, [3, 7, 11, 15]));
    for (const skip of on(found, [4, 12, 16])) {
      expect(main - skip.level).toBeGreaterThan(6);
      expect(main - skip.level).toBeLessThan(10);
    }
  });

  test('shuffle: even steps are 22.7 ms late, and odd steps on time', () => {
    expect(found.length).toBeGreaterThan(40);
    for (const { step, late } of found) expect(late).toBeCloseTo(step % 2 === 0 ? 0.0227 : 0, 3);
  });

  test('fall on both sides', () => {
    const leans = found.map(({ time }) =>
      dB(rms(cut(hats[0], time, 0.03)) / rms(cut(hats[1], time, 0.03))),
    );
    expect(Math.max(...leans)).toBeGreaterThan(2);
    expect(Math.min(...leans)).toBeLessThan(-2);
  });
});

describe('the sub-bass', () => {
  const sub = solo('sub');

  test('is a mono sine from F1 to F2', () => {
    expect(peak(side(sub))).toBe(0);
    const pitches = range(0, 7).map((bar) =>
      strongest(cut(sub[0], bar * BAR, 0.45), range(28, 50).map(noteHz)),
    );
    expect(pitches).toEqual([29, 29, 34, 34, 37, 37, 36, 36].map(noteHz));
    const held = cut(sub[0], 0.2, 0.3);
    for (const partial of [2, 3]) {
      expect(dB(strength(held, noteHz(29) * partial) / strength(held, noteHz(29)))).toBeLessThan(
        -40,
      );
    }
    const written = readNotes(city.phrases, 'sub').map((note) => Math.round(note.pitches[0]));
    expect(Math.min(...written)).toBeGreaterThanOrEqual(44);
    expect(Math.max(...written)).toBeLessThanOrEqual(87);
  });

  test('rests in every bar', () => {
    for (const bar of range(0, 7)) {
      const quietest = Math.min(
        ...range(0, 15).map((step) => peak(cut(sub[0], bar * BAR + step * STEP, STEP))),
      );
      expect(quietest).toBeLessThan(0.001);
    }
  });

  test('ducks under the kick', () => {
    const [alone] = renderMusic(
      { ...city, phrases: [{ ...phrase('groove'), lines: { sub: phrase('groove').lines.sub } }] },
      1,
    );
    const change = (start: number) =>
      dB(rms(cut(sub[0], start, 0.04)) / rms(cut(alone, start, 0.04)));
    expect(change(0.01)).toBeLessThan(-9);
    expect(change(0.3)).toBeCloseTo(0, 1);
  });
});

test('the organ has partials 1, 3 and 6 at 0, -5 and -16 dB, and decays fast', () => {
  // Step 7 of the first bar, an Eb3 that no kick ducks.
  const note = cut(mid(solo('organ')), 6 * STEP, 2 * STEP);
  const partial = (n: number) => dB(strength(note, noteHz(51) * n) / strength(note, noteHz(51)));
  expect(Math.abs(partial(3) + 5)).toBeLessThan(1.5);
  expect(Math.abs(partial(6) + 16)).toBeLessThan(1.5);
  for (const absent of [2, 4, 5, 7]) expect(partial(absent)).toBeLessThan(-30);
  expect(dB(rms(cut(note, 0.15, 0.04)) / rms(cut(note, 0, 0.04)))).toBeLessThan(-8);
});

describe('the stabs', () => {
  const pair = solo('stabs');
  const stabs = mid(pair);
  const late = 0.0227;
  const levelAt = (start: number) => dB(rms(cut(stabs, start, 0.05)));

  test('play on 4, 7 and 12, for 150 ms', () => {
    const loudest = (bar: number) =>
      range(1, 16)
        .map((step) => ({
          step,
          level: levelAt(bar * BAR + (step - 1) * STEP + (step % 2 ? 0 : late)),
        }))
        .sort((a, b) => b.level - a.level)
        .slice(0, 3)
        .map(({ step }) => step);
    for (const bar of range(0, 7)) expect(new Set(loudest(bar))).toEqual(new Set([4, 7, 12]));
    expect(stepsWritten('stabs')).toEqual([4, 7, 12]);
    const dry = stab({
      pitches: [440],
      seconds: 1,
      articulation: 'x',
      brightness: 1,
      keyShift: 0,
      random: seededRandom(1, ''),
    });
    expect(dry.length / RATE).toBeCloseTo(0.15, 3);
  });

  test.each([
    ['Fm9', 1, [5, 8, 0, 3, 7]],
    ['Bbm9', 3, [10, 1, 5, 8, 0]],
    ['Dbmaj9', 5, [1, 5, 8, 0, 3]],
    ['Cm7', 7, [0, 3, 7, 10]],
  ])('spell %s', (_, bar, tones) => {
    const chord = cut(stabs, bar * BAR + 6 * STEP, 0.15);
    const notes = range(56, 72).map((note) => ({
      tone: note % 12,
      level: strength(chord, noteHz(note)),
    }));
    const ranked = new Set(notes.sort((a, b) => b.level - a.level).map(({ tone }) => tone));
    expect(new Set([...ranked].slice(0, tones.length))).toEqual(new Set(tones));
  });

  test('echo a beat later', () => {
    const echo = BAR + 15 * STEP + late;
    const [left] = pair;
    expect(dB(rms(cut(left, echo, 0.05)) / rms(cut(left, echo - 0.05, 0.05)))).toBeGreaterThan(3);
  });

  test('have little below 200 Hz', () => {
    expect(dB(rms(below(stabs, 200)) / rms(stabs))).toBeLessThan(-14);
  });
});

describe('the vocal chops', () => {
  const sing = (hz: number, articulation: string) =>
    voice({
      pitches: [hz],
      seconds: 0.25,
      articulation,
      brightness: 1,
      keyShift: 0,
      random: seededRandom(1, ''),
    });

  test.each([
    ['a', [800, 1150, 2900]],
    ['o', [450, 800, 2830]],
  ])('sing "%s" through formants at %j Hz', (vowel, formants) => {
    // A low note has harmonics close enough together to trace the formants.
    const sung = cut(sing(50, vowel), 0.08, 0.1);
    for (const hz of formants) {
      const found = strongest(
        sung,
        range(250, 3500, 50).filter((near) => Math.abs(near / hz - 1) < 0.2),
      );
      expect(Math.abs(found / hz - 1)).toBeLessThan(0.05);
    }
  });

  test('scoop up to their note', () => {
    const sung = sing(440, 'o');
    const pitchAt = (start: number) => strongest(cut(sung, start, 0.025), range(380, 480, 2));
    expect(pitchAt(0)).toBeLessThan(425);
    expect(Math.abs(pitchAt(0.12) - 440)).toBeLessThan(5);
  });

  test('take turns: the answer never starts while the call is singing', () => {
    const calls = readNotes(city.phrases, 'call');
    const answers = readNotes(city.phrases, 'answer');
    const clashes = answers.filter(({ step }) =>
      calls.some((call) => step >= call.step && step < call.step + call.steps),
    );
    expect(answers.length).toBeGreaterThan(0);
    expect(clashes).toEqual([]);
  });
});

test('what rings on past the end is heard at the start', () => {
  // The first stab is on step 4, so all that comes before it is the last one's echo.
  expect(dB(rms(cut(solo('stabs')[0], 0, 3 * STEP)))).toBeGreaterThan(-55);
});

test.each([
  ['x...', 'has 4 steps'],
  ['.-..............', 'holds a rest'],
  ['H2 . . . . . . . . . . . . . . .', 'is not a note'],
])('a slip in the score, such as "%s", is an error', (bar, message) => {
  expect(() => readNotes([{ ...city.phrases[0], lines: { sub: [bar] } }], 'sub')).toThrow(message);
});
