import { createLevel, ramp, soon } from './ramp.ts';

export type RewindSpeed = 0 | 1 | 3;

export interface Turntable {
  setRewinding(speed: RewindSpeed): void;
  /** Seconds into the loop. */
  position(): number;
}

interface Disc {
  forwards: AudioBuffer;
  /** The same frames, last first. */
  backwards: AudioBuffer;
}

const DUCKED_LEVEL = 0.35;
/** The rate that the record brakes to as it turns round, and sets off from. */
const TURNING_RATE = 0.3;
const SPIN_SECONDS = 0.045;
const CROSSFADE_SECONDS = 0.011;
/** By now the outgoing side is 60 dB down. */
const TURN_SECONDS = CROSSFADE_SECONDS * 7;

interface Side {
  source: AudioBufferSourceNode;
  level: GainNode;
}

/** Web Audio does not say where a source has got to, so this follows the same curve as its rate. */
interface Motion {
  since: number;
  origin: number;
  /** Rates are negative in rewind. */
  fromRate: number;
  toRate: number;
}

function rateAt({ since, fromRate, toRate }: Motion, time: number): number {
  return toRate + (fromRate - toRate) * Math.exp(-Math.max(0, time - since) / SPIN_SECONDS);
}

function positionAt(motion: Motion, time: number, length: number): number {
  const steady = motion.toRate * Math.max(0, time - motion.since);
  const lag = (motion.fromRate - rateAt(motion, time)) * SPIN_SECONDS;
  return (((motion.origin + steady + lag) % length) + length) % length;
}

/** Starts the loop from the top. It never has more than two sources, however fast it is turned. */
export function startTurntable(
  context: BaseAudioContext,
  disc: Disc,
  output: AudioNode,
): Turntable {
  const length = disc.forwards.duration;
  let motion: Motion = { since: soon(context), origin: 0, fromRate: 1, toRate: 1 };
  let side = startSide();
  let wantedRate = 1;
  let turning = false;

  function startSide(): Side {
    const { since, origin, fromRate, toRate } = motion;
    const forwards = toRate > 0;
    const level = createLevel(context, 0, output);
    ramp(level.gain, forwards ? 1 : DUCKED_LEVEL, since, CROSSFADE_SECONDS);
    const source = context.createBufferSource();
    source.buffer = forwards ? disc.forwards : disc.backwards;
    source.loop = true;
    source.playbackRate.value = Math.abs(fromRate);
    ramp(source.playbackRate, Math.abs(toRate), since, SPIN_SECONDS);
    source.connect(level);
    source.start(since, forwards ? origin : (length - origin) % length);
    return { source, level };
  }

  function stopSide({ source, level }: Side, at: number): void {
    turning = true;
    ramp(source.playbackRate, TURNING_RATE, at, SPIN_SECONDS);
    ramp(level.gain, 0, at, CROSSFADE_SECONDS);
    source.onended = () => {
      level.disconnect();
      turning = false;
      follow();
    };
    source.stop(at + TURN_SECONDS);
  }

  /** A wish made during a turn waits for its end, and only the latest one counts. */
  function follow(): void {
    if (turning || wantedRate === motion.toRate) return;
    const since = soon(context);
    const turns = wantedRate * motion.toRate < 0;
    motion = {
      since,
      origin: positionAt(motion, since, length),
      fromRate: turns ? Math.sign(wantedRate) * TURNING_RATE : rateAt(motion, since),
      toRate: wantedRate,
    };
    if (turns) {
      stopSide(side, since);
      side = startSide();
    } else {
      ramp(side.source.playbackRate, Math.abs(wantedRate), since, SPIN_SECONDS);
    }
  }

  return {
    setRewinding(speed) {
      wantedRate = speed === 0 ? 1 : -speed;
      follow();
    },
    position: () => positionAt(motion, context.currentTime, length),
  };
}
