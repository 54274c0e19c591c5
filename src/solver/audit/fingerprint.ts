// What an audit's result depends on, and nothing else, so that a stored one goes stale only when it
// could have changed.
import type { Judge } from '../../game/replay.ts';
import type { Stage } from '../../stages/stage.ts';
import { movesOf, PRESSES, type Move } from '../moves.ts';
import { mix } from '../random.ts';
import { Sandbox } from '../sandbox.ts';
import { playAtRandom } from './luck.ts';

const RANDOM_SEEDS = [1, 2, 3];
const RANDOM_TICKS = 1500;

/** The stage without its words, theme, seed and prompts, and its scripts without their comments. */
export function contentHash(stage: Stage): string {
  const { size, historyFrames, spawn, solids, pieces, idea } = stage;
  const content = JSON.stringify([
    [size, historyFrames, spawn, solids, pieces, idea],
    stage.deadEnds.map(({ when }) => when),
    movesOf(stage.solution ?? ''),
    stage.traps.map(({ script, ends }) => [movesOf(script), ends]),
  ]);
  let hash = 0;
  for (let index = 0; index < content.length; index++) hash = mix(hash, content.charCodeAt(index));
  return hexOf(hash);
}

/** What the rules make of the stage's scripts and of seeded random play, tick by tick. */
export function rulesHash(stage: Stage, judge: Judge): string {
  const sandbox = new Sandbox(stage, judge);
  const plays = [
    movesOf(stage.solution ?? ''),
    ...stage.traps.map(({ script }) => movesOf(script)),
    ...RANDOM_SEEDS.map((seed) => playAtRandom(sandbox, seed, RANDOM_TICKS)),
  ];
  return hexOf(plays.reduce((hash, moves) => mix(hash, hashPlay(sandbox, moves)), 0));
}

function hashPlay(sandbox: Sandbox, moves: readonly Move[]): number {
  let hash = 0;
  sandbox.revert();
  for (const { keys, ticks, answer } of moves) {
    if (answer !== undefined) sandbox.answer(answer);
    for (let played = 0; played < ticks; played++) {
      sandbox.tick(played === 0 ? keys : keys & ~PRESSES);
      hash = mix(hash, hashPresent(sandbox));
    }
  }
  return hash;
}

/** Only what play can depend on. How a piece numbers its own fields is left out. */
function hashPresent({ world, tree }: Sandbox): number {
  const { player, runner, state } = world;
  let hash = [player.x, player.y, +player.dead, +state.cleared, tree.frames].reduce(mix, 0);
  for (const piece of world.pieces) {
    const { mechanic, body } = piece;
    const solid = mechanic.solid?.(piece);
    if (solid) hash = mix(mix(hash, solid.x), solid.y);
    if (body.role() !== undefined) hash = mix(mix(hash, body.x), body.y);
    hash = mix(hash, Number(mechanic.signal?.(piece) ?? false));
    hash = mix(hash, Number(mechanic.harms?.(piece, runner) ?? false));
  }
  return hash;
}

function hexOf(hash: number): string {
  return (hash >>> 0).toString(16).padStart(8, '0');
}
