import { rect, type Rect } from '../game/geometry.ts';
import type { Piece } from '../game/mechanics/index.ts';
import { exit, spikes } from './pieces.ts';
import type { Stage } from './stage.ts';

function platform(area: Rect, startsSolid: boolean): Piece<'platform'> {
  return { kind: 'platform', layer: 'reactive', rect: area, startsSolid };
}

/** It is the press of rewind that counts, not its length, so it can be made in mid-air. */
export const edge: Stage<'r5'> = {
  id: 'r5',
  chapter: 'xor',
  spawn: { x: 60, y: 472 },
  solids: [rect(0, 520, 160, 200), rect(1080, 380, 200, 340)],
  pieces: [
    spikes(160, 650, 920, 70),
    platform(rect(220, 520, 180, 12), true),
    platform(rect(460, 520, 180, 12), false),
    platform(rect(700, 520, 380, 12), true),
    platform(rect(920, 460, 160, 12), false),
    exit(1170, 256),
  ],
  prompts: [{ id: 'platforms' }],
  solution: `\
right 18
right+jump 54
# Tap rewind in the air, on each hop
right+jump 26
rewind 6
right 35
right+jump 26
rewind 6
right 90
# Jump through the rung, then make it solid
jump 28
rewind 6
wait 25
right+jump 60
`,
};
