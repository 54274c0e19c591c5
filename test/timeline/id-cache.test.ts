import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { loadHasher } from '../../src/timeline/hasher.ts';
import { idCache } from '../../src/timeline/id-cache.ts';

const hasher = await loadHasher();
const withIdCache = idCache(64);

it('gives the hasher’s own id for any bytes, met before or not', () => {
  const cached = withIdCache(hasher);
  // So few values that deltas repeat, and so many runs that they share entries.
  const property = fc.property(fc.uint8Array({ max: 3, maxLength: 20, size: 'max' }), (bytes) => {
    return Buffer.compare(cached(bytes), hasher(bytes)) === 0;
  });
  expect(fc.check(property, { seed: 16, numRuns: 10_000 }).failed).toBe(false);
});

it('hashes a short delta once', () => {
  const counted = vi.fn(hasher);
  for (let times = 0; times < 3; times++) withIdCache(counted)(Uint8Array.of(1, 2, 3));
  expect(counted).toHaveBeenCalledOnce();
});
