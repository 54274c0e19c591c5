import { morse } from '../ambience.ts';
import { xorSquares } from '../leads.ts';
import { arrange } from './arrange.ts';

const F_SHARP_M9 = 'F#1 A3 C#4 E4 G#4';
const DMAJ9 = 'D2 A3 C#4 E4 F#4';
const E6 = 'E2 B3 C#4 E4 G#4';
const BM9 = 'B1 A3 C#4 D4 F#4';
const C_SHARP_M7 = 'C#2 B3 C#4 E4 G#4';
const AMAJ9 = 'A1 B3 C#4 E4 G#4';

/** The lattice: square waves whose figure is played, then turned upside down, over "XOR" in Morse. */
export const xor = arrange({
  key: { tonic: 'F#', mode: 'minor' },
  reverbSeconds: 1.3,
  brightness: 1,
  lead: { instrument: xorSquares, level: -18, spread: 0.45, echo: -11, reverb: -16 },
  ambience: {
    instrument: morse,
    level: -38,
    pan: 0.5,
    echo: -8,
    line: ['x--.x.x.x--.....', 'x--.x--.x--.....', 'x.x--.x.........', '................'],
  },
  percussion: { rim: ['.x...s.x.x...s..', '.x...s...x.s.x..'] },
  sub: ['x--...x-..x--...', 'x--....x-.x-..x-'],
  verse: {
    chords: [F_SHARP_M9, F_SHARP_M9, DMAJ9, E6],
    bass: [
      'F#2 .   F#3 F#2 .   .   F#3 F#2 .   .   F#2 F#3 .   .   E3  .',
      'F#2 .   F#3 F#2 .   .   .   C#3 .   .   A2  A3  .   .   C#3 .',
      'D3  .   A3  D3  .   .   A3  D3  .   .   D3  A3  .   .   F#3 .',
      'E3  .   B3  E3  .   .   .   B2  .   .   G#2 G#3 .   .   E3  .',
    ],
    tune: [
      'F#4 .   C#5 E5  .   .   F#5 -   A5  .   G#5 E5  -   -   .   .',
      'A5  .   E5  C#5 .   .   A4  -   F#4 .   G#4 C#5 -   -   .   .',
      'F#4 .   C#5 D5  .   .   F#5 -   A5  .   F#5 E5  -   -   .   .',
      'G#5 .   E5  B4  -   -   .   .   .   .   .   .   .   .   .   .',
      'F#4 .   C#5 E5  .   .   F#5 -   A5  .   B5  C#6 -   -   .   .',
      'C#6 .   G#5 E5  .   .   C#5 -   A4  .   B4  E5  -   -   .   .',
      'D5  .   F#5 A5  .   .   E5  -   C#5 .   D5  F#5 -   -   .   .',
      'E5  .   C#5 G#4 -   -   .   .   .   .   .   .   .   .   .   .',
    ],
  },
  chops: [
    '................',
    '................',
    '................',
    '.    .    .    .    .    .    .    .    B4a  B4a  .    G#4o .    B4a  E4oa -',
  ],
  bridge: {
    chords: [BM9, C_SHARP_M7, DMAJ9, AMAJ9],
    bass: [
      'B2  .   B3  B2  .   .   F#3 .   .   .   B2  B3  .   .   A3  .',
      'C#3 .   G#3 C#3 .   .   .   E3  .   .   C#3 G#3 .   .   .   .',
      'D3  .   A3  D3  .   .   F#3 .   .   .   D3  A3  .   .   F#3 .',
      'A2  .   A3  A2  .   .   .   E3  .   .   C#3 B2  .   .   G#2 .',
    ],
    tune: [
      'B4  -   -   F#5 -   -   D5  -   -   .   A5  -   -   -   .   .',
      'C#5 -   -   G#5 -   -   E5  -   -   .   B5  -   -   -   .   .',
      'D5  -   -   A5  -   -   F#5 -   -   .   C#6 -   -   -   .   .',
      'B5  -   -   G#5 -   -   E5  -   -   .   C#5 -   -   -   .   .',
    ],
  },
});
