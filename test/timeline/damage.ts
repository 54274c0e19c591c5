import type { History } from '../../src/timeline/history.ts';

/** Flips a bit of the delta that the next rewind will read. Returns a function that mends it. */
export function damageNewestBlob(history: History) {
  const flip = () => {
    const blobs = history['blobs'];
    blobs['arena'][blobs['offsets'][history['ring'].newest + 1] - 1] ^= 1;
  };
  flip();
  return flip;
}
