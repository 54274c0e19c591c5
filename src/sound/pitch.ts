const SEMITONES_FROM_A: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };

/** The frequency of a note such as `Ab3`. F minor needs flats only. */
export function hertz(name: string): number {
  const match = /^([A-G])(b?)(\d)$/.exec(name);
  if (!match) throw new Error(`"${name}" is not a note`);
  const [, letter, flat, octave] = match;
  const semitones = SEMITONES_FROM_A[letter] - flat.length + (Number(octave) - 4) * 12;
  return transpose(440, semitones);
}

export function transpose(hz: number, semitones: number): number {
  return hz * 2 ** (semitones / 12);
}
