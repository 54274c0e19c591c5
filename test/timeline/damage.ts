import type { History } from '../../src/timeline/history.ts';

/** Flips a bit of the delta that the next rewind will read. Returns a function that mends it. */
export function damageNewestBlob(history: History) {
  const stored = history['blobs'].read(history['ring'].newest);
  const flip = () => {
    stored[stored.length - 1] ^= 1;
  };
  flip();
  return flip;
}
