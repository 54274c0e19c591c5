import { clock } from '../ambience.ts';
import { musicBox } from '../leads.ts';
import { arrange } from './arrange.ts';

const AM9 = 'A1 C4 E4 G4 B4';
const DM9 = 'D2 C4 E4 F4 A4';
const G9 = 'G1 A3 B3 D4 F4';
const CMAJ9 = 'C2 B3 D4 E4 G4';
const FMAJ9 = 'F1 A3 C4 E4 G4';
const BM7B5 = 'B1 A3 B3 D4 F4';
const EM7 = 'E2 B3 D4 E4 G4';

/** The old town: a music box and a clock, going round the circle of fifths. */
export const history = arrange({
  key: { tonic: 'A', mode: 'minor' },
  reverbSeconds: 2.4,
  brightness: 0.6,
  lead: { instrument: musicBox, level: -21, spread: 0.2, echo: -14, reverb: -8 },
  ambience: {
    instrument: clock,
    level: -3,
    soft: -2,
    spread: 0.5,
    reverb: -12,
    line: ['x...s...x...s...'],
  },
  percussion: { shaker: ['..s..s.x..s..s.x'] },
  sub: ['x----.....x---..', 'x----..x-.x--...'],
  verse: {
    chords: [AM9, DM9, G9, CMAJ9, FMAJ9, BM7B5, EM7, AM9],
    bass: [
      'A2 -  .  E3 .  .  A3 -  .  .  G3 -  .  .  E3 .',
      'D3 -  .  A2 .  .  .  D3 .  .  F3 -  .  .  A3 .',
      'G2 -  .  D3 .  .  G3 -  .  .  F3 -  .  .  D3 .',
      'C3 -  .  G2 .  .  .  C3 .  .  E3 -  .  .  G3 .',
      'F2 -  .  C3 .  .  F3 -  .  .  E3 -  .  .  C3 .',
      'B2 -  .  F3 .  .  .  B2 .  .  D3 -  .  .  F3 .',
      'E3 -  .  B2 .  .  G2 -  .  .  B2 -  .  .  D3 .',
      'A2 -  .  E3 .  .  .  C3 .  .  A2 -  .  .  G2 .',
    ],
    tune: [
      'E6 -  C6 -  A5 -  B5 -  C6 -  E6 -  -  -  .  .',
      'F6 -  -  -  -  -  E6 -  D6 -  -  -  .  .  .  .',
      'D6 -  B5 -  G5 -  A5 -  B5 -  D6 -  -  -  .  .',
      'E6 -  -  -  -  -  .  .  .  .  .  .  .  .  .  .',
      'C6 -  A5 -  F5 -  G5 -  A5 -  C6 -  -  -  .  .',
      'D6 -  -  -  -  -  C6 -  B5 -  -  -  .  .  .  .',
      'B5 -  G5 -  E5 -  G5 -  D6 -  B5 -  -  -  .  .',
      'A5 -  -  -  -  -  .  .  .  .  .  .  .  .  .  .',
    ],
  },
  chops: [
    '................',
    '................',
    '................',
    '.    .    .    .    .    .    .    .    G4oa -    E4o  -    D4o  -    -    .',
    '................',
    '................',
    '................',
    '.    .    .    .    .    .    .    .    E4o  -    G4o  -    A4oa -    -    .',
  ],
  bridge: {
    chords: [FMAJ9, EM7, DM9, EM7],
    bass: [
      'F2 -  .  C3 .  .  A2 -  .  .  F3 -  .  .  .  .',
      'E3 -  .  B2 .  .  .  G2 .  .  B2 -  .  .  .  .',
      'D3 -  .  A2 .  .  F3 -  .  .  D3 -  .  .  .  .',
      'E3 -  .  G3 .  .  .  E3 .  .  B2 -  .  .  G2 .',
    ],
    tune: [
      'A5 -  -  -  C6 -  -  -  G6 -  -  -  F6 -  E6 -',
      'G5 -  -  -  B5 -  -  -  E6 -  -  -  -  -  .  .',
      'F5 -  -  -  A5 -  -  -  E6 -  -  -  D6 -  C6 -',
      'B5 -  -  -  D6 -  -  -  G5 -  -  -  -  -  .  .',
    ],
  },
});
