import { rect } from '../game/geometry.ts';
import type { Piece } from '../game/mechanics/index.ts';
import { exit, FLOOR } from './pieces.ts';
import type { Stage } from './stage.ts';

function tripwire(x: number, output: string): Piece<'tripwire'> {
  return { kind: 'tripwire', layer: 'fixed', rect: rect(x, 0, 4, 620), effect: 'toggle', output };
}

/** A crossing that is rewound has still happened, so one wire can be crossed twice. */
export const twice: Stage<'r4'> = {
  id: 'r4',
  chapter: 'xor',
  spawn: { x: 82, y: 572 },
  solids: [FLOOR],
  pieces: [
    tripwire(398, 'first'),
    { ...tripwire(638, 'second'), startsOn: true },
    tripwire(878, 'third'),
    exit(1134, 496, { all: ['first', 'second', 'third'] }),
  ],
  prompts: [{ id: 'tripwires' }],
  solution: `\
right 155
# Back over the middle wire alone
rewind 50
right 150
`,
};
