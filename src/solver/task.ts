/**
 * Long work, cut into slices of a few milliseconds. It yields its progress after each, so whoever
 * drives it can show that, let other things run, or stop asking for more.
 */
export type Task<Progress, Result> = Generator<Progress, Result, void>;

/** About how many ticks a slice plays. */
export const SLICE_TICKS = 10_000;

/** Runs a task to its end without a pause. */
export function finish<Result>(task: Task<unknown, Result>): Result {
  for (;;) {
    const slice = task.next();
    if (slice.done) return slice.value;
  }
}

/** Runs one task within another, which words the progress in its own way. */
export function* relay<Inner, Outer, Result>(
  task: Task<Inner, Result>,
  reword: (progress: Inner) => Outer,
): Task<Outer, Result> {
  for (;;) {
    const slice = task.next();
    if (slice.done) return slice.value;
    yield reword(slice.value);
  }
}

export interface Driver<Progress> {
  /** In milliseconds. */
  now: () => number;
  /** Called ten times a second. It should let the host's events run before it resolves. */
  pause: (progress: Progress) => Promise<void>;
  signal?: { throwIfAborted: () => void };
}

const PAUSE_EVERY = 100;

/** Runs a task to its end, or throws the signal's reason. */
export async function drive<Progress, Result>(
  task: Task<Progress, Result>,
  { now, pause, signal }: Driver<Progress>,
): Promise<Result> {
  let paused = now();
  for (;;) {
    const slice = task.next();
    if (slice.done) return slice.value;
    if (now() - paused < PAUSE_EVERY) continue;
    await pause(slice.value);
    signal?.throwIfAborted();
    paused = now();
  }
}
