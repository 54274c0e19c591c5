// Playing a script that nothing vouches for, out of sight and without holding up the page.
import { Replay } from '../game/replay.ts';
import { parseScript } from '../game/script.ts';
import type { Stage } from '../stages/stage.ts';
import { routeOf, type Route } from '../workshop/route.ts';
import { judgeFor } from './demo.ts';
import type { Game } from './game.ts';

/** The longest that it works between two chances for the page to draw. */
const SLICE_MS = 6;

/** Gives nothing if it stops being wanted first. */
export async function playOut(
  { services }: Game,
  stage: Stage,
  script: string,
  isWanted: () => boolean,
): Promise<Route | undefined> {
  const steps = parseScript(script);
  const task = routeOf(new Replay(stage, steps, services.hasher, await judgeFor(steps)));
  while (isWanted()) {
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const slice = task.next();
      if (slice.done) return slice.value;
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
  return undefined;
}

/** Marks a shared stage as proven if its solution clears it, and otherwise as unproven. */
export async function prove(game: Game, stage: Stage): Promise<void> {
  const isOnShow = (): boolean => game.store.getState().stage === stage;
  const route = await playOut(game, stage, stage.solution ?? '', isOnShow);
  if (route) game.store.setState({ proof: { stage, isProven: route.isClear } });
}
