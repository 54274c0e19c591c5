import { CHANNELS } from '../channels.ts';
import type { Dub } from '../music.ts';
import type { Phrase } from '../notation.ts';
import {
  ANSWER,
  ANSWER_LIFT,
  CALL,
  CALL_HINT,
  CALL_LIFT,
  CALL_SLOW,
  KEYS,
  KEYS_FALLING,
  ORGAN,
  ORGAN_LIFT,
  ORGAN_SPARSE,
  SUB,
  SUB_LIFT,
} from './city-tunes.ts';
import {
  CRASH,
  enterAt,
  HATS,
  HATS_OPEN,
  HATS_PLAIN,
  HOLD,
  KICK,
  PAD,
  REST,
  RIM,
  RISER_SHORT,
  SHAKER,
  SNARE,
  SNARE_BUSY,
  SOFT_CRASH,
  STABS,
  STABS_SPARSE,
  vary,
  WHOLE,
} from './patterns.ts';

const FM9 = 'Ab3 C4 Eb4 F4 G4';
const BBM9 = 'Bb3 Db4 F4 Ab4 C5';
const DBMAJ9 = 'Ab3 Db4 Eb4 F4 C5';
const CM7 = 'Bb3 C4 Eb4 G4';

const HOME = [FM9, FM9, BBM9, BBM9, DBMAJ9, DBMAJ9, CM7, CM7];
const LIFT = [DBMAJ9, CM7, BBM9, FM9, DBMAJ9, CM7, BBM9, CM7];

const FILL_SHORT = '.  .  .  .  .  .  .   .  .    .  .    .    .  C4   Ab3  F3';
const FILL_LONG = '.   .  .  .  .  C4 .   C4 Ab3  .  .    Ab3  .  F3   F3   C3';

/** The loop: the last phrase thins out into the first. */
const PHRASES: readonly Phrase[] = [
  {
    name: 'intro',
    chords: HOME,
    brightness: [0.15, 0.55],
    lines: {
      kick: enterAt(5, KICK),
      snare: enterAt(5, SNARE),
      hats: enterAt(3, vary(HATS, { 3: HATS_PLAIN[0], 4: HATS_PLAIN[0] })),
      rim: RIM,
      toms: vary([REST], { 8: FILL_SHORT }),
      riser: RISER_SHORT,
      stabs: STABS,
      pad: PAD,
      keys: KEYS,
    },
  },
  {
    name: 'groove',
    chords: HOME,
    brightness: [0.6, 0.6],
    lines: {
      kick: KICK,
      snare: SNARE,
      hats: vary(HATS, { 8: HATS_OPEN[0] }),
      rim: enterAt(5, RIM),
      crash: SOFT_CRASH,
      sub: SUB,
      organ: ORGAN,
      stabs: STABS,
      call: enterAt(5, CALL_HINT),
    },
  },
  {
    name: 'hook',
    chords: HOME,
    brightness: [0.6, 0.6],
    lines: {
      kick: KICK,
      snare: SNARE,
      hats: HATS,
      shaker: SHAKER,
      toms: vary([REST], { 8: FILL_LONG }),
      sub: SUB,
      organ: ORGAN_SPARSE,
      stabs: STABS_SPARSE,
      call: CALL,
      answer: ANSWER,
    },
  },
  {
    name: 'break',
    chords: HOME,
    brightness: [0.15, 0.55],
    level: -1,
    lines: {
      snare: vary([REST], { 7: SNARE[0], 8: SNARE_BUSY[0] }),
      hats: enterAt(7, vary(HATS, { 8: '..xs..x...xs....' })),
      shaker: enterAt(5, vary(SHAKER, { 8: 'ss.xss.xsx.s....' })),
      crash: SOFT_CRASH,
      riser: vary([REST], { 6: WHOLE, 7: HOLD, 8: '------------....' }),
      stabs: enterAt(5, STABS),
      pad: vary(PAD, { 8: '--------........' }),
      keys: KEYS_FALLING,
      call: CALL_SLOW,
    },
  },
  {
    name: 'drop',
    chords: HOME,
    brightness: [1, 1],
    lines: {
      kick: KICK,
      snare: SNARE_BUSY,
      hats: HATS_OPEN,
      shaker: SHAKER,
      rim: RIM,
      toms: vary([REST], { 8: FILL_SHORT }),
      crash: CRASH,
      riser: RISER_SHORT,
      sub: SUB,
      organ: ORGAN,
      stabs: STABS,
      call: CALL,
      answer: ANSWER,
    },
  },
  {
    name: 'lift',
    chords: LIFT,
    brightness: [1, 1],
    lines: {
      kick: KICK,
      snare: SNARE_BUSY,
      hats: HATS_OPEN,
      shaker: SHAKER,
      toms: vary([REST], { 8: FILL_LONG }),
      crash: CRASH,
      sub: SUB_LIFT,
      organ: ORGAN_LIFT,
      stabs: STABS,
      pad: [WHOLE],
      call: CALL_LIFT,
      answer: ANSWER_LIFT,
    },
  },
  {
    name: 'dub',
    chords: HOME,
    brightness: [0.7, 0.2],
    lines: {
      kick: vary(KICK, { 8: REST }),
      snare: vary(SNARE, { 8: '....x...........' }),
      hats: vary(HATS, { 7: HATS_PLAIN[0], 8: HATS_PLAIN[0] }),
      rim: RIM,
      sub: SUB,
      organ: vary(ORGAN_SPARSE, { 7: REST, 8: REST }),
      stabs: STABS_SPARSE,
      pad: enterAt(5, PAD),
      keys: vary(KEYS_FALLING, { 2: REST }),
      answer: vary(ANSWER, { 4: REST, 6: REST }),
    },
  },
];

export const city: Dub = {
  key: { tonic: 'F', mode: 'minor' },
  phrases: PHRASES,
  channels: CHANNELS,
  reverbSeconds: 1.9,
};
