const SEMITONES_FROM_A: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };
const ACCIDENTALS: Record<string, number> = { b: -1, '': 0, '#': 1 };

/** How far each mode's tonic is above that of the minor key with the same seven notes. */
const MODES = { minor: 0, major: 3, dorian: 5, phrygian: 7, lydian: 8 };

export interface Key {
  tonic: string;
  mode: keyof typeof MODES;
}

/** The frequency of a note such as `Ab3` or `F#4`. */
export function hertz(name: string): number {
  const match = /^([A-G])([b#]?)(\d)$/.exec(name);
  if (!match) throw new Error(`"${name}" is not a note`);
  const [, letter, accidental, octave] = match;
  const semitones = SEMITONES_FROM_A[letter] + ACCIDENTALS[accidental] + (Number(octave) - 4) * 12;
  return transpose(440, semitones);
}

export function transpose(hz: number, semitones: number): number {
  return hz * 2 ** (semitones / 12);
}

/** The smallest move, in semitones, that puts whatever is written in F minor into a key. */
export function shiftInto({ tonic, mode }: Key): number {
  const rise = Math.round(12 * Math.log2(hertz(`${tonic}5`) / hertz('F3'))) - MODES[mode];
  return ((rise + 6) % 12) - 6;
}
