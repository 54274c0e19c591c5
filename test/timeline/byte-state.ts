import type { SnapshotState } from '../../src/timeline/index.ts';

/** The plainest state there is: its bytes are its snapshot. */
export class ByteState implements SnapshotState {
  bytes: Uint8Array;

  constructor(bytes: ArrayLike<number>) {
    this.bytes = Uint8Array.from(bytes);
  }

  encodeSnapshot() {
    return this.bytes;
  }

  restoreSnapshot(bytes: Uint8Array) {
    this.bytes = bytes.slice();
  }
}
