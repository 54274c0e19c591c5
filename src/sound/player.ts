import type { EffectName } from './effects.ts';
import type { SoundFile } from './files.ts';
import type { Mix } from './mixer.ts';
import { createPlayback, type Playback, type Wishes } from './playback.ts';
import { BEAT_SECONDS, SAMPLE_RATE } from './tempo.ts';
import type { RewindSpeed } from './turntable.ts';

export interface SoundPlayer {
  /** An effect that cannot be heard now is dropped, not queued. */
  play(effect: EffectName): void;
  setRewinding(speed: RewindSpeed): void;
  setMix(mix: Mix): void;
  /** Starts sound if it can. Call it after the first frame, and again on every press. */
  wake(): void;
  /** Beats into the loop, or null while the music is not running. Muting does not stop it. */
  beat(): number | null;
}

interface SoundDeps {
  createContext(): AudioContext;
  createWorker(): Worker;
}

const BROWSER: SoundDeps = {
  // At the files' own rate nothing is resampled on decoding, which would blur the loop's seam.
  createContext: () => new AudioContext({ sampleRate: SAMPLE_RATE }),
  createWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
};

/** Sound is optional: whatever the browser refuses, the game plays on without. */
function staySilent(): void {}

export function createSoundPlayer(deps: SoundDeps = BROWSER): SoundPlayer {
  const wishes: Wishes = { mix: { music: 1, effects: 1, muted: false }, speed: 0 };
  const sounds = new Map<string, AudioBuffer>();
  let context: AudioContext | undefined;
  let worker: Worker | undefined;
  let playback: Playback | undefined;

  /** A suspended context's clock stands still, so all that was booked on it would sound at once. */
  function live(): Playback | undefined {
    if (context?.state !== 'running') return undefined;
    return (playback ??= createPlayback(context, sounds, wishes.mix));
  }

  function update(): void {
    live()?.update(wishes);
  }

  function startRendering(decoder: AudioContext): Worker {
    const renderer = deps.createWorker();
    renderer.onmessage = ({ data: { name, bytes } }: MessageEvent<SoundFile>) => {
      decoder.decodeAudioData(bytes.buffer).then((buffer) => {
        sounds.set(name, buffer);
        update();
      }, staySilent);
    };
    // Left alone, the worker's error would be raised again on the page.
    renderer.onerror = (event) => event.preventDefault();
    return renderer;
  }

  return {
    play(effect) {
      if (!wishes.mix.muted) live()?.play(effect);
    },
    setRewinding(speed) {
      if (speed === wishes.speed) return;
      wishes.speed = speed;
      update();
    },
    setMix({ music, effects, muted }) {
      wishes.mix = { music, effects, muted };
      update();
    },
    wake() {
      try {
        context ??= deps.createContext();
        context.onstatechange = update;
        if (context.state !== 'running') context.resume().catch(staySilent);
        worker ??= startRendering(context);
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
