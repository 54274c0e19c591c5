import { expect, test, vi } from 'vitest';
import { BlobStore } from '../../src/timeline/blob-store.ts';
import { DamagedHistoryError } from '../../src/timeline/errors.ts';
import { loadHasher } from '../../src/timeline/hasher.ts';

const hasher = await loadHasher();

/** Distinct blobs of 2 to 161 bytes, so that both ways of looking one up and of reading it are used. */
const samples = Array.from({ length: 500 }, (_, n) =>
  Object.assign(new Uint8Array(2 + (n % 160)), [n, n >> 8]),
);

const put = (store: BlobStore, bytes: Uint8Array) => store.put(bytes, Infinity)!;

test('an id is the first 128 bits of BLAKE3', () => {
  // The digest of no bytes, from BLAKE3's published test vectors.
  expect(Buffer.from(hasher(new Uint8Array(0))).toString('hex')).toBe(
    'af1349b9f5f9a1a6a0404dea36dcc949',
  );
});

test('every caller gets the same hasher', async () => {
  expect(await loadHasher()).toBe(hasher);
});

test('equal bytes are stored once, and unequal bytes apart', () => {
  const store = new BlobStore(hasher, 500);
  const handles = samples.map((bytes) => put(store, bytes));
  expect(samples.map((bytes) => put(store, bytes.slice()))).toEqual(handles);
  expect(handles.map((handle) => store.read(handle).slice())).toEqual(samples);
  expect(store.count).toBe(500);
  expect(store.payloadBytes).toBe(samples.reduce((sum, bytes) => sum + bytes.length, 0));
});

test('a short blob is hashed when it is new and at every read, but not when it repeats', () => {
  const counting = vi.fn(hasher);
  const store = new BlobStore(counting, 1);
  const handle = put(store, samples[0]);
  put(store, samples[0]);
  expect(counting).toHaveBeenCalledTimes(1);
  store.read(handle);
  store.read(handle);
  expect(counting).toHaveBeenCalledTimes(3);
});

test('after a sweep the marked blobs are read and found under their new handles', () => {
  const store = new BlobStore(hasher, 500);
  const kept = samples.filter((_, n) => n % 7 > 2);
  for (const bytes of samples) put(store, bytes);
  let handles = kept.map((bytes) => put(store, bytes));
  store.sweep(
    {
      mark: (marks) => handles.forEach((handle) => (marks[handle] = 1)),
      renumber: (newHandles) => (handles = handles.map((handle) => newHandles[handle])),
    },
    true,
  );

  expect(handles.map((handle) => store.read(handle).slice())).toEqual(kept);
  expect(kept.map((bytes) => put(store, bytes))).toEqual(handles);
  expect(store.count).toBe(kept.length);
});

test('any flipped bit of a blob or of its id is noticed', () => {
  const store = new BlobStore(hasher, 1);
  const handle = put(store, samples[3]);
  const arena = store['arena'];
  for (let bit = 0; bit < 128 + samples[3].length * 8; bit++) {
    arena[bit >> 3] ^= 1 << (bit & 7);
    expect(() => store.read(handle)).toThrow(DamagedHistoryError);
    arena[bit >> 3] ^= 1 << (bit & 7);
  }
  expect(store.read(handle)).toEqual(samples[3]);
});
