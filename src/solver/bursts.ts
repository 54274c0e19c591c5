// The random moves that the search makes. The odds were set by trials on many small stages.
import { FAST_REWIND } from '../game/step.ts';
import { DOWN, FAST, JUMP, LEFT, REWIND, RIGHT, USE, WAIT, type Move } from './moves.ts';
import type { Random } from './random.ts';
import type { Sandbox } from './sandbox.ts';

export interface Choice extends Move {
  /** It lets go early on landing, on running off an edge, and on running into a wall. */
  readonly stopsEarly?: boolean;
}

const LONGEST_FLIGHT = 60;
const LONGEST_RUN = 150;
const LONGEST_WAIT = 700;

/** Each move is chosen once the one before has been played. It ends when none can be made. */
export function* randomMoves(
  sandbox: Sandbox,
  random: Random,
  answers: readonly string[],
): Iterable<Choice> {
  let heading = random.pick([LEFT, RIGHT]);
  // A function takes answer after answer, and only the last would count.
  let hasAnswered = false;
  for (let isFirst = true; ; isFirst = false) {
    const { frames } = sandbox.tree;
    const canRewind = frames > 0 && !sandbox.bans.forward;
    const wanted = hasAnswered ? [] : answers.filter((answer) => sandbox.wants(answer));
    hasAnswered = false;
    if (canRewind && (sandbox.isHeld || random.chance(0.2))) {
      yield* random.chance(0.04) ? stutter(random) : [rewind(frames, random)];
    } else if (sandbox.isHeld) return;
    else if (wanted.length > 0 && random.chance(0.7)) {
      hasAnswered = true;
      yield { keys: WAIT, ticks: 0, answer: random.pick(wanted) };
    } else {
      if (random.chance(0.25)) heading ^= LEFT | RIGHT;
      // A burst starts where something was new, which is where a press most often matters.
      const press = random.chance(isFirst ? 0.14 : 0.06) ? random.pick([USE, DOWN]) : WAIT;
      yield goForward(sandbox, random, press | (random.chance(0.2) ? WAIT : heading));
    }
  }
}

function rewind(frames: number, random: Random): Choice {
  const kind = random.fraction();
  let depth = frames;
  if (kind < 0.15) depth = random.scaled(1, frames);
  else if (kind < 0.7) depth = random.scaled(8, frames + 8);
  else if (kind < 0.92) depth = 1 + random.below(frames);
  if (depth > 12 && random.chance(0.45))
    return { keys: REWIND | FAST, ticks: Math.ceil(depth / FAST_REWIND) };
  return { keys: REWIND, ticks: depth };
}

/** Stays in one place while what does not rewind runs on. */
function* stutter(random: Random): Iterable<Choice> {
  const ticks = random.scaled(3, 30);
  for (let times = random.scaled(2, 6); times > 0; times--) {
    yield { keys: REWIND, ticks };
    yield { keys: WAIT, ticks };
  }
}

function goForward({ world }: Sandbox, random: Random, keys: number): Choice {
  const { grounded, coyote } = world.player;
  // Just off an edge is where the longest jumps begin.
  const jumps = coyote > 0 && random.chance(grounded ? 0.4 : 0.6);
  let longest = jumps || !grounded ? LONGEST_FLIGHT : LONGEST_RUN;
  if (longest === LONGEST_RUN && !(keys & (LEFT | RIGHT)) && random.chance(0.1))
    longest = LONGEST_WAIT;
  const ticks = random.scaled(random.chance(0.15) ? 1 : 10, longest);
  return { keys: jumps ? keys | JUMP : keys, ticks, stopsEarly: random.chance(0.45) };
}
