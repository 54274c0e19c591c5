import { drips } from '../ambience.ts';
import { electricPiano } from '../leads.ts';
import { arrange } from './arrange.ts';

const EBM9 = 'Eb2 Db4 F4 Gb4 Bb4';
const ABM9 = 'Ab1 Cb4 Eb4 Gb4 Bb4';
const CBMAJ9 = 'Cb2 Bb3 Db4 Eb4 Gb4';
const GBMAJ9 = 'Gb1 Bb3 Db4 F4 Ab4';
const DB9 = 'Db2 Cb4 Eb4 F4 Ab4';
const BBM7 = 'Bb1 Ab3 Bb3 Db4 F4';

/** The flooded station: an electric piano whose bars read the same from either end, and drips. */
export const hash = arrange({
  key: { tonic: 'Eb', mode: 'minor' },
  reverbSeconds: 3,
  brightness: 0.6,
  lead: { instrument: electricPiano, level: -19.5, spread: 0.35, echo: -9, reverb: -9 },
  ambience: {
    instrument: drips,
    level: -23,
    soft: -5,
    spread: 0.7,
    takes: 5,
    echo: -8,
    reverb: -4,
    line: ['.....x.......s..', '..s......x......'],
  },
  percussion: { rim: ['...s........x...', '...x......s.....'], shaker: ['..x...s...x...ss'] },
  sub: ['x-----.....x--..', 'x----..x----....'],
  verse: {
    chords: [EBM9, CBMAJ9, ABM9, CBMAJ9],
    bass: [
      'Eb3 -   -   Bb2 .   .   .   Gb2 -   .   .   Bb2 .   .   Eb3 -',
      'Cb3 -   -   Gb3 .   .   .   Eb3 -   .   .   Gb3 .   .   Cb3 -',
      'Ab2 -   -   Eb3 .   .   .   Gb3 -   .   .   Eb3 .   .   Ab2 -',
      'Cb3 -   -   Db3 .   .   .   Eb3 -   .   .   Db3 .   .   Cb3 -',
    ],
    tune: [
      'Bb4 -   -   Db5 -   -   F5  -   -   -   Db5 -   -   Bb4 -   -',
      '.   .   Gb4 -   Bb4 -   Eb5 -   -   -   Bb4 -   Gb4 -   .   .',
      'Cb5 -   -   Eb5 -   -   Gb5 -   -   -   Eb5 -   -   Cb5 -   -',
      'Db5 -   -   -   -   -   .   .   .   .   .   .   .   .   .   .',
      'Gb5 -   -   F5  -   -   Bb4 -   -   -   F5  -   -   Gb5 -   -',
      '.   .   Eb5 -   Gb5 -   Bb5 -   -   -   Gb5 -   Eb5 -   .   .',
      'Ab5 -   -   Gb5 -   -   Eb5 -   -   -   Gb5 -   -   Ab5 -   -',
      'Gb5 -   -   -   -   -   .   .   .   .   .   .   .   .   .   .',
    ],
  },
  chops: [
    '................',
    '................',
    '................',
    '.     .     .     .     .     .     .     .     Gb4o  -     .     Bb4oa -     .     Gb4o  -',
  ],
  bridge: {
    chords: [GBMAJ9, DB9, BBM7, DB9],
    bass: [
      'Gb2 -   -   Db3 .   .   .   F3  -   .   .   Db3 .   .   Gb2 -',
      'Db3 -   -   F3  .   .   .   Ab3 -   .   .   F3  .   .   Db3 -',
      'Bb2 -   -   F3  .   .   .   Ab3 -   .   .   F3  .   .   Bb2 -',
      'Db3 -   -   Cb3 .   .   .   Ab2 -   .   .   Cb3 .   .   Db3 -',
    ],
    tune: [
      'Db5 -   -   -   -   -   Ab5 -   -   -   Db5 -   -   -   -   -',
      'F5  -   -   -   -   -   Eb5 -   -   -   F5  -   -   -   -   -',
      'Db5 -   -   -   -   -   Bb5 -   -   -   Db5 -   -   -   -   -',
      'Ab4 -   -   -   -   -   Eb5 -   -   -   Ab4 -   -   -   .   .',
    ],
  },
});
