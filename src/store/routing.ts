import { TICKS_PER_SECOND } from '../game/controls.ts';
import { actionsFor, type Input } from '../input/bindings.ts';
import { commandFor, isDirection, type InputSink } from '../input/commands.ts';
import type { Game } from './game.ts';
import { goBack, goOn, openEditor, pause, resetStage } from './screens.ts';
import { bindHeard, toggleMute } from './settings.ts';
import type { Screen } from './state.ts';

/** A pad's jump button also goes on, so a last hop through the exit must not skip the card. */
const CLEAR_CARD_GRACE_TICKS = TICKS_PER_SECOND / 2;

/** Decides what each key and button does on the screen that is showing. */
export function createInputSink(game: Game): InputSink {
  /** The screen on which each input that is down was pressed. */
  const pressedOn = new Map<string, Screen>();

  return {
    press(input) {
      const { screen, device, listening } = game.store.getState();
      if (input.device !== device) game.store.setState({ device: input.device });
      if (listening) {
        bindHeard(game, listening, input);
        return true;
      }
      pressedOn.set(input.code, screen);
      return press(game, input);
    },

    repeat(input) {
      const { screen } = game.store.getState();
      if (pressedOn.get(input.code) !== screen) return true;
      if (isTyping(screen, input) || input.code === 'Tab') return false;
      const command = commandFor(input);
      if (screen !== 'play' && isDirection(command)) game.menu.send(command);
      return true;
    },

    release({ code }) {
      pressedOn.delete(code);
      game.controls.release(code);
    },

    lose(device) {
      // A pad that falls asleep beside a keyboard player is no loss.
      if (device === 'pad' && game.store.getState().device !== 'pad') return;
      pressedOn.clear();
      if (device === 'pad') game.store.setState({ device: 'keyboard' });
      pause(game);
    },
  };
}

function isTyping(screen: Screen, input: Input): boolean {
  return screen === 'editor' && input.device === 'keyboard';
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
  const { preferences, status, demo } = game.store.getState();
  const command = commandFor(input);
  const actions = actionsFor(preferences[input.device], input.code);
  const wantsPause = command === 'pause' || (command === 'back' && actions.length === 0);

  if (actions.includes('mute')) toggleMute(game);
  if (wantsPause || (demo && command === 'confirm')) pause(game);
  else if (demo) return actions.length > 0;
  else if (status.cleared && command === 'confirm') {
    if (input.device === 'keyboard' || game.ticksAtRest > CLEAR_CARD_GRACE_TICKS) goOn(game);
  } else if (actions.includes('reset')) resetStage(game);
  else {
    game.controls.press(input.code, actions);
    if (actions.includes('use')) openEditor(game);
    return actions.length > 0;
  }
  return true;
}

function pressInMenu(game: Game, input: Input): boolean {
  const command = commandFor(input);
  // Enter, Space and Tab are left to the browser, which works the focused control.
  const isNative = input.device === 'keyboard' && (command === 'confirm' || input.code === 'Space');
  if (isNative) return false;

  if (command === 'back' || command === 'pause') goBack(game);
  else if (command === 'confirm' || isDirection(command)) game.menu.send(command);
  else if (game.store.getState().preferences[input.device].mute.includes(input.code)) {
    toggleMute(game);
  } else return false;
  return true;
}
