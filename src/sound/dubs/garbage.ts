import { crackle } from '../ambience.ts';
import { oilDrum } from '../leads.ts';
import { arrange } from './arrange.ts';

const DM7 = 'D2 A3 C4 D4 F4';
const EBMAJ7 = 'Eb2 Bb3 D4 Eb4 G4';
const CM9 = 'C2 Bb3 D4 Eb4 G4';
const GM9 = 'G1 Bb3 D4 F4 A4';
const BBMAJ7 = 'Bb1 Bb3 D4 F4 A4';

/** The scrapyard: an oil drum and a worn record, on two chords a semitone apart. */
export const garbage = arrange({
  key: { tonic: 'D', mode: 'phrygian' },
  reverbSeconds: 1.6,
  brightness: 0.5,
  lead: { instrument: oilDrum, level: -17.5, spread: 0.25, echo: -13, reverb: -12 },
  ambience: { instrument: crackle, level: -6, wide: true, takes: 3, line: ['x---------------'] },
  percussion: { rim: ['..s....x.s....x.', '.s...x.....s.xs.'], shaker: ['...x..s....x..s.'] },
  sub: ['x-------..x---..', 'x-----.x--......'],
  verse: {
    chords: [DM7, EBMAJ7, DM7, CM9],
    bass: [
      'D3  -   -   .   .   .   D3  Eb3 .   .   D3  -   .   .   A2  .',
      'Eb3 -   -   .   .   .   .   Bb2 .   .   Eb3 -   .   D3  .   .',
      'D3  -   -   .   .   .   D3  F3  .   .   D3  -   .   .   A2  .',
      'C3  -   -   .   .   .   .   G2  .   .   Bb2 -   .   C3  Eb3 .',
    ],
    tune: [
      'D5  .   .   D5  .   .   A4  .   D5  .   Eb5 D5  .   .   .   .',
      '.   .   Bb4 G4  .   .   Bb4 .   .   .   Eb4 -   -   .   .   .',
      'D5  .   .   D5  .   .   A4  .   F5  .   Eb5 D5  .   .   C5  .',
      'Bb4 .   .   G4  -   -   .   .   .   .   .   .   .   .   .   .',
      'A4  .   .   A4  .   .   F4  .   A4  .   Bb4 A4  .   .   .   .',
      '.   .   G4  Bb4 .   .   D5  .   .   .   Eb5 -   -   .   G5  .',
      'F5  .   .   D5  .   .   A4  .   C5  .   Bb4 A4  .   .   F4  .',
      'Eb4 .   .   D4  -   -   .   .   .   .   .   .   .   .   .   .',
    ],
  },
  chops: [
    '................',
    '................',
    '................',
    '.    .    .    .    .    .    .    G4o  -    .    Eb4o -    .    D4oa -    -',
  ],
  bridge: {
    chords: [GM9, EBMAJ7, BBMAJ7, CM9],
    bass: [
      'G2  -   -   .   .   .   G2  A2  .   .   Bb2 -   .   .   .   .',
      'Eb3 -   -   .   .   .   .   D3  .   .   Bb2 -   .   .   .   .',
      'Bb2 -   -   .   .   .   Bb2 C3  .   .   D3  -   .   .   .   .',
      'C3  -   -   .   .   .   .   G3  .   .   Eb3 -   .   .   C3  .',
    ],
    tune: [
      'G5  .   .   F5  .   .   D5  -   -   .   .   .   Bb4 .   D5  .',
      'Eb5 .   .   D5  .   .   G4  -   -   .   .   .   .   .   .   .',
      'F5  .   .   D5  .   .   A4  -   -   .   .   .   Bb4 .   D5  .',
      'Eb5 .   .   C5  .   .   G4  .   .   .   Bb4 C5  .   .   Eb5 .',
    ],
  },
});
