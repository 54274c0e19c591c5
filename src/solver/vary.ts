import {
  joined,
  JUMP,
  LEFT,
  REWIND,
  rewindSpeedOf,
  RIGHT,
  ticksIn,
  WAIT,
  type Move,
} from './moves.ts';
import type { Random } from './random.ts';

/**
 * The same play with one change somewhere along it. This reaches what playing on cannot: a step
 * left out, another tape for an echo, or another history behind the same present.
 */
export function varied(moves: readonly Move[], random: Random): Move[] {
  const at = random.below(moves.length);
  const move = moves[at];
  const rest = moves.slice(at + 1);
  const put = changed(move, random);
  const added = ticksIn(put) - move.ticks;
  // The next rewind still goes back to where it did.
  const next = rest.findIndex(({ keys }) => keys & REWIND);
  if (next >= 0 && !(move.keys & REWIND) && random.chance(0.6)) {
    const { keys, ticks } = rest[next];
    rest[next] = { keys, ticks: ticks + Math.round(added / rewindSpeedOf(keys)) };
  }
  return joined([...moves.slice(0, at), ...put, ...rest]);
}

function changed(move: Move, random: Random): Move[] {
  if (move.answer !== undefined || random.chance(0.15)) return [];
  if (move.keys & REWIND || random.chance(0.4)) {
    const by = random.scaled(2, 60) * random.pick([-1, 1]);
    return [{ ...move, ticks: Math.max(1, move.ticks + by) }];
  }
  const heading = random.pick([move.keys & (LEFT | RIGHT), WAIT, LEFT, RIGHT]);
  return [move, { keys: heading | random.pick([JUMP, WAIT]), ticks: random.scaled(8, 90) }];
}
