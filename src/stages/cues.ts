import { TICKS_PER_SECOND } from '../game/controls.ts';
import { gateOf, isCrystalLit } from '../game/facts.ts';
import { toPx } from '../game/geometry.ts';
import type { Run } from '../game/run.ts';
import type { Prompt, PromptId } from './stage.ts';

// The moments that stages hang their prompts on.

const INTRODUCTION_TICKS = 12 * TICKS_PER_SECOND;

export function playerX(run: Run): number {
  return toPx(run.world.player.x);
}

export function playerY(run: Run): number {
  return toPx(run.world.player.y);
}

export function hasCrystal(run: Run): boolean {
  return isCrystalLit(run.world);
}

export function isGateOpen(run: Run): boolean {
  return gateOf(run.world).open;
}

export function isRewinding(run: Run): boolean {
  return run.rewindSpeed > 0;
}

/** Says what a new kind of piece does, without saying what to do with it. */
export function introduce(id: PromptId): Prompt {
  return { id, until: (run) => run.world.fixed.ticksPlayed > INTRODUCTION_TICKS };
}
