import { TICKS_PER_SECOND } from '../game/controls.ts';
import { actionsFor, type Action, type Device, type Input } from '../input/bindings.ts';
import { commandFor, isDirection, type InputSink } from '../input/commands.ts';
import type { Game } from './game.ts';
import { selectMapStage } from './map.ts';
import { setRemembering } from './progress.ts';
import { acceptReset, resetStage, undoReset } from './reset.ts';
import { goBack, goOn, openEditor, pause, showWorkshop, watchFromMap } from './screens.ts';
import { bindHeard, toggleMute } from './settings.ts';
import { selectTrial, type Screen } from './state.ts';
import { canOpenTerminal } from './status.ts';

/** A pad's jump button also goes on, so a last hop through the exit must not skip the card. */
const CLEAR_CARD_GRACE_TICKS = TICKS_PER_SECOND / 2;

/** Decides what each key and button does on the screen that is showing. */
export function createInputSink(game: Game): InputSink {
  /** Each input that is down, and the screen on which it was pressed, if its press was seen. */
  const held: Record<Device, Map<string, Screen | undefined>> = {
    keyboard: new Map(),
    pad: new Map(),
  };
  const release = ({ device, code }: Input): void => {
    held[device].delete(code);
    game.controls.release(code);
  };

  return {
    press(input) {
      const { screen, device, listening } = game.store.getState();
      if (input.device !== device) game.store.setState({ device: input.device });
      if (listening) {
        bindHeard(game, listening, input);
        return true;
      }
      held[input.device].set(input.code, screen);
      game.controls.holdDirections(input.code, actionsOf(game, input));
      return press(game, input);
    },

    repeat(input) {
      const { screen } = game.store.getState();
      const pressedOn = held[input.device].get(input.code);
      held[input.device].set(input.code, pressedOn);
      game.controls.holdDirections(input.code, actionsOf(game, input));
      if (pressedOn !== screen || screen === 'play') return true;
      if (isTyping(screen, input) || input.code === 'Tab') return false;
      const command = commandFor(input);
      if (isDirection(command)) game.menu.send(command);
      return true;
    },

    release,

    lose(device) {
      for (const code of held[device].keys()) release({ device, code });
      // A pad that falls asleep beside a keyboard player is no loss.
      if (device === 'pad' && game.store.getState().device !== 'pad') return;
      if (device === 'pad') game.store.setState({ device: 'keyboard' });
      pause(game);
    },
  };
}

function actionsOf({ store }: Game, { device, code }: Input): Action[] {
  return actionsFor(store.getState().preferences[device], code);
}

function isTyping(screen: Screen, input: Input): boolean {
  return (screen === 'editor' || screen === 'workshop') && input.device === 'keyboard';
}

function press(game: Game, input: Input): boolean {
  const { screen, system } = game.store.getState();
  if (commandFor(input) === 'full-screen') {
    game.services.host.setFullScreen(!system.fullScreen);
    return true;
  }
  if (isTyping(screen, input)) return false;
  return screen === 'play' ? pressInPlay(game, input) : pressInMenu(game, input);
}

function pressInPlay(game: Game, input: Input): boolean {
  const { status, demo } = game.store.getState();
  const command = commandFor(input);
  const actions = actionsOf(game, input);
  const wantsPause = command === 'pause' || (command === 'back' && actions.length === 0);

  if (actions.includes('mute')) toggleMute(game);
  if (wantsPause && !demo && selectTrial(game.store.getState())) showWorkshop(game);
  else if (wantsPause || (demo && command === 'confirm')) pause(game);
  else if (status.cleared && command === 'confirm') {
    if (input.device === 'keyboard' || game.ticksAtRest > CLEAR_CARD_GRACE_TICKS) goOn(game);
  } else if (actions.length === 0) {
    // Tab would take the focus out of the page.
    return input.code === 'Tab';
  } else if (!demo) act(game, input.code, actions);
  return true;
}

function act(game: Game, code: string, actions: readonly Action[]): void {
  const { preferences, status, beforeReset, result } = game.store.getState();
  const plays = actions.some((action) => action !== 'reset' && action !== 'mute');

  // A reset that shares its key gives way, so that obeying a prompt never drops the run.
  if (actions.includes('reset') && (!plays || status.deadEnd)) resetStage(game);
  else if (actions.includes('rewind') && beforeReset) undoReset(game);
  else if (actions.includes('use') && canOpenTerminal(status)) openEditor(game);
  else if (actions.includes('use') && status.cleared && result?.offersRemembering)
    setRemembering(game, true);
  else if (plays) {
    acceptReset(game);
    game.controls.press(code, actions, preferences.rewindMode);
  }
}

function pressInMenu(game: Game, input: Input): boolean {
  const command = commandFor(input);
  // Enter, Space and Tab are left to the browser, which works the focused control.
  const isNative = input.device === 'keyboard' && (command === 'confirm' || input.code === 'Space');
  if (isNative) return false;
  const state = game.store.getState();
  const actions = actionsOf(game, input);

  if (command === 'back' || command === 'pause') goBack(game);
  else if (command === 'confirm' || isDirection(command)) game.menu.send(command);
  else if (actions.includes('mute')) toggleMute(game);
  else if (actions.includes('use') && state.screen === 'stages' && !state.leaving)
    watchFromMap(game, selectMapStage(state));
  else return false;
  return true;
}
