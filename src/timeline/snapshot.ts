import { SnapshotError } from './errors.ts';

const MAX_SNAPSHOT_BYTES = 16 * 1024 * 1024;

/** Anything that can be written down as bytes and put back from them. */
export interface SnapshotState {
  /** Equal states should give equal bytes. The same buffer may be returned every time. */
  encodeSnapshot(): Uint8Array;
  /** Becomes the state that `bytes` describes, copying whatever it keeps. */
  restoreSnapshot(bytes: Uint8Array): void;
}

/** The state's bytes, checked. They still belong to the state. */
export function takeSnapshot(state: SnapshotState): Uint8Array {
  const bytes: unknown = state.encodeSnapshot();
  if (!isBytes(bytes)) throw new SnapshotError('encodeSnapshot() must return a Uint8Array.');
  if (bytes.length > MAX_SNAPSHOT_BYTES) {
    throw new SnapshotError(`A snapshot of ${bytes.length} bytes is over the limit of 16 MiB.`);
  }
  return bytes;
}

function isBytes(value: unknown): value is Uint8Array {
  // An array from an iframe or a test sandbox fails instanceof, but has the same tag.
  return (
    value instanceof Uint8Array || Object.prototype.toString.call(value) === '[object Uint8Array]'
  );
}
