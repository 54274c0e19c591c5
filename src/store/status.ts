import { TICKS_PER_SECOND } from '../game/controls.ts';
import type { DeadEndCause } from '../game/dead-end.ts';
import { gateOf, isCrystalLit, terminalInReach } from '../game/facts.ts';
import type { Hold, Run } from '../game/run.ts';
import type { PromptId, Stage } from '../stages/stage.ts';
import type { TerminalId } from '../terminals/puzzles.ts';
import { advancePrompts } from './prompts.ts';

/** The slow side of a run: what overlays show. A plain tick changes none of it. */
export interface Status {
  crystal: boolean;
  gateOpen: boolean;
  cleared: boolean;
  rewindSpeed: Run['rewindSpeed'];
  rewindForced: boolean;
  terminalsAccepted: number;
  terminalInReach?: TerminalId;
  hold?: Hold;
  deadEnd?: DeadEndCause;
  /** Whole seconds until a dead end, once it is near. */
  secondsLeft?: number;
  prompt?: PromptId;
}

export const FRESH_STATUS: Status = {
  crystal: false,
  gateOpen: false,
  cleared: false,
  rewindSpeed: 0,
  rewindForced: false,
  terminalsAccepted: 0,
};

export function statusOf(stage: Stage, run: Run): Status {
  const { world } = run;
  const ticksLeft = run.watch.warning();
  return {
    crystal: isCrystalLit(world),
    gateOpen: gateOf(world).open,
    cleared: world.state.cleared,
    rewindSpeed: run.rewindSpeed,
    rewindForced: world.fixed.rewindForced,
    terminalsAccepted: world.partsOf('terminal').filter(({ state }) => state.accepted).length,
    terminalInReach: terminalInReach(world)?.piece.puzzle,
    hold: run.hold,
    deadEnd: run.deadEnd,
    secondsLeft: ticksLeft === undefined ? undefined : Math.floor(ticksLeft / TICKS_PER_SECOND) + 1,
    prompt: advancePrompts(stage, run),
  };
}
