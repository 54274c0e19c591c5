import { disk } from '../ambience.ts';
import { acid } from '../leads.ts';
import { arrange } from './arrange.ts';

const G_SHARP_M9 = 'G#1 B3 D#4 F#4 A#4';
const EMAJ9 = 'E2 B3 D#4 F#4 G#4';
const BMAJ9 = 'B1 A#3 C#4 D#4 F#4';
const F_SHARP_6 = 'F#1 A#3 C#4 D#4 F#4';
const C_SHARP_M9 = 'C#2 B3 D#4 E4 G#4';
const D_SHARP_M7 = 'D#2 A#3 C#4 D#4 F#4';

/** The machine hall: one arpeggio applied to each chord in turn, and disks at work. */
export const functions = arrange({
  key: { tonic: 'G#', mode: 'minor' },
  reverbSeconds: 1.2,
  brightness: 1,
  lead: { instrument: acid, level: -23.5, spread: 0.2, echo: -9, reverb: -18 },
  ambience: {
    instrument: disk,
    level: 0,
    soft: -5,
    spread: 0.6,
    takes: 3,
    line: ['.....x-......s..', '.s......x--.....'],
  },
  percussion: { shaker: ['xsssxsssxsssxsss'] },
  sub: ['x-.x-.x-..x-.x-.', 'x-.x-..x-.x-....'],
  verse: {
    chords: [G_SHARP_M9, EMAJ9, BMAJ9, F_SHARP_6],
    bass: [
      'G#2 .   .   G#2 .   .   G#3 .   .   G#2 D#3 .   .   F#3 G#3 .',
      'E3  .   .   E3  .   .   B2  .   .   E3  G#3 .   .   F#3 E3  .',
      'B2  .   .   B2  .   .   B3  .   .   B2  F#3 .   .   A#3 B3  .',
      'F#2 .   .   F#2 .   .   F#3 .   .   F#2 C#3 .   .   D#3 A#2 .',
    ],
    tune: [
      'G#4 D#5 G#4 B4  -   .   F#5 -   G#4 D#5 .   A#4 -   .   B4  -',
      'E4  B4  E4  G#4 -   .   D#5 -   E4  B4  .   F#4 -   .   G#4 -',
      'B4  F#5 B4  D#5 -   .   A#5 -   B4  F#5 .   C#5 -   .   D#5 -',
      'F#4 C#5 F#4 A#4 -   -   -   .   .   .   .   .   .   .   .   .',
    ],
  },
  chops: [
    '................',
    '................',
    '................',
    '.     .     .     .     .     .     .     .     C#5a  .     C#5a  A#4o  F#4o  .     A#4oa -',
  ],
  bridge: {
    chords: [C_SHARP_M9, D_SHARP_M7, EMAJ9, F_SHARP_6],
    bass: [
      'C#3 .   .   C#3 .   .   G#3 .   .   C#3 E3  .   .   .   C#3 .',
      'D#3 .   .   D#3 .   .   A#3 .   .   D#3 F#3 .   .   .   D#3 .',
      'E3  .   .   E3  .   .   B3  .   .   E3  G#3 .   .   .   E3  .',
      'F#3 .   .   F#3 .   .   C#3 .   .   A#2 F#2 .   .   .   A#2 .',
    ],
    tune: [
      'G#5 -   -   E5  -   -   C#5 -   G#4 C#5 D#5 -   -   -   .   .',
      'A#5 -   -   F#5 -   -   D#5 -   A#4 D#5 F#5 -   -   -   .   .',
      'B5  -   -   G#5 -   -   E5  -   B4  E5  F#5 -   -   -   .   .',
      'A#5 -   -   F#5 -   -   C#5 -   A#4 C#5 D#5 -   -   -   .   .',
    ],
  },
});
