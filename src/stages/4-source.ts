import { rect } from '../game/geometry.ts';
import type { Piece } from '../game/mechanics/index.ts';
import type { TerminalId } from '../terminals/puzzles.ts';
import { hasCrystal, isGateOpen } from './cues.ts';
import { crystal, exit, FLOOR, gate } from './pieces.ts';
import type { Stage } from './stage.ts';

function terminal(puzzle: TerminalId, x: number, y: number): Piece<'terminal'> {
  return { kind: 'terminal', layer: 'fixed', rect: rect(x, y, 54, 72), puzzle, output: puzzle };
}

/** The bonus stage: only three repaired terminals light the crystal. */
export const source: Stage<'4'> = {
  id: '4',
  chapter: 'main',
  spawn: { x: 82, y: 572 },
  solids: [FLOOR, rect(470, 540, 150, 80)],
  pieces: [
    terminal('ownership', 250, 548),
    terminal('match', 518, 468),
    terminal('iterator', 740, 548),
    { ...crystal(860, 548), input: { all: ['ownership', 'match', 'iterator'] } },
    gate(980, 620),
    exit(1148, 496),
  ],
  prompts: [
    { id: 'terminals', until: hasCrystal },
    { id: 'anomaly', until: isGateOpen },
  ],
  solution: `\
right 42
wait 20
answer let past = timeline.clone();
right 27
right+jump 36
wait 20
answer if fixed && rewound >= 75 { Gate::Open } else { Gate::Closed }
right 52
wait 20
answer deltas.iter().filter(|n| *n % 2 == 0).sum()
# The crystal is lit, so the gate answers to a rewind
wait 70
rewind 80
right 110
`,
};
