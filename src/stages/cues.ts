import { gateOf, isCrystalLit } from '../game/facts.ts';
import { toPx } from '../game/geometry.ts';
import type { Run } from '../game/run.ts';

// The moments that stages hang their prompts on.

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
