/** The base of every error that the timeline throws. None of them changes state or history. */
export class TimelineError extends Error {
  override name = 'TimelineError';
}

/** The capacity makes no sense, or the history has no room left for its deltas. */
export class CapacityError extends TimelineError {
  override name = 'CapacityError';
}

/** The state lacks a method, or gave something other than a Uint8Array within the size limit. */
export class SnapshotError extends TimelineError {
  override name = 'SnapshotError';
}

/** A stored delta no longer matches its id, or does not fit the state that it should undo. */
export class DamagedHistoryError extends TimelineError {
  override name = 'DamagedHistoryError';
}
