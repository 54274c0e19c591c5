import { BARS_PER_PHRASE, type Line } from '../notation.ts';

// The rhythms that every dub shares, so that any two can be mixed.

export const REST = '................';
export const HOLD = '----------------';
export const WHOLE = 'x---------------';

/** A line with some of its bars, numbered from 1, replaced. */
export function vary(line: Line, bars: Record<number, string>): Line {
  return Array.from(
    { length: BARS_PER_PHRASE },
    (_, bar) => bars[bar + 1] ?? line[bar % line.length],
  );
}

/** A line that is silent before bar `first`, numbered from 1. */
export function enterAt(first: number, line: Line): Line {
  return vary(line, {}).map((bar, index) => (index + 1 < first ? REST : bar));
}

export const KICK = ['x.........x.....', 'x......x..x.....'];
export const SNARE = [
  '....x.......x...',
  '....x.......x..s',
  '....x....s..x...',
  '....x.......x..s',
];
export const SNARE_BUSY = ['....x....s..x...', '....x....s..x..s'];
export const HATS_PLAIN = ['..x...x...x...x.'];
export const HATS = ['..xs..x...xs..x.', '..x...x...xs..xs'];
export const HATS_OPEN = ['..xs..x...xs..o.', '..xs..o...xs..xs'];
export const SHAKER = ['ss.xss.xss.xsx.s', 'ss.xss.xsx.sss.x'];
export const RIM = ['.......x.....s..', '...s.....x......', '.......x.....s..', '.s...s...x...x..'];
export const STABS = ['...x..x....x....'];
export const STABS_SPARSE = ['...x..x....x....', '...x.......s....'];
export const PAD = [WHOLE, HOLD];
export const CRASH = vary([REST], { 1: 'x...............' });
export const SOFT_CRASH = vary([REST], { 1: 's...............' });
export const RISER_SHORT = vary([REST], { 8: WHOLE });
