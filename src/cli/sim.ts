import { gateOf, isCrystalLit } from '../game/facts.ts';
import { toPx } from '../game/geometry.ts';
import type { Replay } from '../game/replay.ts';
import type { Context } from './context.ts';
import { playScript, withScript } from './play-script.ts';
import { loadStage } from './stage-source.ts';

/** `unrun sim`. Gives the exit status. */
export async function simulate(source: string, file: string, context: Context): Promise<number> {
  const stage = await loadStage(source, context);
  const replay = await withScript(file, context, (script) => playScript(stage, script));
  context.print(JSON.stringify({ stage: stage.id, ...endState(replay) }));
  return 0;
}

function endState({ ticks, run }: Replay): object {
  const { world } = run;
  const px = (units: number): number => Number(toPx(units).toFixed(2));
  return {
    ticks,
    cleared: world.state.cleared,
    deadEnd: run.deadEnd !== undefined,
    dead: world.player.dead,
    hold: run.hold ?? null,
    crystal: isCrystalLit(world),
    gate: gateOf(world),
    player: { x: px(world.player.x), y: px(world.player.y) },
    pieces: world.pieces.map(({ spec, state }) => ({
      kind: spec.kind,
      id: spec.id,
      fields: state,
    })),
    snapshot: Buffer.from(run.past.codec.encodeSnapshot()).toString('hex'),
    timeline: run.past.history.stats(),
  };
}
