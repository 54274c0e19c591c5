import { SnapshotError } from './errors.ts';

const MAX_SNAPSHOT_BYTES = 16 * 1024 * 1024;
const NO_BYTES = new Uint8Array(0);

/** Anything that can be written down as bytes and put back from them. */
export interface SnapshotState {
  /** Equal states should give equal bytes. The same buffer may be returned every time. */
  encodeSnapshot(): Uint8Array;
  /** Becomes the state that `bytes` describes, copying whatever it keeps. */
  restoreSnapshot(bytes: Uint8Array): void;
}

/** Types do not bind a JavaScript caller, whose mistake would otherwise show only at a rewind. */
export function checkState(state: Partial<SnapshotState> | null | undefined): void {
  if (typeof state?.encodeSnapshot !== 'function' || typeof state.restoreSnapshot !== 'function') {
    throw new SnapshotError('A state needs the methods encodeSnapshot() and restoreSnapshot().');
  }
}

/** The state's bytes, checked. They still belong to the state. */
export function takeSnapshot(state: SnapshotState): Uint8Array {
  checkState(state);
  const bytes: unknown = state.encodeSnapshot();
  if (!isBytes(bytes)) throw new SnapshotError('encodeSnapshot() must return a Uint8Array.');
  if (bytes.length > MAX_SNAPSHOT_BYTES) {
    throw new SnapshotError(`A snapshot of ${bytes.length} bytes is over the limit of 16 MiB.`);
  }
  if (bytes.length === 0) refuseDetached(bytes);
  return bytes;
}

/** A view whose buffer was transferred or shrunk looks empty, until it is read. */
function refuseDetached(bytes: Uint8Array): void {
  try {
    NO_BYTES.set(bytes);
  } catch {
    throw new SnapshotError('encodeSnapshot() returned a view of a detached buffer.');
  }
}

function isBytes(value: unknown): value is Uint8Array {
  // An array from an iframe or a test sandbox fails instanceof, but has the same tag.
  return (
    value instanceof Uint8Array || Object.prototype.toString.call(value) === '[object Uint8Array]'
  );
}
