import { windChimes } from '../ambience.ts';
import { koto } from '../leads.ts';
import { arrange } from './arrange.ts';

const BM11 = 'B1 A3 D4 E4 F#4';
const CMAJ7 = 'C2 C4 E4 G4 B4';
const EM9 = 'E2 G3 B3 D4 F#4';
const AM9 = 'A1 C4 E4 G4 B4';
const GMAJ7 = 'G1 G3 B3 D4 F#4';

/** The night garden: wind chimes, and a koto on its own five notes, B C E F# G. */
export const cherryPick = arrange({
  key: { tonic: 'B', mode: 'phrygian' },
  reverbSeconds: 2.3,
  brightness: 0.7,
  lead: { instrument: koto, level: -20.5, pan: -0.15, echo: -12, reverb: -10 },
  ambience: {
    instrument: windChimes,
    level: -35,
    spread: 0.6,
    takes: 3,
    reverb: -6,
    line: ['................', '..........x.....'],
  },
  percussion: { rim: ['x.........s.x...', '.......x.....s.s'] },
  sub: ['x----.....x----.', 'x--....x--.x-...'],
  verse: {
    chords: [BM11, CMAJ7, EM9, CMAJ7],
    bass: [
      'B2  -   .   F#3 .   .   B2  .   .   .   E3  -   .   F#3 B2  .',
      'C3  -   .   G3  .   .   .   E3  .   .   C3  -   .   .   B2  .',
      'E3  -   .   B2  .   .   E3  .   .   .   G3  -   .   F#3 E3  .',
      'C3  -   .   G2  .   .   .   B2  .   .   C3  -   .   .   E3  C3',
    ],
    tune: [
      'B4  -   E5  -   F#5 -   -   -   -   .   G5  F#5 E5  -   -   .',
      'C5  -   E5  C5  B4  -   -   -   -   -   .   .   .   .   G4  -',
      'B4  -   E5  -   G5  -   -   B5  G5  -   F#5 -   -   -   -   .',
      'E5  -   -   -   -   -   .   .   .   .   .   .   .   .   .   .',
      'B5  -   F#5 -   E5  -   -   -   -   .   F#5 G5  B5  -   -   .',
      'C6  -   B5  G5  E5  -   -   -   -   -   .   .   .   .   G5  -',
      'F#5 G5  F#5 -   E5  -   -   C5  B4  -   G4  -   -   -   .   .',
      'B4  -   -   -   -   -   .   .   .   .   .   .   .   .   .   .',
    ],
  },
  chops: [
    '................',
    '................',
    '................',
    '.    .    .    .    .    .    .    .    E4o  -    G4oa -    .    B4ao -    -',
  ],
  bridge: {
    chords: [AM9, GMAJ7, AM9, BM11],
    bass: [
      'A2  -   .   E3  .   .   A2  .   .   .   C3  -   .   .   B2  .',
      'G2  -   .   D3  .   .   .   B2  .   .   G2  -   .   .   B2  .',
      'A2  -   .   E3  .   .   G3  .   .   .   E3  -   .   .   C3  .',
      'B2  -   .   F#3 .   .   .   E3  .   .   B2  -   .   .   .   .',
    ],
    tune: [
      'E4  G4  B4  C5  E5  -   -   -   -   -   .   .   G5  -   -   -',
      'F#5 -   -   -   -   -   E5  -   B4  -   -   -   -   -   .   .',
      'G4  B4  C5  E5  B5  -   -   -   -   -   .   .   G5  -   -   -',
      'F#5 -   -   -   E5  -   C5  -   B4  -   -   -   -   -   .   .',
    ],
  },
});
