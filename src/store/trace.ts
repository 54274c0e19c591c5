import { clamp } from '../game/geometry.ts';
import { Replay, TRUSTING } from '../game/replay.ts';
import { parseScript, ScriptError } from '../game/script.ts';
import type { Stage } from '../stages/stage.ts';
import type { Hasher } from '../timeline/hasher.ts';
import type { BestRun } from './progress-file.ts';

export const TRACE_BARS = 60;
const TICKS_PER_SLICE = 2000;

/** A whole run, in the order in which it was played. */
export interface Trace {
  rewinds: number;
  /** The mean size of a delta in each stretch of ticks, and whether most of it went backwards. */
  bars: { bytes: number; isRewind: boolean }[];
  /** The bar in which the crystal lit. */
  crystal?: number;
}

/**
 * Plays a best run's script, and pauses between slices so that a long one need not hold up the
 * page. It gives nothing for a script that does not clear the stage in the time that it claims.
 */
export function* traceOf(
  stage: Stage,
  best: BestRun,
  hasher: Hasher,
  // Only accepted answers are recorded, so only a stage with a function needs the real one.
  judge = TRUSTING,
): Generator<void, Trace | undefined> {
  try {
    const replay = new Replay(stage, parseScript(best.script), hasher, judge);
    const sums = Array.from({ length: TRACE_BARS }, () => ({ ticks: 0, bytes: 0, back: 0 }));
    let rewinds = 0;
    let crystal: number | undefined;
    let wasRewinding = false;
    for (let events = replay.next(); events; events = replay.next()) {
      const { world, past, rewindSpeed, hold } = replay.run;
      const share = (world.fixed.ticksPlayed - 1) / best.ticks;
      const bar = clamp(Math.floor(share * TRACE_BARS), 0, TRACE_BARS - 1);
      sums[bar].ticks++;
      sums[bar].bytes += hold ? 0 : past.trail.deltaBytes(past.trail.now);
      sums[bar].back += Math.sign(rewindSpeed);
      if (rewindSpeed > 0 && !wasRewinding) rewinds++;
      wasRewinding = rewindSpeed > 0;
      if (events.includes('crystal')) crystal ??= bar;
      if (replay.ticks % TICKS_PER_SLICE === 0) yield;
    }
    const { state, fixed } = replay.run.world;
    if (!state.cleared || fixed.ticksPlayed !== best.ticks) return undefined;
    const bars = sums.map(({ ticks, bytes, back }) => ({
      bytes: bytes / Math.max(ticks, 1),
      isRewind: 2 * back > ticks,
    }));
    return { rewinds, bars, crystal };
  } catch (error) {
    if (error instanceof ScriptError) return undefined;
    throw error;
  }
}
