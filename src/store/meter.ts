import { TICKS_PER_SECOND } from '../game/controls.ts';
import type { Run } from '../game/run.ts';
import type { Trail } from '../game/trail.ts';

const METER_BARS = 100;

/** The history as the HUD shows it. Places along the bar run from 0 to 1. */
export interface Meter {
  seconds: number;
  capacitySeconds: number;
  blobs: number;
  payloadBytes: number;
  retainedBytes: number;
  /** The payload's saving against a full copy of each frame. */
  savedPercent: number;
  playhead: number;
  /** Where the crystal lit, while that is on the bar. */
  crystal: number | undefined;
  /** The mean size of a delta in each stretch of frames, the erased future included. */
  bars: { at: number; bytes: number }[];
}

export function readMeter({ past: { history, trail } }: Run): Meter {
  const { frames, blobs, payloadBytes, retainedBytes, fullCopyBytes } = history.stats();
  const { crystalFrame = -1 } = trail;
  const saved = fullCopyBytes === 0 ? 0 : 1 - payloadBytes / fullCopyBytes;
  return {
    seconds: frames / TICKS_PER_SECOND,
    capacitySeconds: trail.capacity / TICKS_PER_SECOND,
    blobs,
    payloadBytes,
    retainedBytes,
    // Just after a long rewind, blobs that await the sweep can outweigh the frames that are left.
    savedPercent: Math.max(0, Math.floor(saved * 100)),
    playhead: placeOf(trail, trail.now),
    crystal: crystalFrame < trail.oldest ? undefined : placeOf(trail, crystalFrame),
    bars: barsOf(trail),
  };
}

function placeOf(trail: Trail, frame: number): number {
  return (frame - trail.oldest) / trail.capacity;
}

/** Stretches are tied to frame numbers, so a bar keeps its height as the waveform scrolls. */
function barsOf(trail: Trail): Meter['bars'] {
  const width = Math.ceil(trail.capacity / METER_BARS);
  const bars: Meter['bars'] = [];
  for (
    let start = Math.ceil(trail.oldest / width) * width;
    start < trail.furthest;
    start += width
  ) {
    const end = Math.min(start + width, trail.furthest);
    let bytes = 0;
    for (let frame = start + 1; frame <= end; frame++) bytes += trail.deltaBytes(frame);
    bars.push({ at: placeOf(trail, start), bytes: bytes / (end - start) });
  }
  return bars;
}
