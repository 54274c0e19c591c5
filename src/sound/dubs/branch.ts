import { birds } from '../ambience.ts';
import { flute } from '../leads.ts';
import { arrange } from './arrange.ts';

const BBMAJ9 = 'Bb1 A3 C4 D4 F4';
const GM9 = 'G1 Bb3 D4 F4 A4';
const EBMAJ9 = 'Eb2 Bb3 D4 F4 G4';
const F9SUS = 'F1 Bb3 C4 Eb4 G4';
const CM9 = 'C2 Bb3 D4 Eb4 G4';
const DM7 = 'D2 A3 C4 D4 F4';

/** The glasshouse: birds, and a flute whose echo is loud enough to play a round with it. */
export const branch = arrange({
  key: { tonic: 'Bb', mode: 'major' },
  reverbSeconds: 1.8,
  brightness: 0.85,
  lead: { instrument: flute, level: -23.5, pan: 0.2, echo: -4, reverb: -13 },
  ambience: {
    instrument: birds,
    level: -31,
    spread: 0.7,
    takes: 5,
    reverb: -8,
    line: ['......x-........', '..x--.......x-..'],
  },
  percussion: { rim: ['x..s..x...s.s...'], shaker: ['sxs.sxs.sxs.sxsx'] },
  sub: ['x--x--....x---..', 'x--x-..x--..x-..'],
  verse: {
    chords: [BBMAJ9, GM9, EBMAJ9, F9SUS],
    bass: [
      'Bb2 -   .   D3  -   .   F3  .   .   .   Bb3 F3  .   .   D3  .',
      'G2  -   .   Bb2 -   .   .   D3  .   .   G3  F3  .   .   D3  .',
      'Eb3 -   .   G3  -   .   Bb3 .   .   .   G3  Eb3 .   .   Bb2 .',
      'F2  -   .   C3  -   .   .   Eb3 .   .   F3  .   C3  .   A2  .',
    ],
    tune: [
      'F5  -   G5  F5  D5  -   F5  -   Bb5 -   -   .   .   .   .   .',
      'A5  -   Bb5 A5  F5  -   D5  -   G5  -   -   .   .   .   .   .',
      'G5  -   Bb5 G5  F5  -   D5  -   Bb4 -   -   .   .   .   D5  -',
      'C5  -   -   -   -   .   .   .   .   .   .   .   .   .   .   .',
      'F5  -   G5  F5  D5  -   F5  -   C6  -   -   .   .   .   .   .',
      'D6  -   C6  Bb5 G5  -   F5  -   D5  -   -   .   .   .   .   .',
      'Eb5 -   F5  G5  Bb5 -   G5  -   F5  -   -   .   .   .   G5  -',
      'F5  -   -   -   -   .   .   .   .   .   .   .   .   .   .   .',
    ],
  },
  chops: [
    '................',
    '................',
    '................',
    '.    .    .    .    .    .    .    F4o  G4a  .    Bb4a -    .    C5ao -    -',
  ],
  bridge: {
    chords: [CM9, DM7, EBMAJ9, F9SUS],
    bass: [
      'C3  -   .   Eb3 -   .   G3  .   .   .   C3  .   .   .   G2  .',
      'D3  -   .   F3  -   .   .   A3  .   .   D3  .   .   .   A2  .',
      'Eb3 -   .   G3  -   .   Bb3 .   .   .   Eb3 .   .   .   Bb2 .',
      'F3  -   .   C3  -   .   .   Bb2 .   .   F2  .   .   .   A2  .',
    ],
    tune: [
      'C5  -   Eb5 -   G5  -   -   -   .   .   Bb5 -   -   .   .   .',
      'D5  -   F5  -   A5  -   -   -   .   .   C6  -   -   .   .   .',
      'Eb5 -   G5  -   Bb5 -   -   -   .   .   D6  -   -   .   .   .',
      'C6  -   -   -   Bb5 -   G5  -   F5  -   -   -   .   .   .   .',
    ],
  },
});
