import { TICKS_PER_SECOND } from '../game/controls.ts';
import type { Prompt } from '../game/course.ts';
import type { Refusal } from '../game/events.ts';
import {
  gateOf,
  isCrystalLit,
  programInReach,
  recentRefusal,
  terminalInReach,
} from '../game/facts.ts';
import { promptOf, ticksToDeadEnd, type Run } from '../game/run.ts';
import type { Hold } from '../game/step.ts';
import type { TerminalId } from '../terminals/puzzles.ts';

/** The slow side of a run: what overlays show. A plain tick changes none of it. */
export interface Status {
  crystal: boolean;
  gateOpen: boolean;
  cleared: boolean;
  rewindSpeed: Run['rewindSpeed'];
  rewindForced: boolean;
  terminalsAccepted: number;
  terminalInReach?: TerminalId;
  /** Its name. */
  functionInReach?: string;
  hold?: Hold;
  refusal?: Refusal;
  deadEnd?: Run['deadEnd'];
  /** The player keeps failing from the oldest frames. */
  offersReset?: boolean;
  /** Whole seconds until a dead end, once it is near. */
  secondsLeft?: number;
  prompt?: Prompt;
}

export const FRESH_STATUS: Status = {
  crystal: false,
  gateOpen: false,
  cleared: false,
  rewindSpeed: 0,
  rewindForced: false,
  terminalsAccepted: 0,
};

export function canOpenTerminal(status: Status): boolean {
  return !status.cleared && (status.terminalInReach ?? status.functionInReach) !== undefined;
}

export function statusOf(run: Run): Status {
  const { world } = run;
  const ticksLeft = ticksToDeadEnd(run);
  return {
    crystal: isCrystalLit(world),
    gateOpen: gateOf(world).open,
    cleared: world.state.cleared,
    rewindSpeed: run.rewindSpeed,
    rewindForced: world.fixed.rewindForced,
    terminalsAccepted: world.piecesOf('terminal').filter(({ state }) => state.accepted).length,
    terminalInReach: terminalInReach(world)?.spec.puzzle,
    functionInReach: programInReach(world)?.terminal.spec.name,
    hold: run.hold,
    refusal: recentRefusal(world),
    deadEnd: run.deadEnd,
    offersReset: run.retries.shouldOfferReset(run),
    secondsLeft: ticksLeft === undefined ? undefined : Math.floor(ticksLeft / TICKS_PER_SECOND) + 1,
    prompt: promptOf(run),
  };
}
