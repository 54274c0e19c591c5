import { DUBS } from './dubs/index.ts';
import type { DubName } from './dubs/names.ts';
import { dubFile, dubOpening, effectFiles, type SoundFile } from './files.ts';
import { shiftInto } from './pitch.ts';
import { reverseWav } from './wav.ts';

/** A worker does one job and ends. It posts each effect in turn, or a dub's opening and then the whole. */
export type Job = 'effects' | DubName;

export interface RenderedDub {
  forwards: SoundFile['bytes'];
  backwards: SoundFile['bytes'];
  keyShift: number;
}

function sendDub(name: DubName, forwards: SoundFile['bytes']): void {
  // Few browsers play a buffer at a negative rate, so rewinding plays a reversed copy forwards.
  const backwards = reverseWav(forwards);
  const dub: RenderedDub = { forwards, backwards, keyShift: shiftInto(DUBS[name].key) };
  self.postMessage(dub, { transfer: [forwards.buffer, backwards.buffer] });
}

self.onmessage = ({ data: job }: MessageEvent<Job>) => {
  if (job === 'effects') {
    for (const file of effectFiles()) self.postMessage(file, { transfer: [file.bytes.buffer] });
  } else {
    sendDub(job, dubOpening(job));
    sendDub(job, dubFile(job).bytes);
  }
  self.close();
};
