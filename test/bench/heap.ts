import { setImmediate } from 'node:timers/promises';
import { getHeapCodeStatistics } from 'node:v8';

const READINGS = 4;

/**
 * The heap and the array buffers that the process still holds after a full collection, less its
 * compiled code, which grows whenever V8 optimises another function.
 */
export async function heldBytes() {
  if (!globalThis.gc) throw new Error('Run this with node --expose-gc, as npm run bench does.');
  // Memory is released some time after the collection that finds it dead, so the least counts.
  let least = Infinity;
  for (let reading = 0; reading < READINGS; reading++) {
    await setImmediate();
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    least = Math.min(least, heapUsed + arrayBuffers);
  }
  const code = getHeapCodeStatistics();
  return least - code.code_and_metadata_size - code.bytecode_and_metadata_size;
}
