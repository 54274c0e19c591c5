import type { Line } from '../notation.ts';

// The tunes, in F minor. Each runs over two bars of Fm9, Bbm9, Dbmaj9 and Cm7, unless its name
// says LIFT: those go with the `LIFT` chords of city.ts, which start on Dbmaj9.

export const SUB: Line = [
  'F1  -   -   -   -   .   .   .   .   .   F1  -   -   .   .   .',
  'F1  -   -   -   .   .   .   F1  -   .   Ab1 -   -   .   C2  -',
  'Bb1 -   -   -   -   .   .   .   .   .   Bb1 -   -   .   .   .',
  'Bb1 -   -   -   .   .   .   Bb1 -   .   Ab1 -   -   .   C2  -',
  'Db2 -   -   -   -   .   .   .   .   .   Db2 -   -   .   .   .',
  'Db2 -   -   -   .   .   .   Db2 -   .   Ab1 -   -   .   Bb1 -',
  'C2  -   -   -   -   .   .   .   .   .   C2  -   -   .   .   .',
  'C2  -   -   -   .   .   .   G1  -   -   .   .   .   .   .   .',
];

export const SUB_LIFT: Line = [
  'Db2 -   -   -   -   -   .   .   .   .   Db2 -   -   -   .   .',
  'C2  -   -   -   -   .   .   C2  -   .   G1  -   -   .   Ab1 -',
  'Bb1 -   -   -   -   -   .   .   .   .   Bb1 -   -   .   C2  -',
  'F1  -   -   -   -   .   .   F1  -   .   Ab1 -   -   .   C2  -',
  'Db2 -   -   -   -   -   .   .   .   .   Db2 -   -   -   .   .',
  'C2  -   -   -   -   .   .   C2  -   .   G1  -   -   .   Ab1 -',
  'Bb1 -   -   -   -   -   .   .   .   .   Bb1 -   -   -   .   .',
  'C2  -   -   -   .   .   .   G1  -   -   .   .   .   .   .   .',
];

/** The outline of the organ's riff, which leaves room for the voices. */
export const ORGAN_SPARSE: Line = [
  'F2  -   .   F3  .   .   .   .   .   .   C3  -   .   .   .   .',
  'F2  -   .   .   .   .   .   Eb3 .   .   Ab2 -   .   .   C3  .',
  'Bb2 -   .   Bb3 .   .   .   .   .   .   F3  -   .   .   .   .',
  'Bb2 -   .   .   .   .   .   F3  .   .   Ab2 -   .   .   C3  .',
  'Db3 -   .   Ab3 .   .   .   .   .   .   F3  -   .   .   .   .',
  'Db3 -   .   .   .   .   .   F3  .   .   Ab2 -   .   .   Bb2 .',
  'C3  -   .   G3  .   .   .   .   .   .   Eb3 -   .   .   .   .',
  'C3  -   .   .   .   .   .   G2  .   .   Bb2 -   C3  .   Eb3 .',
];

export const ORGAN: Line = [
  'F2  -   .   F3  .   .   Eb3 -   .   .   C3  -   .   Eb3 F3  .',
  'F2  -   .   F3  .   .   .   Eb3 .   .   Ab3 -   .   G3  Eb3 .',
  'Bb2 -   .   Bb3 .   .   Ab3 -   .   .   F3  -   .   Ab3 Bb3 .',
  'Bb2 -   .   Bb3 .   .   .   Ab3 .   .   F3  -   .   Eb3 C3  .',
  'Db3 -   .   Ab3 .   .   F3  -   .   .   Db3 -   .   F3  Ab3 .',
  'Db3 -   .   Ab3 .   .   .   F3  .   .   C4  -   .   Ab3 F3  .',
  'C3  -   .   G3  .   .   Eb3 -   .   .   C3  -   .   Eb3 G3  .',
  'C3  -   .   Bb3 .   .   .   G3  .   .   Eb3 -   C3  .   Ab2 G2',
];

export const ORGAN_LIFT: Line = [
  'Db3 -   .   Ab3 .   .   F3  -   .   .   Db3 -   .   F3  Ab3 .',
  'C3  -   .   G3  .   .   .   Eb3 .   .   Bb3 -   .   G3  Eb3 .',
  'Bb2 -   .   Bb3 .   .   Ab3 -   .   .   F3  -   .   Db3 C3  .',
  'F2  -   .   F3  .   .   .   Eb3 .   F3  Ab3 -   .   G3  Eb3 .',
  'Db3 -   .   Ab3 .   .   F3  -   .   .   Db3 -   .   F3  Ab3 .',
  'C3  -   .   G3  .   .   .   Eb3 .   .   Bb3 -   .   C4  G3  .',
  'Bb2 -   .   Bb3 .   .   Ab3 -   .   .   F3  -   .   Ab3 Bb3 .',
  'C3  -   .   C4  .   .   Bb3 G3  .   .   Eb3 -   C3  .   Bb2 G2',
];

