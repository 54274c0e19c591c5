import type { SoundPlayer } from '../sound/player.ts';
import { stageAfter } from '../stages/index.ts';
import type { Game } from './game.ts';
import { rewindPaceOf } from './loop.ts';
import type { State } from './state.ts';

/** The share of its volume that the music keeps, so that the last ending's phrase is heard. */
const UNDER_THE_FINALE = 0.5;

/** Has a player follow the game, and hands its beat to the scene. */
export function connectSound(game: Game, player: SoundPlayer): void {
  /** The store announces neither a picture's arrival nor the key of the slow rewind. */
  const followFrame = (): void => {
    const { screen, stage, status } = game.store.getState();
    // A dub waits for its place, since making both at once would slow the painting.
    player.setTheme(game.frame.theme ?? stage.theme);
    player.setRewinding(screen === 'play' ? status.rewindSpeed * rewindPaceOf(game) : 0);
  };
  const follow = ({ screen, stage, preferences, system }: State): void => {
    const isFinale = screen === 'ending' && !stageAfter(stage);
    followFrame();
    player.setMix({
      music: (preferences.musicVolume / 100) * (isFinale ? UNDER_THE_FINALE : 1),
      effects: preferences.effectsVolume / 100,
      muted: preferences.muted || system.hidden === true,
    });
  };
  follow(game.store.getState());
  game.store.subscribe(follow);
  game.sounds.listen((effect) => player.play(effect));
  game.frames.listen(() => {
    followFrame();
    game.frame.beat = player.beat();
  });
}
