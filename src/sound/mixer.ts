import { createLevel, ramp, soon } from './schedule.ts';
import { softLimit } from './signal.ts';

export interface Mix {
  /** Volumes, from 0 to 1. */
  music: number;
  effects: number;
  muted: boolean;
}

interface Mixer {
  music: AudioNode;
  effects: AudioNode;
  setMix(mix: Mix): void;
}

const MIX_SECONDS = 0.015;
/** Samples up to the knee pass untouched; none leaves above the ceiling, which is -1.1 dBFS. */
const KNEE = 0.75;
const CEILING = 0.88;

function limiterCurve(): Float32Array<ArrayBuffer> {
  const half = 512;
  const straight = Float32Array.from({ length: 2 * half + 1 }, (_, index) => index / half - 1);
  return softLimit(straight, KNEE, CEILING);
}

/** Squared, a volume slider sounds even along its length. */
function gainOf(mix: Mix, bus: 'music' | 'effects'): number {
  return !mix.muted && mix[bus] > 0 ? Math.min(1, mix[bus]) ** 2 : 0;
}

export function createMixer(context: BaseAudioContext, initial: Mix): Mixer {
  const limiter = context.createWaveShaper();
  limiter.curve = limiterCurve();
  limiter.connect(context.destination);
  const buses = {
    music: createLevel(context, gainOf(initial, 'music'), limiter),
    effects: createLevel(context, gainOf(initial, 'effects'), limiter),
  };
  let current = initial;
  return {
    ...buses,
    setMix(mix) {
      for (const bus of ['music', 'effects'] as const) {
        const gain = gainOf(mix, bus);
        if (gain !== gainOf(current, bus)) ramp(buses[bus].gain, gain, soon(context), MIX_SECONDS);
      }
      current = mix;
    },
  };
}
