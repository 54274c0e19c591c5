import { rect } from '../game/geometry.ts';
import { exit, HUSK, spikes } from './pieces.ts';
import type { Stage } from './stage.ts';

/** A recorded jump outlives the husk that it was made from, and a husk needs no ground. */
export const useAfterFree: Stage<'r9'> = {
  id: 'r9',
  chapter: 'garbage',
  spawn: { x: 80, y: 512 },
  solids: [rect(0, 560, 290, 160), rect(990, 400, 290, 320)],
  // The step between the beds stops a shuffle across with no leap.
  pieces: [spikes(290, 620, 320, 100), spikes(610, 570, 380, 150), HUSK, exit(1150, 276)],
  prompts: [{ id: 'collected' }],
  solution: `\
right 44
# Each time, rewind only into the leap, and land on the new husk
right+jump 70
rewind 20
right 22
right+jump 70
rewind 20
right 22
right+jump 70
rewind 20
right 22
# The wall is too high from there: rewind in mid-air, and the husk stays in mid-air
right+jump 41
rewind 25
right 36
right+jump 80
`,
};
