import { rect } from '../game/geometry.ts';
import { hasCrystal } from './cues.ts';
import { crystal, exit, FLOOR, gate } from './pieces.ts';
import type { Stage } from './stage.ts';

/** The crystal is at one end and the exit at the other. */
export const aboutTurn: Stage<'3'> = {
  id: '3',
  chapter: 'main',
  spawn: { x: 625, y: 572 },
  solids: [FLOOR, rect(760, 540, 86, 80), rect(210, 550, 84, 70)],
  pieces: [crystal(1120, 548), gate(390, 620), exit(52, 496)],
  prompts: [{ id: 'help', until: hasCrystal }],
  solution: `\
# Right, to the crystal
right 12
right+jump 110
# Rewinding is the way back
rewind 115
# Left, through the gate
left 72
left+jump 80
`,
};