/** The hook: one rhythm four times, ending higher each time until the last. */
export const CALL: Line = [
  '.  .  C5a  .  Eb5a C5a  .  Bb4oa -  .  C5a  -  -  .     .     .',
  '................',
  '.  .  C5a  .  Eb5a C5a  .  Bb4oa -  .  F5ao -  -  .     .     .',
  '................',
  '.  .  C5a  .  Eb5a C5a  .  Ab4oa -  .  C5a  -  .  Eb5a  F5ao  -',
  '-...............',
  '.  .  Bb4a .  C5a  Bb4a .  G4oa  -  .  Bb4a -  -  .     .     .',
  '................',
];

/** The hook's first notes alone, as a hint of it. */
export const CALL_HINT: Line = [
  '................',
  '.  .  C5a  .  Eb5a C5a  .  .     .  .  .    .  .  .     .     .',
  '................',
  '.  .  .    .  .    .    .  Bb4oa -  .  C5a  -  -  .     .     .',
];

/** The hook at half speed. */
export const CALL_SLOW: Line = [
  '.  .  .  .  C5oa  -  -  .  Eb5a -  C5a  -  .  .  Bb4oa -',
  '-  -  .  .  C5ao  -  -  -  -    -  .    .  .  .  .     .',
  '.  .  .  .  C5oa  -  -  .  Eb5a -  C5a  -  .  .  Bb4oa -',
  '-  -  .  .  F5ao  -  -  -  -    -  .    .  .  .  .     .',
  '.  .  .  .  C5oa  -  -  .  Eb5a -  C5a  -  .  .  Ab4oa -',
  '-  -  .  .  Eb5ao -  -  -  -    -  .    .  .  .  .     .',
  'G4o . .  .  G4o   .  .  .  Bb4o .  .    .  Bb4o . .    .',
  'C5o . C5o . C5o   .  C5a C5a Eb5a Eb5a Eb5a Eb5a . . . .',
];

export const CALL_LIFT: Line = [
  'F5a  .  .  F5a  .  Eb5a C5oa  -  .  .  Eb5a -  .  F5a  .  .',
  'G5ao -  -  Eb5a -  .    .     .  .  .  .    .  .  .    .  .',
  'F5a  .  .  F5a  .  Eb5a C5oa  -  .  .  Bb4a -  .  Ab4a .  .',
  'C5ao -  -  -    .  .    .     .  .  .  .    .  .  .    .  .',
  'F5a  .  .  F5a  .  Eb5a C5oa  -  .  .  Eb5a -  .  F5a  .  .',
  'G5ao -  -  Eb5a -  .    .     .  .  .  .    .  .  .    .  .',
  '.    .  C5a .   Eb5a C5a .    Bb4oa - . F5ao -  -  .   .  .',
  'Eb5a .  .  C5a  .  .    Bb4oa -  -  .  .    .  .  .    .  .',
];

/** A lower voice, which sings in the call's gaps. */
export const ANSWER: Line = [
  '................',
  '.  .  .    .    .  .  Ab4o  .  .  G4o  F4o  -  .  Eb4o F4oa -',
  '................',
  '.  .  .    .    .  .  Ab4o  .  .  Bb4o Ab4o -  .  F4oa -    .',
  '................',
  '.  .  .    .    .  .  Ab4o  .  .  G4o  F4o  -  .  Eb4o F4o  .',
  '................',
  '.  .  G4o  G4o  .  .  Eb4oa -  -  .  C4o    -  .  .    .    .',
];

export const ANSWER_LIFT: Line = [
  '................',
  '.  .  .  .  .  .  .    G4o .  G4o  Bb4o -  .  G4o  Eb4oa -',
  '................',
  '.  .  .  .  .  .  Ab4o .   .  G4o  F4o  -  .  Eb4o F4oa  -',
  '................',
  '.  .  .  .  .  .  .    G4o .  G4o  Bb4o -  .  C5o  G4oa  -',
  '................',
  '.  .  .  .  .  .  .    .   .  .    G4o  G4o . Eb4o C4o   .',
];

/** The hook's shape, spelled out slowly. */
export const KEYS: Line = [
  'C5  .   .   .   .   .   Eb5 .   .   .   G5  .   .   .   .   .',
  '.   .   .   .   .   .   F5  .   .   .   .   .   .   .   .   .',
  'C5  .   .   .   .   .   Db5 .   .   .   F5  .   .   .   .   .',
  '.   .   .   .   .   .   Ab5 .   .   .   .   .   .   .   .   .',
  'C5  .   .   .   .   .   Eb5 .   .   .   Ab5 .   .   .   .   .',
  '.   .   .   .   .   .   F5  .   .   .   .   .   .   .   Eb5 .',
  'Bb4 .   .   .   .   .   Eb5 .   .   .   G5  .   .   .   .   .',
  '.   .   .   .   .   .   Eb5 .   .   .   .   .   .   .   .   .',
];

/** Falling figures at the ends of the call's lines. */
export const KEYS_FALLING: Line = [
  '................',
  '.   .   .   .   .   .   .   .   C6  .   G5  .   Eb5 .   .   .',
  '................',
  '.   .   .   .   .   .   .   .   C6  .   Ab5 .   F5  .   .   .',
  '................',
  '.   .   .   .   .   .   .   .   Eb6 .   C6  .   Ab5 .   F5  .',
  '................',
  '................',
];
