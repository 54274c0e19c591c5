import { rect } from '../game/geometry.ts';
import { exit, FLOOR } from './pieces.ts';
import type { Stage } from './stage.ts';

/** One clock rewinds and one runs on, so a rewind slides them past each other. */
export const phase: Stage<'r2'> = {
  id: 'r2',
  chapter: 'boundary',
  spawn: { x: 82, y: 572 },
  solids: [FLOOR, rect(560, 0, 160, 460)],
  pieces: [
    { kind: 'shutter', layer: 'recorded', rect: rect(600, 460, 40, 160), phase: 0 },
    { kind: 'shutter', layer: 'fixed', rect: rect(640, 460, 40, 160), phase: 120 },
    exit(1134, 496),
  ],
  prompts: [{ id: 'shutters' }],
  solution: `\
right 100
wait 140
# One second back moves the clocks two seconds apart
rewind 60
wait 60
right 160
`,
};
