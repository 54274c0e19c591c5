import type { Pose } from '../../../src/game/player.ts';

/** The rules' poses, and those that only the scene knows. */
export type Stance = Pose | 'tuck' | 'hurt' | 'cheer' | 'husk';

/** Where each joint is in a list of angles. Limbs swing forward from hanging straight down. */
export const LEAN = 0;
export const NEAR_LEG = 1;
export const FAR_LEG = 3;
export const NEAR_ARM = 5;
export const FAR_ARM = 7;
export const JOINTS = 9;

/** In radians: the lean, then the upper and lower part of each limb, in the order above. */
const ANGLES: Record<Exclude<Stance, 'run'>, readonly number[]> = {
  idle: [0.04, -0.16, -0.36, 0.5, 0.08, -0.72, -0.2, 0.62, 0.85],
  rise: [0.12, 1.25, -0.1, -0.25, -0.75, -1.1, -0.5, 1.35, 2.3],
  fall: [-0.04, 0.75, 0.15, -0.2, -1.0, -1.25, -1.7, 1.6, 2.2],
  land: [0.42, 1.2, -0.6, 0.7, -1.05, -0.7, 0.1, 0.7, 1.4],
  tuck: [0.55, 1.9, -0.3, 1.6, -0.6, 0.6, 1.6, 0.9, 1.9],
  hurt: [-0.5, 1.0, 0.3, 0.3, -0.6, -1.1, -1.7, 1.9, 2.5],
  cheer: [-0.04, 0.3, 0.08, -0.22, -0.3, -1.55, -2.4, 1.8, 2.6],
  husk: [0.2, 1.0, -0.1, -0.45, -1.3, -1.0, 0.1, 0.9, 2.1],
};

/** Adds a share of a stance to a list of angles. `stride` is where in its cycle a run is. */
export function addStance(
  angles: Float32Array,
  stance: Stance,
  share: number,
  stride: number,
): void {
  if (stance === 'run') {
    angles[LEAN] += 0.27 * share;
    addRunningSide(angles, NEAR_LEG, NEAR_ARM, stride, share);
    addRunningSide(angles, FAR_LEG, FAR_ARM, stride + Math.PI, share);
  } else {
    for (let joint = 0; joint < JOINTS; joint++) angles[joint] += ANGLES[stance][joint] * share;
  }
}

function addRunningSide(
  angles: Float32Array,
  leg: number,
  arm: number,
  stride: number,
  share: number,
): void {
  const swing = Math.sin(stride);
  const thigh = 0.2 + 0.85 * swing;
  // The heel kicks up as the leg comes forward.
  const knee = 0.95 + 0.8 * Math.cos(stride + 0.5);
  angles[leg] += thigh * share;
  angles[leg + 1] += (thigh - knee) * share;
  angles[arm] += (-0.15 - swing) * share;
  angles[arm + 1] += (1.3 - swing) * share;
}
