import type { Line, Phrase } from './notation.ts';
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
} from './riffs.ts';

export type Part =
  | 'kick'
  | 'snare'
  | 'hats'
  | 'shaker'
  | 'rim'
  | 'toms'
  | 'crash'
  | 'riser'
  | 'sub'
  | 'organ'
  | 'stabs'
  | 'pad'
  | 'keys'
  | 'call'
  | 'answer';

const FM9 = 'Ab3 C4 Eb4 F4 G4';
const BBM9 = 'Bb3 Db4 F4 Ab4 C5';
const DBMAJ9 = 'Ab3 Db4 Eb4 F4 C5';
const CM7 = 'Bb3 C4 Eb4 G4';

const HOME = [FM9, FM9, BBM9, BBM9, DBMAJ9, DBMAJ9, CM7, CM7];
const LIFT = [DBMAJ9, CM7, BBM9, FM9, DBMAJ9, CM7, BBM9, CM7];

const REST = '................';
const HOLD = '----------------';
const WHOLE = 'x---------------';

/** A line with some of its bars, numbered from 1, replaced. */
function vary(line: Line, bars: Record<number, string>): Line {
  return HOME.map((_, bar) => bars[bar + 1] ?? line[bar % line.length]);
}

/** A line that waits for a bar, numbered from 1. */
function enterAt(first: number, line: Line): Line {
  return vary(line, {}).map((bar, index) => (index + 1 < first ? REST : bar));
}

const KICK = ['x.........x.....', 'x......x..x.....'];
const SNARE = ['....x.......x...', '....x.......x..s', '....x....s..x...', '....x.......x..s'];
const SNARE_BUSY = ['....x....s..x...', '....x....s..x..s'];
const HATS_PLAIN = ['..x...x...x...x.'];
const HATS = ['..xs..x...xs..x.', '..x...x...xs..xs'];
const HATS_OPEN = ['..xs..x...xs..o.', '..xs..o...xs..xs'];
const SHAKER = ['ss.xss.xss.xsx.s', 'ss.xss.xsx.sss.x'];
const RIM = ['.......x.....s..', '...s.....x......', '.......x.....s..', '.s...s...x...x..'];
const STABS = ['...x..x....x....'];
const STABS_SPARSE = ['...x..x....x....', '...x.......s....'];
const PAD = [WHOLE, HOLD];
const CRASH = vary([REST], { 1: 'x...............' });
const RISER_SHORT = vary([REST], { 8: WHOLE });
const FILL_SHORT = '.  .  .  .  .  .  .   .  .    .  .    .    .  C4   Ab3  F3';
const FILL_LONG = '.   .  .  .  .  C4 .   C4 Ab3  .  .    Ab3  .  F3   F3   C3';

/** The loop: the last phrase thins out into the first. */
export const SCORE: readonly Phrase<Part>[] = [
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
      crash: vary([REST], { 1: 's...............' }),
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
      crash: vary([REST], { 1: 's...............' }),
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
