import { createHash } from 'node:crypto';
import type { Replay } from '../../src/game/replay.ts';
import { hexOf } from './play.ts';

const TICKS_PER_HASH = 30;

/** A running hash of both layers and the events of every tick, read twice a second and at the end. */
export function tickHashes(replay: Replay) {
  const hash = createHash('sha256');
  const read = () => hash.copy().digest('hex').slice(0, 8);
  const hashes: string[] = [];
  for (let events = replay.next(); events; events = replay.next()) {
    const { run } = replay;
    const { frames, blobs, payloadBytes } = run.past.history.stats();
    hash.update(
      JSON.stringify([
        hexOf(run),
        run.world.pieces.map(({ state }) => Object.values(state)),
        [run.world.fixed.ticksPlayed, run.world.fixed.framesRewound, run.world.fixed.rewindForced],
        [run.rewindSpeed, run.hold, run.deadEnd !== undefined],
        [frames, blobs, payloadBytes],
        events.toSorted(),
      ]),
    );
    if (replay.ticks % TICKS_PER_HASH === 0) hashes.push(read());
  }
  return [...hashes, read()].join(' ');
}
