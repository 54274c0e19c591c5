import { wind } from '../ambience.ts';
import { glass } from '../leads.ts';
import { arrange } from './arrange.ts';

const DBMAJ9 = 'Db2 Ab3 C4 Eb4 F4';
const EB_OVER_DB = 'Db2 Bb3 Eb4 G4 Bb4';
const BBM9 = 'Bb1 Ab3 C4 Db4 F4';
const CM7 = 'C2 Bb3 C4 Eb4 G4';
const ABMAJ9 = 'Ab1 Bb3 C4 Eb4 G4';
const EB6 = 'Eb2 Bb3 C4 Eb4 G4';

/** The snowfield: glass and wind, over chords that move while their bass is held still. */
export const pin = arrange({
  key: { tonic: 'Db', mode: 'lydian' },
  reverbSeconds: 3.2,
  brightness: 0.55,
  lead: { instrument: glass, level: -21, spread: 0.3, echo: -10, reverb: -6 },
  ambience: {
    instrument: wind,
    level: -12,
    wide: true,
    takes: 2,
    line: ['x---------------', '----------------'],
  },
  percussion: { shaker: ['s..s..x.s..s..x.'] },
  sub: ['x--------.x---..', 'x------...x--...'],
  verse: {
    chords: [DBMAJ9, DBMAJ9, EB_OVER_DB, EB_OVER_DB],
    bass: [
      'Db3 -   -   .   .   .   Ab3 -   .   .   Db3 -   -   .   .   .',
      'Db3 -   -   .   .   .   .   Ab2 .   .   F3  -   -   .   .   .',
      'Db3 -   -   .   .   .   Bb3 -   .   .   Db3 -   -   .   .   .',
      'Db3 -   -   .   .   .   .   Bb2 .   .   Eb3 -   -   .   C3  .',
    ],
    tune: [
      'Ab5 -   -   -   -   -   F5  -   -   -   C6  -   -   -   -   -',
      '.   .   .   .   .   .   Ab5 -   Eb5 -   -   -   -   -   .   .',
      'G5  -   -   -   -   -   Eb5 -   -   -   Bb5 -   -   -   -   -',
      '.   .   G5  -   -   -   .   .   .   .   .   .   .   .   .   .',
      'Ab5 -   -   -   -   -   C6  -   -   -   Eb6 -   -   -   -   -',
      '.   .   .   .   .   .   C6  -   F5  -   -   -   -   -   .   .',
      'G5  -   -   -   -   -   Bb5 -   -   -   Db6 -   -   -   .   .',
      'Eb6 -   -   -   -   -   .   .   .   .   .   .   .   .   .   .',
    ],
  },
  chops: [
    '................',
    '................',
    '................',
    '.     .     .     .     .     .     .     .     Bb4oa -     -     .     G4o   -     -     -',
  ],
  bridge: {
    chords: [BBM9, CM7, ABMAJ9, EB6],
    bass: [
      'Bb2 -   -   .   .   .   F3  -   .   .   Bb2 -   -   .   .   .',
      'C3  -   -   .   .   .   .   G3  .   .   C3  -   -   .   .   .',
      'Ab2 -   -   .   .   .   Eb3 -   .   .   Ab2 -   -   .   .   .',
      'Eb3 -   -   .   .   .   .   Bb2 .   .   C3  -   -   .   .   .',
    ],
    tune: [
      'F5  -   -   -   C6  -   -   -   Db6 -   -   -   -   -   -   -',
      'G5  -   -   -   Bb5 -   -   -   Eb6 -   -   -   -   -   -   -',
      'C6  -   -   -   -   -   Bb5 -   -   -   G5  -   -   -   -   -',
      '.   .   .   .   Eb5 -   -   -   -   -   -   -   .   .   .   .',
    ],
  },
});
