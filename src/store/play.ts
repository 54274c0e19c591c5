import { shallow } from 'zustand/vanilla/shallow';
import { TICKS_PER_SECOND } from '../game/controls.ts';
import type { GameEvent } from '../game/events.ts';
import { isHistoryDamage, tick } from '../game/run.ts';
import { ScriptError } from '../game/script.ts';
import { scriptOfAttempt } from './attempts.ts';
import { titleDemo } from './demo.ts';
import type { Game } from './game.ts';
import { tickGhost } from './ghost.ts';
import { recordClear } from './progress.ts';
import { acceptResetIfOld } from './reset.ts';
import { fail, pause } from './screens.ts';
import { selectIsTitleDemo, type State } from './state.ts';
import { statusOf } from './status.ts';

/** How long a finished demo stays on show. */
const DEMO_REST_TICKS = 1.5 * TICKS_PER_SECOND;
/** How long a demo holds still for an answer to be read. */
const ANSWER_TICKS = 4 * TICKS_PER_SECOND;

/** Whether ticks move the run on show. Behind a dialog, the world waits. */
export function selectIsRunning(state: State): boolean {
  if (state.system.graphicsLost) return false;
  return state.screen === 'play' || (selectIsTitleDemo(state) && state.screen !== 'error');
}

/** One tick of whatever is on show: the player's run, or a demo. */
export function tickGame(game: Game): void {
  const state = game.store.getState();
  if (!selectIsRunning(state)) return;
  try {
    if (state.demo) tickDemo(game, state.demo);
    else tickPlayer(game, state);
  } catch (error) {
    // A player's script may answer with no terminal in reach. It ends there.
    if (error instanceof ScriptError) pause(game);
    else fail(game, isHistoryDamage(error) ? 'history' : 'crash', error);
  }
}

function tickPlayer(game: Game, { run, preferences }: State): void {
  const controls = game.controls.takeForTick(preferences.rewindMode);
  scriptOfAttempt(run).tick(controls);
  const events = tick(run, controls);
  tickGhost(game);
  acceptResetIfOld(game, controls.left || controls.right);
  game.ticksAtRest = run.hold === 'cleared' ? game.ticksAtRest + 1 : 0;
  publish(game, events);
}

function tickDemo(game: Game, demo: NonNullable<State['demo']>): void {
  const { replay, waiting, answer } = demo;
  if (answer) {
    if (++game.ticksAtRest < ANSWER_TICKS) return;
    game.ticksAtRest = 0;
    game.store.setState({ demo: { ...demo, answer: undefined } });
  }
  const events = replay.next();
  // A `reset` line starts a new run.
  if (replay.run !== game.store.getState().run) game.store.setState({ run: replay.run });
  if (events) return publish(game, events);
  if (++game.ticksAtRest < DEMO_REST_TICKS) return;
  game.ticksAtRest = 0;
  if (waiting) pause(game);
  else game.store.setState(titleDemo(game.services.hasher));
}

/** Tells the listeners what happened, and React only if something slow has changed. */
export function publish(game: Game, events: readonly GameEvent[]): void {
  const state = game.store.getState();
  for (const event of events) game.events.send(event);
  if (selectIsTitleDemo(state)) return;
  for (const event of events) game.sounds.send(event);
  if (events.includes('clear') && !state.demo) recordClear(game);
  const status = statusOf(state.run);
  if (!shallow(status, state.status)) game.store.setState({ status });
}
