import { rect } from '../game/geometry.ts';
import { column, exit, FLOOR } from './pieces.ts';
import type { Stage } from './stage.ts';

// They stand 2, 1, 3, so that no sweep to and fro passes them in order.
const PADS = [rect(500, 516, 130, 24), rect(200, 516, 130, 24), rect(800, 516, 130, 24)];

/** A rewind reads history last to first, so it has to be written in reverse. */
export const readBackwards: Stage<'r10'> = {
  id: 'r10',
  chapter: 'history',
  spawn: { x: 60, y: 572 },
  solids: [FLOOR, rect(200, 540, 130, 20), rect(500, 540, 130, 20), rect(800, 540, 130, 20)],
  pieces: [
    { kind: 'pads', layer: 'reactive', rect: PADS[2], inOrder: PADS, output: 'pads' },
    { kind: 'door', layer: 'reactive', rect: column(1080, 620), input: 'pads' },
    exit(1170, 496),
  ],
  prompts: [{ id: 'pads' }],
  solution: `\
# Pad 3
right 148
right+jump 36
wait 15
# Pad 2
left 110
left+jump 36
wait 20
# Pad 1
right 26
right+jump 48
rewind 270
right 160
`,
};
