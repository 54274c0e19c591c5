import { createBLAKE3 } from 'hash-wasm';

/** Gives the 128-bit BLAKE3 id of some bytes. */
export type Hasher = (bytes: Uint8Array) => Uint8Array;

let shared: Promise<Hasher> | undefined;

/** Each WebAssembly instance holds 128 KiB, more than a small history, so all share one. */
export function loadHasher(): Promise<Hasher> {
  shared ??= createBLAKE3(128).then(
    (blake3) => (bytes: Uint8Array) => blake3.init().update(bytes).digest('binary'),
  );
  return shared;
}
