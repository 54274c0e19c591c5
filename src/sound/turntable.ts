import {
  nextBarLine,
  rateAt,
  SPIN_SECONDS,
  travelAt,
  type BarLine,
  type Motion,
} from './motion.ts';
import { createLevel, ramp, soon } from './schedule.ts';
import { SAMPLE_RATE } from './tempo.ts';

/** Seconds undone in a second, or 0 when time runs forward. */
export type RewindSpeed = number;

export interface Disc {
  forwards: AudioBuffer;
  /** The same frames, last first. */
  backwards: AudioBuffer;
}

/** A disc that is on the turntable. */
export interface Spinning {
  /** Seconds into the loop. */
  position(): number;
  /** Plays another disc instead, from the same point in the loop. */
  replace(disc: Disc): void;
  /** Fades it out, and disconnects its output. */
  remove(): void;
}

interface Turntable {
  setRewinding(speed: RewindSpeed): void;
  /** Valid until the speed next changes. */
  nextBarLine(): BarLine;
  /** Puts a disc on, with the start of its loop at a bar line's `travel`. */
  add(disc: Disc, loopStart: number, output: AudioNode): Spinning;
}

const DUCKED_LEVEL = 0.35;
/** The rate that the record brakes to as it turns round, and sets off from. */
const TURNING_RATE = 0.3;
const CROSSFADE_SECONDS = 0.011;
/** By now the outgoing side is 60 dB down. */
const TURN_SECONDS = CROSSFADE_SECONDS * 7;

interface Placed {
  disc: Disc;
  loopStart: number;
  output: AudioNode;
}

/** One direction of a disc, playing. */
interface Side {
  source: AudioBufferSourceNode;
  level: GainNode;
}

/** A source that starts between two samples is interpolated from then on, which dulls its treble. */
function onSample(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE) / SAMPLE_RATE;
}

/**
 * Turns all its discs as one, so that their bars stay together through any rewind. However often
 * the direction changes, a disc has at most two sources.
 */
export function startTurntable(context: BaseAudioContext, onSpeedChange: () => void): Turntable {
  const sides = new Map<Placed, Side>();
  let motion: Motion = { since: soon(context), origin: 0, fromRate: 1, toRate: 1 };
  let wantedRate = 1;
  let sidesEnding = 0;

  function positionAt({ disc, loopStart }: Placed, time: number): number {
    const length = disc.forwards.duration;
    return (((travelAt(motion, time) - loopStart) % length) + length) % length;
  }

  function startSide(placed: Placed, at: number): void {
    const { disc, output } = placed;
    const forwards = motion.toRate > 0;
    const level = createLevel(context, 0, output);
    ramp(level.gain, forwards ? 1 : DUCKED_LEVEL, at, CROSSFADE_SECONDS);
    const source = context.createBufferSource();
    source.buffer = forwards ? disc.forwards : disc.backwards;
    source.loop = true;
    source.playbackRate.value = Math.abs(rateAt(motion, at));
    ramp(source.playbackRate, Math.abs(motion.toRate), at, SPIN_SECONDS);
    source.connect(level);
    const [position, length] = [positionAt(placed, at), disc.forwards.duration];
    source.start(onSample(at), onSample(forwards ? position : length - position) % length);
    sides.set(placed, { source, level });
  }

  function stopSide({ source, level }: Side, at: number, onEnded?: () => void): void {
    sidesEnding++;
    ramp(level.gain, 0, at, CROSSFADE_SECONDS);
    source.onended = () => {
      level.disconnect();
      onEnded?.();
      sidesEnding--;
      applyWantedRate();
    };
    source.stop(at + TURN_SECONDS);
  }

  /** A request made during a turn waits for its end, and only the latest one counts. */
  function applyWantedRate(): void {
    if (sidesEnding > 0 || wantedRate === motion.toRate) return;
    const since = soon(context);
    const turns = wantedRate * motion.toRate < 0;
    motion = {
      since,
      origin: travelAt(motion, since),
      fromRate: turns ? Math.sign(wantedRate) * TURNING_RATE : rateAt(motion, since),
      toRate: wantedRate,
    };
    for (const [placed, side] of sides) {
      if (turns) {
        ramp(side.source.playbackRate, TURNING_RATE, since, SPIN_SECONDS);
        stopSide(side, since);
        startSide(placed, since);
      } else {
        ramp(side.source.playbackRate, Math.abs(wantedRate), since, SPIN_SECONDS);
      }
    }
    onSpeedChange();
  }

  return {
    setRewinding(speed) {
      wantedRate = speed === 0 ? 1 : -speed;
      applyWantedRate();
    },
    nextBarLine: () => nextBarLine(motion, soon(context)),
    add(disc, loopStart, output) {
      const placed = { disc, loopStart, output };
      startSide(placed, soon(context));
      return {
        position: () => positionAt(placed, context.currentTime),
        replace(other) {
          const [side, at] = [sides.get(placed), soon(context)];
          if (side) stopSide(side, at);
          placed.disc = other;
          startSide(placed, at);
        },
        remove() {
          const side = sides.get(placed);
          if (side) stopSide(side, soon(context), () => output.disconnect());
          sides.delete(placed);
        },
      };
    },
  };
}
