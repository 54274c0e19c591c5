import { rect } from '../game/geometry.ts';
import { exit, HUSK, spikes } from './pieces.ts';
import type { Stage } from './stage.ts';

/** A recorded jump outlives the husk that it was made from. */
export const useAfterFree: Stage<'r9'> = {
  id: 'r9',
  chapter: 'garbage',
  spawn: { x: 80, y: 512 },
  solids: [rect(0, 560, 290, 160), rect(990, 510, 290, 210)],
  // The step between the beds stops a shuffle across with no leap.
  pieces: [spikes(290, 620, 320, 100), spikes(610, 570, 380, 150), HUSK, exit(1150, 386)],
  prompts: [{ id: 'husk' }],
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
right+jump 100
`,
};
