// What a stage file can ask about play, for its prompts, dead ends, traps and idea.
import { NO_CONTROLS } from './controls.ts';
import { toUnits, type Rect } from './geometry.ts';
import { evaluate, type Logic } from './logic.ts';
import { move, spawnPlayer, steer } from './player.ts';
import { feetOf } from './runner-box.ts';
import type { World } from './world.ts';

export const WORLD_FLAGS = ['rewinding', 'dead', 'grounded', 'pinned', 'inSolid'] as const;

/** True or false of the present alone. A string is a signal. */
export type Fact<Area = Rect> =
  | string
  | { is: (typeof WORLD_FLAGS)[number] }
  /** The centre of the runner, or of the piece named, is inside. */
  | { in: Area; body?: string }
  /** The runner is on a floor at this y or above, or can still steer onto one. */
  | { floorWithinReach: number }
  | { piece: string; field: string; atLeast?: number; atMost?: number };

export const RUN_FLAGS = ['rewindingFast', 'deadEnd'] as const;

/** True or false of a run, with its history. */
export type RunFact<Area = Rect> =
  | Fact<Area>
  | { is: (typeof RUN_FLAGS)[number] }
  /** It held in some frame that is still on the timeline. */
  | { remembered: Logic<Fact<Area>> }
  /** Some frame on the timeline lies this many px to the right of a later one. */
  | { movedLeft: number };

export type PresentCondition = Logic<Fact>;
export type Condition = Logic<RunFact>;

export function holdsNow(condition: PresentCondition, world: World): boolean {
  return evaluate(condition, world, isFactTrue);
}

export function isFactTrue(fact: Fact, world: World): boolean {
  if (typeof fact === 'string') return world.holds(fact);
  if ('is' in fact) return isFlagTrue(fact.is, world);
  if ('floorWithinReach' in fact) return canReachFloor(world, fact.floorWithinReach);
  if ('in' in fact) {
    const body = fact.body === undefined ? world.runner : world.pieceNamed(fact.body)?.body;
    return body?.role() !== undefined && body.isCentredIn(fact.in);
  }
  const value = world.pieceNamed(fact.piece)?.state[fact.field] ?? 0;
  return value >= (fact.atLeast ?? value) && value <= (fact.atMost ?? value);
}

export function isFlagTrue(flag: (typeof WORLD_FLAGS)[number], world: World): boolean {
  switch (flag) {
    case 'rewinding':
      return world.fixed.rewindPress === 'started';
    case 'dead':
      return world.player.dead;
    case 'grounded':
      return world.player.grounded;
    case 'pinned':
      return world.runner.isPinned;
    case 'inSolid':
      return world.isPlayerInSolid();
  }
}

const BEST_EFFORTS = [
  { ...NO_CONTROLS, jump: true, left: true },
  { ...NO_CONTROLS, jump: true, right: true },
];
/** Longer than a bounce and a fall through the tallest stage. */
const LONGEST_FLIGHT = 240;

const trial = spawnPlayer({ x: 0, y: 0 });

function canReachFloor({ player, solids }: World, floorY: number): boolean {
  const floor = toUnits(floorY);
  if (player.grounded) return feetOf(player) <= floor;
  if (player.coyote === 0 && player.vy >= 0 && feetOf(player) > floor) return false;
  for (const controls of BEST_EFFORTS) {
    Object.assign(trial, player);
    for (let ticks = 0; ticks < LONGEST_FLIGHT && !trial.grounded; ticks++) {
      if (trial.coyote === 0 && trial.vy >= 0 && feetOf(trial) > floor) break;
      steer(trial, controls);
      move(trial, solids.around(trial));
    }
    if (trial.grounded && feetOf(trial) <= floor) return true;
  }
  return false;
}
