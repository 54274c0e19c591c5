import type { ThemeName } from '../stages/themes.ts';
import { dubOf } from './dubs/names.ts';
import type { EffectName } from './effects.ts';
import { createLibrary, staySilent, type Library } from './library.ts';
import type { Mix } from './mixer.ts';
import { createPlayback, type Playback, type Wanted } from './playback.ts';
import { BEAT_SECONDS, SAMPLE_RATE } from './tempo.ts';
import type { RewindSpeed } from './turntable.ts';

export interface SoundPlayer {
  /** An effect that cannot be heard now is dropped, not queued. */
  play(effect: EffectName): void;
  setRewinding(speed: RewindSpeed): void;
  setMix(mix: Mix): void;
  /** The theme's dub is rendered, and comes in on the first bar line after that. */
  setTheme(theme: ThemeName): void;
  /** Starts sound if it can. Call it after the first frame, and again on every press. */
  wake(): void;
  /** Beats into the loop, or null while the music is not running. Muting does not stop it. */
  beat(): number | null;
}

interface SoundDeps {
  createContext(): AudioContext;
  createWorker: () => Worker;
}

const BROWSER: SoundDeps = {
  // At the files' own rate nothing is resampled on decoding, which would blur the loop's seam.
  createContext: () => new AudioContext({ sampleRate: SAMPLE_RATE }),
  createWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
};

export function createSoundPlayer(deps: SoundDeps = BROWSER): SoundPlayer {
  const wanted: Wanted = { mix: { music: 1, effects: 1, muted: false }, speed: 0, dub: 'city' };
  let context: AudioContext | undefined;
  let library: Library | undefined;
  let playback: Playback | undefined;

  /** A suspended context's clock stands still, so all that was scheduled on it would sound at once. */
  function live(): Playback | undefined {
    if (context?.state !== 'running' || !library) return undefined;
    return (playback ??= createPlayback(context, library, wanted.mix, update));
  }

  function update(): void {
    live()?.update(wanted);
    // Rendering need not wait for the browser to allow sound.
    library?.request(wanted.dub, playback?.dubs() ?? []);
  }

  return {
    play(effect) {
      if (!wanted.mix.muted) live()?.play(effect);
    },
    setRewinding(speed) {
      if (speed === wanted.speed) return;
      wanted.speed = speed;
      update();
    },
    setMix({ music, effects, muted }) {
      wanted.mix = { music, effects, muted };
      update();
    },
    setTheme(theme) {
      if (dubOf(theme) === wanted.dub) return;
      wanted.dub = dubOf(theme);
      update();
    },
    wake() {
      try {
        context ??= deps.createContext();
        context.onstatechange = update;
        if (context.state !== 'running') context.resume().catch(staySilent);
        library ??= createLibrary(context, deps.createWorker, update);
        update();
      } catch {
        staySilent();
      }
    },
    beat() {
      const seconds = live()?.position() ?? null;
      return seconds === null ? null : seconds / BEAT_SECONDS;
    },
  };
}
