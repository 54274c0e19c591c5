import { programInReach } from '../game/facts.ts';
import type { Rect } from '../game/geometry.ts';
import type { SpecOf } from '../game/mechanics/index.ts';
import type { Program } from '../game/program.ts';
import { installCode } from '../game/run.ts';
import { rowsOf, signatureOf, type Signature } from '../game/signature.ts';
import { cellAt, type Table } from '../game/tables.ts';
import type { World } from '../game/world.ts';
import { worldOf } from '../stages/index.ts';
import type { Stage } from '../stages/stage.ts';
import { frameOf, titleOf } from '../terminals/frame.ts';
import { onOneLine } from '../terminals/one-line.ts';
import { scriptOfAttempt } from './attempts.ts';
import { effectsOf, rangeOf, type Effect, type Range } from './function-effect.ts';
import type { Game } from './game.ts';
import { boxOf } from './landmarks.ts';
import { publish } from './play.ts';
import { resume } from './screens.ts';
import type { State } from './state.ts';

/** All that a function terminal's screen shows of the stage. The world waits, so none of it changes. */
export interface FunctionSite {
  /** Names its draft. Each edit gives a player's own stage a new id, so those go by signature. */
  key: string;
  spec: SpecOf<'function'>;
  signature: Signature;
  /** The table that is running, in full. */
  running: Table;
  range: Range;
  solids: readonly Rect[];
  exits: readonly Rect[];
  runner: Rect;
  effectsOf: (table: Table, row: number) => Effect[];
}

export function siteInReach({ stage, run: { world } }: State): FunctionSite | undefined {
  const program = programInReach(world);
  return program && siteOf(stage, world, program);
}

export function siteOf(stage: Stage, world: World, program: Program): FunctionSite {
  const spec = { ...program.terminal.spec, kind: 'function' } as const;
  const signature = signatureOf(spec);
  return {
    key: worldOf(stage) ? `${stage.id}/${spec.name}` : titleOf(signature),
    spec,
    signature,
    running: Array.from({ length: rowsOf(spec) }, (_, row) => cellAt(program.code.table, row)),
    range: rangeOf(world, spec),
    solids: stage.solids,
    exits: world.piecesOf('exit').map((exit) => exit.spec.rect),
    runner: boxOf(world.runner),
    effectsOf: (table, row) => effectsOf(world, spec.name, table, row),
  };
}

/** Gives the function in reach a body and its table, and goes back to play to see it run. */
export function runFunction(game: Game, body: string, table: Table | undefined): void {
  const { run, screen } = game.store.getState();
  const program = programInReach(run.world);
  if (!program || screen !== 'editor') return;
  if (!table) return game.sounds.send('refused');
  scriptOfAttempt(run).answer(onOneLine(frameOf(signatureOf(program.terminal.spec)), body));
  publish(game, installCode(run, program, { table, body }));
  resume(game);
}
