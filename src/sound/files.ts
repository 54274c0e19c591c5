import { renderDrone } from './drone.ts';
import { DUBS } from './dubs/index.ts';
import type { DubName } from './dubs/names.ts';
import { EFFECT_NAMES, renderEffect } from './effects.ts';
import { renderMusic } from './music.ts';
import { encodeWav } from './wav.ts';

const SEED = 132;

export interface SoundFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** The effects and the drone, in F minor. Playback retunes them to the dub that is playing. */
export function* effectFiles(): Iterable<SoundFile> {
  for (const effect of EFFECT_NAMES) {
    yield { name: `${effect}.wav`, bytes: encodeWav(renderEffect(effect, SEED)) };
  }
  yield { name: 'drone.wav', bytes: encodeWav(renderDrone(SEED)) };
}

export function dubFile(dub: DubName): SoundFile {
  const name = dub === 'city' ? 'music.wav' : `music-${dub}.wav`;
  return { name, bytes: encodeWav(renderMusic(DUBS[dub], SEED)) };
}

/** A dub's first phrase, as a loop. It is ready far sooner, and stands in until the whole is. */
export function dubOpening(dub: DubName): SoundFile['bytes'] {
  return encodeWav(renderMusic({ ...DUBS[dub], phrases: DUBS[dub].phrases.slice(0, 1) }, SEED));
}

/** Every sound as a WAV file, rendered as it is asked for. */
export function* soundFiles(): Iterable<SoundFile> {
  yield* effectFiles();
  for (const dub of Object.keys(DUBS)) yield dubFile(dub as DubName);
}
