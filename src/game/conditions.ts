// What a stage file can ask about play, for its prompts, dead ends, traps and idea.
import { NO_CONTROLS } from './controls.ts';
import { toUnits, type Rect } from './geometry.ts';
import { compile, type Logic, type Test } from './logic.ts';
import {
  copyPlayer,
  GRAVITY,
  JUMP_SPEED,
  move,
  spawnPlayer,
  steer,
  type Player,
} from './player.ts';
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

export function presentTest(condition: PresentCondition, world: World): Test {
  return compile(condition, (fact) => factTest(fact, world));
}

export function factTest(fact: Fact, world: World): Test {
  if (typeof fact === 'string') return world.testOf(fact);
  if ('is' in fact) return flagTest(fact.is, world);
  if ('floorWithinReach' in fact) {
    const floor = toUnits(fact.floorWithinReach);
    return () => canReachFloor(world, floor);
  }
  if ('in' in fact) {
    const area = fact.in;
    const body = fact.body === undefined ? world.runner : world.pieceNamed(fact.body)?.body;
    return () => body !== undefined && body.isCentredIn(area) && body.role() !== undefined;
  }
  const { field, atLeast = -Infinity, atMost = Infinity } = fact;
  const state = world.pieceNamed(fact.piece)?.state ?? {};
  return () => state[field] >= atLeast && state[field] <= atMost;
}

function flagTest(flag: (typeof WORLD_FLAGS)[number], world: World): Test {
  switch (flag) {
    case 'rewinding':
      return () => world.fixed.rewindPress === 'started';
    case 'dead':
      return () => world.player.dead;
    case 'grounded':
      return () => world.player.grounded;
    case 'pinned':
      return () => world.runner.isPinned;
    case 'inSolid':
      return () => world.isPlayerInSolid();
  }
}

const JUMPS_EACH_WAY = [
  { ...NO_CONTROLS, jump: true, left: true },
  { ...NO_CONTROLS, jump: true, right: true },
];
/** Longer than a bounce and a fall through the tallest stage. */
const LONGEST_FLIGHT = 240;

const trial = spawnPlayer({ x: 0, y: 0 });

/** The y of the feet at the top of the highest jump still possible. It errs on the high side. */
function highestFeet(player: Player): number {
  const speed = Math.max(player.coyote > 0 ? JUMP_SPEED : 0, -player.vy);
  return feetOf(player) - (((speed * speed) / (2 * GRAVITY)) | 0);
}

function canReachFloor({ player, solids }: World, floor: number): boolean {
  if (player.grounded) return feetOf(player) <= floor;
  if (highestFeet(player) > floor) return false;
  for (const controls of JUMPS_EACH_WAY) {
    copyPlayer(player, trial);
    for (let ticks = 0; ticks < LONGEST_FLIGHT && !trial.grounded; ticks++) {
      if (highestFeet(trial) > floor) break;
      steer(trial, controls);
      move(trial, solids.around(trial));
    }
    if (trial.grounded && feetOf(trial) <= floor) return true;
  }
  return false;
}
