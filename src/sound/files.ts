import { renderDrone } from './drone.ts';
import { EFFECT_NAMES, renderEffect } from './effects.ts';
import { renderMusic } from './music.ts';
import { encodeWav } from './wav.ts';

const SEED = 132;

export interface SoundFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Every sound as a WAV file, rendered as it is asked for. The music, which is slowest, is last. */
export function* soundFiles(): Iterable<SoundFile> {
  for (const effect of EFFECT_NAMES) {
    yield { name: `${effect}.wav`, bytes: encodeWav(renderEffect(effect, SEED)) };
  }
  yield { name: 'drone.wav', bytes: encodeWav(renderDrone(SEED)) };
  yield { name: 'music.wav', bytes: encodeWav(renderMusic(SEED)) };
}
