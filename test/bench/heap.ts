import { setImmediate } from 'node:timers/promises';

/** The heap and the array buffers that the process still holds after a full collection. */
export async function heldBytes() {
  if (!globalThis.gc) throw new Error('Run this with node --expose-gc, as npm run bench does.');
  // Buffers are released after the collection that finds them dead, so one is not enough.
  for (let i = 0; i < 3; i++) {
    await setImmediate();
    globalThis.gc();
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
