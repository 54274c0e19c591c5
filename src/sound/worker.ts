import { soundFiles, type SoundFile } from './files.ts';
import { reverseWav } from './wav.ts';

function send(file: SoundFile): void {
  self.postMessage(file, { transfer: [file.bytes.buffer] });
}

for (const file of soundFiles()) {
  // Few browsers play a buffer at a negative rate, so rewinding plays a reversed copy forwards.
  if (file.name === 'music.wav')
    send({ name: 'music-reversed.wav', bytes: reverseWav(file.bytes) });
  send(file);
}
self.close();
