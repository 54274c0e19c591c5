// Makes a clear short enough to read, by trying edits and keeping those that still clear.
import { DOWN, joined, JUMP, REWIND, rewindSpeedOf, ticksIn, USE, type Move } from './moves.ts';
import type { Sandbox, Snapshot } from './sandbox.ts';
import type { Task } from './task.ts';

const EACH_PRESS = [JUMP, USE, DOWN];
/** In ticks. The last move is drawn out, since an edit may leave the runner short of the exit. */
const OVERRUN = 60;
const LONGEST_CUT = 24;

/** Takes out `count` moves from the one being edited on, and puts others in. */
interface Edit {
  count: number;
  put: Move[];
}

/** Yields the shortest clear so far after each try, and ends when no line can go. */
export function* shorten(
  sandbox: Sandbox,
  clear: readonly Move[],
): Task<readonly Move[], readonly Move[]> {
  let best = clear;
  for (const editsAt of [cuts, merges, cuts, trims, merges, cuts]) {
    for (let lines = Infinity; best.length < lines;) {
      lines = best.length;
      best = yield* sweep(sandbox, best, editsAt);
    }
  }
  return best;
}

/** Goes through the moves once, trying edits at each until none helps. */
function* sweep(
  sandbox: Sandbox,
  clear: readonly Move[],
  editsAt: (rest: readonly Move[]) => Iterable<Edit>,
): Task<readonly Move[], readonly Move[]> {
  const done: Move[] = [];
  let rest = clear;
  let best = clear;
  let here: Snapshot = sandbox.start;
  sandbox.revert();
  while (rest.length > 0) {
    let shorter: Move[] | undefined;
    for (const { count, put } of editsAt(rest)) {
      sandbox.load(here);
      const edited = joined([...put, ...rest.slice(count)]);
      const last = edited.pop();
      if (!last) continue;
      const tried = sandbox.clearWith([...edited, { ...last, ticks: last.ticks + OVERRUN }]);
      if (tried && isShorter(tried, rest)) {
        shorter = tried;
        best = joined([...done, ...tried]);
      }
      yield best;
      if (shorter) break;
    }
    if (shorter) {
      rest = shorter;
      continue;
    }
    sandbox.load(here);
    sandbox.play(rest[0]);
    here = sandbox.save();
    done.push(rest[0]);
    rest = rest.slice(1);
  }
  return best;
}

function isShorter(a: readonly Move[], b: readonly Move[]): boolean {
  return (a.length - b.length || pressesIn(a) - pressesIn(b) || ticksIn(a) - ticksIn(b)) < 0;
}

function pressesIn(moves: readonly Move[]): number {
  return moves.flatMap(({ keys }) => EACH_PRESS.filter((press) => keys & press)).length;
}

/** Frames that the moves add to the timeline, less those that they rewind. */
function framesIn(moves: readonly Move[]): number {
  return moves.reduce(
    (sum, { keys, ticks }) => sum + ticks * (keys & REWIND ? -rewindSpeedOf(keys) : 1),
    0,
  );
}

/** Whole lines go, or a press does. */
function* cuts(rest: readonly Move[]): Iterable<Edit> {
  const [first] = rest;
  for (let count = Math.min(rest.length - 1, LONGEST_CUT); count > 0; count--) {
    const span = rest.slice(0, count);
    if (count <= 4 || count % 4 === 0) yield { count, put: [] };
    if (count < 2 || !(span[count - 1].keys & REWIND)) continue;
    // A rewind goes together with what it erased.
    const frames = framesIn(span);
    if (frames <= 0) yield { count, put: [{ keys: REWIND, ticks: -frames }] };
    else if (frames < first.ticks) yield { count, put: [{ ...first, ticks: frames }] };
  }
  for (const press of EACH_PRESS) {
    if (first.keys & press) yield { count: 1, put: [{ ...first, keys: first.keys & ~press }] };
  }
}

/** Several lines become one, of some length. */
function* merges(rest: readonly Move[]): Iterable<Edit> {
  for (let count = Math.min(rest.length, 4); count > 1; count--) {
    const span = rest.slice(0, count);
    if (span.some(({ answer }) => answer !== undefined)) continue;
    const all = ticksIn(span);
    for (const kept of [span[0], span[count - 1]]) {
      const others = all - kept.ticks;
      const lengths = [
        all,
        kept.ticks - others,
        kept.ticks + (others >> 1),
        kept.ticks - (others >> 1),
        Math.abs(framesIn(span)),
      ];
      for (const ticks of new Set(lengths))
        if (ticks > 0) yield { count, put: [{ keys: kept.keys, ticks }] };
    }
  }
}

/** A line gets shorter. */
function* trims([first]: readonly Move[]): Iterable<Edit> {
  for (let cut = first.ticks >> 1; cut >= 8; cut >>= 1) {
    yield { count: 1, put: [{ ...first, ticks: first.ticks - cut }] };
  }
}
