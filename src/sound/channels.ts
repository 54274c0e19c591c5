import { crash, hat, kick, rim, riser, shaker, snare, tom } from './drums.ts';
import { keys, organ, pad, stab, sub, voice, type Instrument } from './instruments.ts';

/** A world's dub adds a lead and an ambience to the parts that all dubs share. */
export type Part = keyof typeof CHANNELS | 'lead' | 'ambience';

/** How one part is played and placed. Levels are in dB; a send that is left out is off. */
export interface Channel {
  instrument: Instrument;
  level: number;
  /** How far down a soft note is. */
  soft?: number;
  /** From -1, left, to 1, right. */
  pan?: number;
  /** How far successive notes step to either side of `pan`. */
  spread?: number;
  /** Plays each side as a separate take, so that only what is random in it differs. */
  wide?: boolean;
  /** Takes to rotate through, so that a fast repeat does not sound mechanical. */
  takes?: number;
  /** The share of its level that the part gives up under each kick. */
  duck?: number;
  echo?: number;
  reverb?: number;
}

/** The parts that every dub may play. */
export const CHANNELS = {
  kick: { instrument: kick, level: -11 },
  snare: { instrument: snare, level: -10.5, soft: -14, wide: true, reverb: -17 },
  hats: { instrument: hat, level: -12.5, soft: -8, spread: 0.35, takes: 3, reverb: -24 },
  shaker: { instrument: shaker, level: -14.5, soft: -6, wide: true, takes: 3 },
  rim: { instrument: rim, level: -15.5, soft: -6, spread: 0.5, reverb: -10 },
  toms: { instrument: tom, level: -19, reverb: -12 },
  crash: { instrument: crash, level: -21, soft: -6, wide: true },
  riser: { instrument: riser, level: -23, wide: true, reverb: -10 },
  sub: { instrument: sub, level: -15.2, duck: 0.85 },
  organ: { instrument: organ, level: -15.5, duck: 0.4, reverb: -22 },
  stabs: { instrument: stab, level: -13.5, soft: -5, wide: true, echo: -10, reverb: -12 },
  pad: { instrument: pad, level: -23.5, wide: true, duck: 0.6, reverb: -10 },
  keys: { instrument: keys, level: -23, spread: 0.3, echo: -8, reverb: -7 },
  call: { instrument: voice, level: -16.5, pan: -0.15, echo: -12, reverb: -11 },
  answer: { instrument: voice, level: -17, pan: 0.35, echo: -14, reverb: -10 },
} satisfies Record<string, Channel>;
