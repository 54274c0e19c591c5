import { createStore, type StoreApi } from 'zustand/vanilla';
import type { GameEvent } from '../game/events.ts';
import type { Direction } from '../input/commands.ts';
import { HeldControls } from '../input/held.ts';
import type { Host } from '../launch/bridge.ts';
import type { EffectName } from '../sound/effects.ts';
import type { Hasher } from '../timeline/hasher.ts';
import { Channel } from './channel.ts';
import { titleDemo } from './demo.ts';
import { NO_PROGRESS } from './progress-file.ts';
import type { State, System } from './state.ts';
import { loadPreferences, type OpenStorage } from './storage.ts';

/** What the game is given from outside. */
interface Services {
  hasher: Hasher;
  storage: OpenStorage;
  host: Pick<Host, 'quit' | 'setFullScreen'>;
}

/** What changes on every display frame, and so is kept out of the store. */
export interface Frame {
  /** How far the display is between the last tick's start and its end, from 0 to 1. */
  fraction: number;
  /** The music's position in beats, or null in silence. */
  beat: number | null;
  /** The stage point at the window's top left, and CSS px per stage px. The scene writes it. */
  view: { x: number; y: number; scale: number };
  /** The theme of the last picture shown, which lags while a new place is painted. The scene writes it. */
  theme?: State['stage']['theme'];
  /** As `view`, for the workshop's board, which the workshop writes and the scene follows. */
  board?: Frame['view'];
  /** While a piece is dragged there, the stage that the terrain stays dressed for. */
  dressedFor?: State['stage'];
  /** Bands of the window, in CSS px, that a stage is kept out of. The HUD writes them. */
  insets: { top: number; bottom: number };
  /** In play, the HUD wholly hides so many CSS px at the window's top. */
  hiddenTop?: number;
}

/** The running game. The rest of this folder is plain functions that take it first. */
export interface Game {
  readonly store: StoreApi<State>;
  readonly services: Services;
  readonly controls: HeldControls;
  readonly frame: Frame;
  /** Ticks since play last moved, while a clear or a finished demo is on show. */
  ticksAtRest: number;
  /** Once a display frame, after its ticks. */
  readonly frames: Channel;
  /** What happens in the run on show. */
  readonly events: Channel<GameEvent>;
  readonly sounds: Channel<EffectName>;
  /** For the open dialog, which owns the focus. */
  readonly menu: Channel<Direction | 'confirm'>;
}

/** Starts on the title screen. */
export function createGame(services: Services, system: System): Game {
  return {
    store: createStore<State>(() => ({
      screen: 'title',
      returnTo: 'title',
      ...titleDemo(services.hasher),
      progress: NO_PROGRESS,
      ownBests: {},
      hintsShown: {},
      terminalWork: {
        ownership: { hintsShown: 0 },
        match: { hintsShown: 0 },
        iterator: { hintsShown: 0 },
      },
      device: 'keyboard',
      preferences: loadPreferences(services.storage),
      saveFailed: false,
      system,
    })),
    services,
    controls: new HeldControls(),
    frame: {
      fraction: 0,
      beat: null,
      view: { x: 0, y: 0, scale: 1 },
      insets: { top: 0, bottom: 0 },
    },
    ticksAtRest: 0,
    frames: new Channel(),
    events: new Channel(),
    sounds: new Channel(),
    menu: new Channel(),
  };
}
