import type { Part } from './channels.ts';
import { hertz } from './pitch.ts';
import { STEPS_PER_BAR } from './tempo.ts';

/**
 * Eight bars of one part, or fewer, which then repeat. A bar is sixteen steps, in one of two forms:
 *
 * - a rhythm, a character a step: `x` plays, `s` plays softly and `o` plays open, on the bar's chord;
 * - a melody, a word a step: a note such as `Ab4`, then the vowels to sing it on, if any.
 *
 * In both, `.` rests and `-` holds the last note, over a bar line if need be.
 */
export type Line = readonly string[];

export interface Phrase {
  name: string;
  /** The notes of each bar's chord. Fewer than eight repeat. */
  chords: readonly string[];
  /** How far the filters stand open, from 0 to 1, in the first bar and in the last. */
  brightness: readonly [from: number, to: number];
  /** In dB, for the whole phrase. */
  level?: number;
  lines: Partial<Record<Part, Line>>;
}

export interface Note {
  /** Counted from 0, at the start of the first phrase. */
  step: number;
  steps: number;
  pitches: readonly number[];
  /** The rhythm's character, or the melody's vowels. */
  articulation: string;
  brightness: number;
  level: number;
}

export const BARS_PER_PHRASE = 8;
export const STEPS_PER_PHRASE = BARS_PER_PHRASE * STEPS_PER_BAR;

function readBar(bar: string): string[] {
  const words = bar.split(bar.includes(' ') ? / +/ : '');
  if (words.length !== STEPS_PER_BAR) throw new Error(`"${bar}" has ${words.length} steps`);
  return words;
}

function readWord(word: string, chord: string): Pick<Note, 'pitches' | 'articulation'> {
  if (/^[xso]$/.test(word)) return { pitches: chord.split(' ').map(hertz), articulation: word };
  const name = word.replace(/[ao]+$/, '');
  return { pitches: [hertz(name)], articulation: word.slice(name.length) };
}

/** Everything that one part plays, in order. */
export function readNotes(phrases: readonly Phrase[], part: Part): Note[] {
  const notes: Note[] = [];
  phrases.forEach(({ chords, brightness: [from, to], level = 0, lines }, phraseIndex) => {
    const line = lines[part];
    if (!line) return;
    for (let bar = 0; bar < BARS_PER_PHRASE; bar++) {
      const brightness = from + ((to - from) * bar) / (BARS_PER_PHRASE - 1);
      readBar(line[bar % line.length]).forEach((word, index) => {
        const step = phraseIndex * STEPS_PER_PHRASE + bar * STEPS_PER_BAR + index;
        if (word === '-') {
          const held = notes.at(-1);
          if (!held || held.step + held.steps !== step) throw new Error(`${part} holds a rest`);
          held.steps++;
        } else if (word !== '.') {
          notes.push({
            step,
            steps: 1,
            brightness,
            level,
            ...readWord(word, chords[bar % chords.length]),
          });
        }
      });
    }
  });
  return notes;
}
