import { rect } from '../game/geometry.ts';
import { hasCrystal, isGateOpen, isRewinding, playerX } from './cues.ts';
import { crystal, exit, FLOOR, gate } from './pieces.ts';
import type { Stage } from './stage.ts';

/** The tutorial: touch the crystal, erase the run, keep the fact. */
export const firstTouch: Stage<'1'> = {
  id: '1',
  chapter: 'main',
  spawn: { x: 82, y: 572 },
  solids: [FLOOR, rect(300, 550, 84, 70), rect(970, 566, 92, 54)],
  pieces: [crystal(500, 548), gate(790, 620), exit(1134, 496)],
  prompts: [
    { id: 'move', until: (run) => playerX(run) > 190 },
    { id: 'jump', until: (run) => playerX(run) > 300 },
    { id: 'dark-crystal', when: (run) => playerX(run) > 680, until: hasCrystal },
    { id: 'touch', until: hasCrystal },
    { id: 'keep-rewinding', when: isRewinding, until: isGateOpen },
    { id: 'rewind', until: isGateOpen },
    { id: 'exit', until: (run) => playerX(run) > 832 },
  ],
  solution: `\
# Over the block to the crystal
right 40
right+jump 75
# Erase the run: the gate charges
rewind 85
# Now the way is open
right 10
right+jump 150
right+jump 70
`,
};
