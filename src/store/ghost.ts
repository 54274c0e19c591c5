// The best run on a stage, played again beside the player's own, tick for tick.
import { Replay } from '../game/replay.ts';
import type { Run } from '../game/run.ts';
import { parseScript, ScriptError } from '../game/script.ts';
import type { Stage } from '../stages/stage.ts';
import { judgeFor } from './demo.ts';
import type { Game } from './game.ts';
import type { BestRun } from './progress-file.ts';
import { fail } from './screens.ts';
import type { State } from './state.ts';

/** One that is asked for in the middle of a run catches up at this many ticks a tick. */
const CATCH_UP = 60;

/** By the player's run. It is null while the ghost is loading, and once it has finished. */
const ghosts = new WeakMap<Run, Replay | null>();

export function selectBest({ stage, progress, ownBests }: State): BestRun | undefined {
  return progress.bests[stage.id] ?? ownBests[stage.id];
}

/** Call after each tick of the player's. */
export function tickGhost(game: Game): void {
  const state = game.store.getState();
  const { run, stage, preferences } = state;
  const best = preferences.ghost && !run.world.state.cleared && selectBest(state);
  if (!best) return;
  if (!ghosts.has(run)) {
    ghosts.set(run, null);
    replayOf(game, stage, best.script).then(
      (replay) => ghosts.set(run, replay),
      (error: unknown) => giveUp(game, run, error),
    );
  }
  const ghost = ghosts.get(run);
  const goal = run.world.fixed.ticksPlayed;
  try {
    for (let ticks = 0; ghost && ticks < CATCH_UP; ticks++) {
      if (ghost.run.world.fixed.ticksPlayed >= goal) return;
      if (!ghost.next()) return void ghosts.set(run, null);
    }
  } catch (error) {
    giveUp(game, run, error);
  }
}

async function replayOf({ services }: Game, stage: Stage, script: string): Promise<Replay> {
  const steps = parseScript(script);
  return new Replay(stage, steps, services.hasher, await judgeFor(steps));
}

/** Imported progress may hold any text for a script. */
function giveUp(game: Game, run: Run, error: unknown): void {
  ghosts.set(run, null);
  if (!(error instanceof ScriptError)) fail(game, 'crash', error);
}

export function selectGhost({ run, preferences, status }: State): Run | undefined {
  return preferences.ghost && !status.cleared ? ghosts.get(run)?.run : undefined;
}
