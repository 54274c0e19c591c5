import { steam } from '../ambience.ts';
import { horn } from '../leads.ts';
import { arrange } from './arrange.ts';

const EM9 = 'E2 G3 B3 D4 F#4';
const CMAJ7 = 'C2 C4 E4 G4 B4';
const BM7 = 'B1 A3 B3 D4 F#4';
const AM9 = 'A1 C4 E4 G4 B4';
const D9 = 'D2 A3 C4 E4 F#4';
const GMAJ9 = 'G1 A3 B3 D4 F#4';

/** The rail yards: an engine's horn and steam, over a bass that never stops walking. */
export const daemons = arrange({
  key: { tonic: 'E', mode: 'minor' },
  reverbSeconds: 1.5,
  brightness: 0.9,
  lead: { instrument: horn, level: -19.5, pan: -0.15, echo: -11, reverb: -13 },
  ambience: {
    instrument: steam,
    level: -19,
    soft: -6,
    wide: true,
    takes: 2,
    line: ['x-s.s.s.x-s.s.s.'],
  },
  percussion: { rim: ['......xx......ss'], shaker: ['xs.sxs.sxs.sxs.s'] },
  sub: ['x--.x-....x--.x-', 'x--.x-.x-.x--...'],
  verse: {
    chords: [EM9, EM9, CMAJ7, BM7],
    bass: [
      'E3  .   E3  .   B2  .   D3  E3  .   .   E3  .   G3  .   D3  .',
      'E3  .   E3  .   B2  .   A2  G2  .   .   G2  .   B2  .   D3  .',
      'C3  .   C3  .   G2  .   B2  C3  .   .   C3  .   E3  .   C3  .',
      'B2  .   B2  .   F#2 .   A2  B2  .   .   B2  .   D3  .   F#3 .',
    ],
    tune: [
      'B4  -   .   B4  -   -   -   -   .   .   A4  G4  .   .   E4  -',
      '.   .   G4  A4  .   .   B4  -   D5  -   B4  -   -   -   .   .',
      'C5  -   .   B4  -   -   -   -   .   .   A4  G4  .   .   E4  -',
      'F#4 -   -   -   -   -   .   .   .   .   .   .   .   .   .   .',
      'E5  -   .   E5  -   -   -   -   .   .   D5  B4  .   .   G4  -',
      '.   .   A4  B4  .   .   D5  -   F#5 -   E5  -   -   -   .   .',
      'G5  -   .   E5  -   -   -   -   .   .   D5  C5  .   .   G4  -',
      'B4  -   -   -   -   -   .   .   .   .   .   .   .   .   .   .',
    ],
  },
  chops: [
    '................',
    '................',
    '................',
    '.    .    .    .    .    .    .    .    D5a  .    B4a  A4o  .    F#4o A4oa -',
  ],
  bridge: {
    chords: [AM9, D9, GMAJ9, BM7],
    bass: [
      'A2  .   A2  .   E3  .   G3  A3  .   .   A2  .   C3  .   E3  .',
      'D3  .   D3  .   A2  .   C3  D3  .   .   F#3 .   D3  .   A2  .',
      'G2  .   G2  .   D3  .   F#3 G3  .   .   G2  .   A2  .   .   .',
      'B2  .   B2  .   F#3 .   .   D3  .   .   B2  .   A2  .   F#2 .',
    ],
    tune: [
      'E5  -   -   -   -   -   .   C5  A4  -   -   -   -   .   .   .',
      'F#5 -   -   -   -   -   .   E5  D5  -   -   -   -   .   .   .',
      'D5  -   -   B4  -   -   A4  -   B4  -   -   -   -   .   .   .',
      'D5  -   -   F#5 -   -   -   -   -   -   .   .   .   .   .   .',
    ],
  },
});
