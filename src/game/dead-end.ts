import { feetOf } from './body.ts';
import { NO_CONTROLS } from './controls.ts';
import { toUnits } from './geometry.ts';
import { move, steer } from './player.ts';
import type { Trail } from './trail.ts';
import type { World } from './world.ts';

/** `trapped` can happen on any stage; a stage names each of the others for itself. */
export type DeadEndCause = 'trapped' | 'pit' | 'freight' | 'beam' | 'shut-out';

/** A kind of frame that the stage can still be won from, once it is rewound to. */
export interface WayOut {
  isFrame(world: World): boolean;
  /** What must be true outside the snapshot for such a frame to help. */
  provided?(world: World): boolean;
}

/** A stage's own account of when it can no longer be won. */
export interface DeadEndRule {
  cause: DeadEndCause;
  /** Lost when the timeline holds none of these, with a warning for the last ticks before that. */
  fading?: { waysOut: readonly WayOut[]; warningTicks: number };
  /** Lost outright. */
  when?(world: World, trail: Trail): boolean;
}

/** Follows a run, frame by frame, to tell when its rule is met or is about to be. */
export class DeadEndWatch {
  readonly #rule: DeadEndRule | undefined;
  readonly #world: World;
  readonly #trail: Trail;
  /** For each way out and each frame: how many frames back the last such frame lies. */
  readonly #ways: { way: WayOut; ages: Uint16Array }[];

  constructor(rule: DeadEndRule | undefined, world: World, trail: Trail) {
    this.#rule = rule;
    this.#world = world;
    this.#trail = trail;
    this.#ways = (rule?.fading?.waysOut ?? []).map((way) => ({
      way,
      ages: new Uint16Array(trail.capacity + 1).fill(way.isFrame(world) ? 0 : trail.capacity + 1),
    }));
  }

  noteNewFrame(): void {
    const trail = this.#trail;
    for (const { way, ages } of this.#ways) {
      const older = Math.min(ages[trail.slot(trail.now - 1)] + 1, trail.capacity + 1);
      ages[trail.slot(trail.now)] = way.isFrame(this.#world) ? 0 : older;
    }
  }

  cause(): DeadEndCause | undefined {
    const world = this.#world;
    const trail = this.#trail;
    if (world.state.cleared) return undefined;
    if (this.#ticksLeft() < 0 || this.#rule?.when?.(world, trail)) return this.#rule?.cause;
    return this.isTrapped() ? 'trapped' : undefined;
  }

  /** Inside something that does not rewind, with no frame left to go back to. */
  isTrapped(): boolean {
    return this.#trail.now === this.#trail.oldest && this.#world.isPlayerInFixedPiece();
  }

  /** Ticks until the last way out leaves the timeline, once that is near enough to warn of. */
  warning(): number | undefined {
    const left = this.#ticksLeft();
    const near = left >= 0 && left < (this.#rule?.fading?.warningTicks ?? 0);
    return near && !this.#world.state.cleared ? left : undefined;
  }

  #ticksLeft(): number {
    const trail = this.#trail;
    let left = this.#ways.length === 0 ? Infinity : -1;
    for (const { way, ages } of this.#ways) {
      const age = ages[trail.slot(trail.now)];
      const helps = trail.now - age >= trail.oldest && (way.provided?.(this.#world) ?? true);
      if (helps) left = Math.max(left, trail.capacity - age);
    }
    return left;
  }
}

const BEST_EFFORTS = [
  { ...NO_CONTROLS, jump: true, left: true },
  { ...NO_CONTROLS, jump: true, right: true },
];

/** Whether the player is on a floor at this height or above, or can still steer onto one. */
export function canReachFloor(world: World, floorY: number): boolean {
  const floor = toUnits(floorY);
  if (world.player.grounded) return feetOf(world.player) <= floor;
  const solids = world.solids();
  return BEST_EFFORTS.some((controls) => {
    const trial = { ...world.player };
    while (!trial.grounded && (trial.coyote > 0 || trial.vy < 0 || feetOf(trial) <= floor)) {
      steer(trial, controls);
      move(trial, solids);
    }
    return trial.grounded && feetOf(trial) <= floor;
  });
}
