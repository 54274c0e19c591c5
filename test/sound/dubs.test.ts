import { describe, expect, test } from 'vitest';
import type { Part } from '../../src/sound/channels.ts';
import { DUBS } from '../../src/sound/dubs/index.ts';
import { dubOf } from '../../src/sound/dubs/names.ts';
import type { Dub } from '../../src/sound/music.ts';
import { readNotes, type Note } from '../../src/sound/notation.ts';
import { hertz, shiftInto } from '../../src/sound/pitch.ts';
import { seededRandom } from '../../src/sound/random.ts';
import { THEMES } from '../../src/stages/themes.ts';
import { inFMinor, noteHz, noteOf, range, strongest } from './measure.ts';

const SCALES = {
  minor: [0, 2, 3, 5, 7, 8, 10],
  major: [0, 2, 4, 5, 7, 9, 11],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
  lydian: [0, 2, 4, 6, 7, 9, 11],
};

const dubs = Object.entries(DUBS);
const worlds = dubs.filter(([name]) => name !== 'city');
const toneOf = (hz: number) => noteOf(hz) % 12;
const tonicOf = ({ key }: Dub) => toneOf(hertz(`${key.tonic}4`));
const scaleOf = (dub: Dub) => SCALES[dub.key.mode].map((degree) => (tonicOf(dub) + degree) % 12);
const barOf = ({ step }: Note) => Math.floor(step / 16);
const where = (note: Note) => `bar ${barOf(note) + 1}, step ${(note.step % 16) + 1}`;

/** What a part plays in one phrase, or in all of them. */
function notesOf({ phrases }: Dub, part: Part, name?: string) {
  return readNotes(
    phrases.filter((phrase) => !name || phrase.name === name),
    part,
  );
}

function play(dub: Dub, part: Part, hz: number) {
  const playing = { pitches: [hz], seconds: 0.3, articulation: 'x', brightness: 0.7 };
  return dub.channels[part]!.instrument({
    ...playing,
    keyShift: shiftInto(dub.key),
    random: seededRandom(1, part),
  });
}

test('every theme has a dub, and only the city shares one', () => {
  expect(THEMES.map(dubOf)).toEqual(['city', 'city', 'city', ...Object.keys(DUBS)]);
});

describe('no two dubs have the same', () => {
  const overTonic = (dub: Dub, notes: Note[]) =>
    notes
      .map(({ pitches }) => pitches.map((hz) => (toneOf(hz) - tonicOf(dub) + 12) % 12))
      .join(' ');

  test.each<[string, (dub: Dub) => unknown]>([
    ['tonic', tonicOf],
    ['chords, in any key', (dub) => overTonic(dub, notesOf(dub, 'stabs', 'groove'))],
    [
      'rhythm in the bass',
      (dub) =>
        notesOf(dub, 'organ', 'groove')
          .map(({ step }) => step)
          .join(),
    ],
    ['lead', ({ channels }) => (channels.lead ?? channels.call)!.instrument],
    ['ambience', ({ channels }) => channels.ambience?.instrument],
  ])('%s', (_, trait) => {
    expect(new Set(Object.values(DUBS).map(trait)).size).toBe(12);
  });
});

describe.each(dubs)('%s', (_, dub) => {
  const scale = scaleOf(dub);
  const stepsOf = (part: Part) =>
    [...new Set(notesOf(dub, part).map(({ step }) => (step % 16) + 1))].sort((a, b) => a - b);

  test('has the 2-step beat, and a sub-bass from 44 to 87 Hz that rests in every bar', () => {
    expect(stepsOf('kick')).toEqual([1, 8, 11]);
    expect(stepsOf('snare')).toEqual([5, 10, 13, 16]);
    expect(stepsOf('hats')).toEqual([3, 4, 7, 11, 12, 15, 16]);
    expect(stepsOf('stabs')).toEqual([4, 7, 12]);
    const sub = notesOf(dub, 'sub');
    for (const note of sub) {
      expect(Math.round(note.pitches[0])).toBeGreaterThanOrEqual(44);
      expect(Math.round(note.pitches[0])).toBeLessThanOrEqual(87);
      const inBar = sub.filter((other) => barOf(other) === barOf(note));
      expect(inBar.reduce((sum, { steps }) => sum + steps, 0)).toBeLessThan(16);
    }
  });

  test('keeps every note of every part in its scale', () => {
    const notes = Object.keys(dub.channels).flatMap((part) => notesOf(dub, part as Part));
    const strays = notes.filter(({ pitches }) => pitches.some((hz) => !scale.includes(toneOf(hz))));
    expect(strays.map(where)).toEqual([]);
  });

  test('takes the effects into its scale by half an octave at most, and tunes its drums to it', () => {
    const shift = shiftInto(dub.key);
    const moved = range(60, 71)
      .filter((note) => inFMinor(noteHz(note)))
      .map((note) => (note + shift) % 12);
    expect(new Set(moved)).toEqual(new Set(scale));
    expect(Math.abs(shift)).toBeLessThanOrEqual(6);
    expect(noteOf(strongest(play(dub, 'rim', 0), range(64, 80).map(noteHz)))).toBe(72 + shift);
  });
});

describe.each(worlds)('the harmony of %s', (_, dub) => {
  const roots = new Map(notesOf(dub, 'sub').map((note) => [barOf(note), toneOf(note.pitches[0])]));

  function inChord(note: Note) {
    const bar = barOf(note);
    const { chords } = dub.phrases[Math.floor(bar / 8)];
    // A phrase without bass has the roots of another on the same chords.
    const withBass = dub.phrases.findIndex((other) => other.chords === chords && other.lines.sub);
    const upper = chords[bar % chords.length].split(' ').map((name) => toneOf(hertz(name)));
    return [roots.get(withBass * 8 + (bar % 8)), ...upper].includes(toneOf(note.pitches[0]));
  }

  test.each([
    ['organ', 2],
    ['lead', 3],
    ['answer', 3],
  ] as const)(
    'has the %s on a note of the chord on every beat, and wherever it stays for %i steps',
    (part, long) => {
      const stressed = notesOf(dub, part).filter(
        ({ step, steps }) => step % 4 === 0 || steps >= long,
      );
      expect(stressed.length).toBeGreaterThan(0);
      expect(stressed.filter((note) => !inChord(note)).map(where)).toEqual([]);
    },
  );

  test('starts the bass on the tonic, and each of its bars on the root', () => {
    const downbeats = notesOf(dub, 'organ').filter(({ step }) => step % 16 === 0);
    expect(downbeats.map(({ pitches }) => toneOf(pitches[0]))).toEqual([...roots.values()]);
    expect(toneOf(downbeats[0].pitches[0])).toBe(tonicOf(dub));
  });

  test('has the voice sing only while the lead rests', () => {
    const tune = notesOf(dub, 'lead');
    const clashes = notesOf(dub, 'answer').filter(({ step, steps }) =>
      tune.some((note) => step < note.step + note.steps && note.step < step + steps),
    );
    expect(clashes.map(where)).toEqual([]);
  });

  test('has a lead that sounds its written note, and ends without a click', () => {
    for (const note of [67, 84]) {
      const sound = play(dub, 'lead', noteHz(note));
      expect(noteOf(strongest(sound, range(note - 6, note + 6).map(noteHz)))).toBe(note);
      expect(Math.abs(sound.at(-1)!)).toBeLessThan(0.001);
    }
  });
});
