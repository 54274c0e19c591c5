import { rain } from '../ambience.ts';
import { melodica } from '../leads.ts';
import { arrange } from './arrange.ts';

const GM9 = 'G1 Bb3 D4 F4 A4';
const C9 = 'C2 Bb3 D4 E4 G4';
const DM9 = 'D2 C4 E4 F4 A4';
const BBMAJ9 = 'Bb1 A3 C4 D4 F4';
const AM7 = 'A1 A3 C4 E4 G4';
const FMAJ9 = 'F1 A3 C4 E4 G4';

/** The harbour in the rain: a melodica over a reggae bass, with a long echo. */
export const boundary = arrange({
  key: { tonic: 'G', mode: 'dorian' },
  reverbSeconds: 2.2,
  brightness: 0.7,
  lead: { instrument: melodica, level: -21, pan: -0.1, echo: -6, reverb: -12 },
  ambience: { instrument: rain, level: -20, wide: true, line: ['x---------------'] },
  percussion: { rim: ['........x.......', '......s.x......s'], shaker: ['s.xss.xss.xss.xs'] },
  sub: ['x-----....x--...', 'x---...x-.x---..'],
  verse: {
    chords: [GM9, C9, GM9, DM9],
    bass: [
      'G2  -   G2  G2  .   .   Bb2 -   D3  -   G3  -   .   .   .   .',
      'C3  -   -   .   .   .   G2  Bb2 .   .   C3  -   .   .   Bb2 A2',
      'G2  -   G2  G2  .   .   Bb2 -   D3  -   F3  -   .   .   .   .',
      'D3  -   -   .   .   .   A2  C3  .   .   D3  -   .   .   F2  .',
    ],
    tune: [
      '.   .   D5  -   F5  -   G5  -   -   -   -   .   F5  .   D5  -',
      'E5  -   -   -   -   -   .   D5  C5  -   -   .   .   .   .   .',
      '.   .   Bb4 -   D5  -   F5  -   -   -   .   E5  D5  -   C5  -',
      'A4  -   -   -   -   -   .   .   .   .   .   .   .   .   .   .',
      '.   .   D5  -   F5  -   G5  -   -   -   A5  -   Bb5 -   A5  -',
      'G5  -   -   -   E5  -   -   D5  E5  -   -   .   .   .   .   .',
      '.   .   F5  -   D5  -   Bb4 -   -   -   .   C5  D5  -   F5  -',
      'D5  -   -   -   -   -   .   .   .   .   .   .   .   .   .   .',
    ],
  },
  chops: [
    '................',
    '................',
    '................',
    '.    .    .    .    .    .    .    .    F4o  .    A4oa -    .    F4o  D4oa -',
  ],
  bridge: {
    chords: [BBMAJ9, AM7, FMAJ9, C9],
    bass: [
      'Bb2 -   -   Bb2 .   .   D3  -   .   .   F3  -   .   .   .   .',
      'A2  -   -   A2  .   .   .   C3  .   .   E3  -   .   .   .   .',
      'F2  -   -   F3  .   .   C3  -   .   .   A2  -   .   .   .   .',
      'C3  -   -   .   .   .   .   E3  .   .   G3  -   .   E3  C3  .',
    ],
    tune: [
      'A5 -  -  -  -  -  F5 -  D5 -  -  -  .  .  F5 -',
      'G5 -  -  -  -  -  E5 -  C5 -  -  -  .  .  .  .',
      'E5 -  -  F5 -  -  G5 -  A5 -  -  -  .  .  G5 -',
      'E5 -  -  -  D5 -  -  -  -  -  -  .  .  .  .  .',
    ],
  },
});
