import { dial } from '../ambience.ts';
import { harpsichord } from '../leads.ts';
import { arrange } from './arrange.ts';

const CM9 = 'C2 Bb3 D4 Eb4 G4';
const ABMAJ7 = 'Ab1 Ab3 C4 Eb4 G4';
const FM9 = 'F1 Ab3 C4 Eb4 G4';
const GM7 = 'G1 Bb3 D4 F4 G4';
const DM7B5 = 'D2 Ab3 C4 D4 F4';
const EBMAJ9 = 'Eb2 Bb3 D4 F4 G4';

/** The vault: a harpsichord out of a heist film, a bass on tiptoe, and a dial. */
export const ownership = arrange({
  key: { tonic: 'C', mode: 'minor' },
  reverbSeconds: 2.6,
  brightness: 0.65,
  lead: { instrument: harpsichord, level: -17, pan: 0.15, echo: -15, reverb: -11 },
  ambience: {
    instrument: dial,
    level: -9,
    spread: 0.6,
    takes: 2,
    reverb: -12,
    line: ['................', '........x-----..'],
  },
  percussion: { rim: ['....s..x....s...', '....s..x.s..s...'] },
  sub: ['x---......x-....', 'x---...x-.x--...'],
  verse: {
    chords: [CM9, ABMAJ7, CM9, GM7],
    bass: [
      'C3  .   .   Eb3 G3  .   .   F3  .   .   Eb3 D3  .   .   Bb2 .',
      'Ab2 .   .   C3  Eb3 .   .   G3  .   .   Eb3 .   .   .   G2  Bb2',
      'C3  .   .   Eb3 G3  .   .   Ab3 .   .   G3  Eb3 .   .   C3  .',
      'G2  .   .   Bb2 D3  .   .   F3  .   .   D3  .   .   G2  Bb2 .',
    ],
    tune: [
      'G4  -   -   C5  D5  Eb5 -   -   -   .   .   D5  C5  -   .   .',
      'G5  -   -   F5  Eb5 -   -   -   -   .   .   .   .   .   C5  .',
      'G4  -   -   C5  D5  Eb5 -   -   -   .   .   F5  G5  -   .   .',
      'F5  Eb5 D5  -   -   -   .   .   .   .   .   .   .   .   .   .',
      'C6  -   -   Bb5 G5  Eb5 -   -   -   .   .   F5  G5  -   .   .',
      'Ab5 -   -   G5  Eb5 -   -   -   -   .   .   .   .   .   C5  .',
      'D5  Eb5 D5  C5  -   -   .   G4  Bb4 -   .   C5  Eb5 -   .   .',
      'D5  -   .   G4  -   -   .   .   .   .   .   .   .   .   .   .',
    ],
  },
  chops: [
    '................',
    '................',
    '................',
    '.    .    .    .    .    .    .    .    G4o  .    Bb4o -    .    F4o  G4oa -',
  ],
  bridge: {
    chords: [FM9, EBMAJ9, DM7B5, GM7],
    bass: [
      'F2  .   .   Ab2 C3  .   .   Eb3 .   .   F3  .   .   .   C3  .',
      'Eb3 .   .   Bb2 G2  .   .   Bb2 .   .   D3  .   .   .   Eb3 .',
      'D3  .   .   Ab2 F2  .   .   Ab2 .   .   C3  .   .   .   D3  .',
      'G2  .   .   D3  F3  .   .   G3  .   .   D3  .   .   .   Bb2 .',
    ],
    tune: [
      'Ab5 -   F5  C5  Ab4 -   C5  -   G5  -   -   -   -   .   .   .',
      'G5  -   Eb5 Bb4 G4  -   Bb4 -   F5  -   -   -   -   .   .   .',
      'F5  -   D5  Ab4 F4  -   Ab4 -   C5  -   -   -   -   .   .   .',
      'Bb4 -   -   D5  -   -   G5  -   -   -   -   -   .   .   .   .',
    ],
  },
});
