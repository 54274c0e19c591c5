import type { Channel, Part } from './channels.ts';
import { readNotes, STEPS_PER_PHRASE, type Note, type Phrase } from './notation.ts';
import { shiftInto, type Key } from './pitch.ts';
import { seededRandom } from './random.ts';
import {
  addInto,
  decibels,
  filter,
  softLimit,
  stereo,
  type Signal,
  type Stereo,
} from './signal.ts';
import { addEcho, addReverb } from './echo-reverb.ts';
import { stepTime, toFrames } from './tempo.ts';

/** One world's version of the music. */
export interface Dub {
  key: Key;
  phrases: readonly Phrase[];
  channels: Partial<Record<Part, Channel>>;
  /** How long the room rings. */
  reverbSeconds: number;
}

/** Long enough for the last echo to die away. */
const TAIL_SECONDS = 5;
/** Rounding off the rare highest peaks leaves room for an effect on top. */
const KNEE = 0.42;
const CEILING = 0.57;
const DUCK_ATTACK_SECONDS = 0.006;
const DUCK_RELEASE_SECONDS = 0.19;

interface Buses {
  main: Stereo;
  echo: Signal;
  reverb: Signal;
  /** 1 as a kick lands, falling back to 0. */
  kicks: Signal;
}

function kickEnvelope(kicks: readonly Note[], loopFrames: number): Signal {
  const envelope = new Float32Array(loopFrames);
  const [attack, release] = [DUCK_ATTACK_SECONDS, DUCK_RELEASE_SECONDS].map(toFrames);
  for (const { step } of kicks) {
    const hit = toFrames(stepTime(step));
    for (let i = -attack; i < release; i++) {
      const share = i / (i < 0 ? attack : release);
      envelope[(hit + i + loopFrames) % loopFrames] = (1 + Math.cos(Math.PI * share)) / 2;
    }
  }
  return envelope;
}

function ducked(signal: Signal, kicks: Signal, start: number, depth: number): Signal {
  const out = new Float32Array(signal.length);
  for (let i = 0; i < out.length; i++) {
    out[i] = signal[i] * (1 - depth * kicks[(start + i) % kicks.length]);
  }
  return out;
}

type Sampler = (note: Note, take: number) => Stereo;

/** Synthesizes each distinct note once. Most of the track is repeats, so this is what makes it quick. */
function createSampler(channel: Channel, keyShift: number, seed: number): Sampler {
  const samples = new Map<string, Stereo>();
  return ({ step, steps, pitches, articulation, brightness }, take) => {
    const seconds = stepTime((step % 2) + steps) - stepTime(step % 2);
    const key = [seconds, pitches, articulation, brightness, take].join();
    let sample = samples.get(key);
    if (!sample) {
      const random = seededRandom(seed, key);
      const play = (): Signal =>
        channel.instrument({ pitches, seconds, articulation, brightness, keyShift, random });
      const left = play();
      sample = [left, channel.wide ? play() : left];
      samples.set(key, sample);
    }
    return sample;
  };
}

function addPart(buses: Buses, channel: Channel, notes: readonly Note[], sampleOf: Sampler): void {
  const { level, soft = 0, pan = 0, spread = 0, takes = 1, duck, echo, reverb } = channel;
  notes.forEach((note, index) => {
    const start = toFrames(stepTime(note.step));
    const gain = decibels(level + note.level + (note.articulation === 's' ? soft : 0));
    const position = pan + (index % 2 === 0 ? -spread : spread);
    const dry = sampleOf(note, index % takes);
    const sample = duck ? stereo((side) => ducked(dry[side], buses.kicks, start, duck)) : dry;
    addInto(buses.main[0], sample[0], start, gain * Math.sqrt(1 - position));
    addInto(buses.main[1], sample[1], start, gain * Math.sqrt(1 + position));
    if (echo !== undefined) addInto(buses.echo, sample[0], start, gain * decibels(echo));
    if (reverb !== undefined) addInto(buses.reverb, sample[1], start, gain * decibels(reverb));
  });
}

/** Adds the tail past the loop's end onto its start, so that it repeats cleanly, and limits the sum. */
function master(signal: Signal, loopFrames: number): Signal {
  // A struck sine leans to the side that it starts on, and hundreds of them add up to DC.
  const centred = filter(signal, 'high', 12);
  const loop = centred.subarray(0, loopFrames);
  addInto(loop, centred.subarray(loopFrames), 0, 1);
  return softLimit(loop, KNEE, CEILING);
}

/** Plays a dub as a seamless loop. A kick that has no channel still ducks the other parts. */
export function renderMusic({ key, phrases, channels, reverbSeconds }: Dub, seed: number): Stereo {
  const loopFrames = toFrames(stepTime(phrases.length * STEPS_PER_PHRASE));
  const bus = (): Signal => new Float32Array(loopFrames + toFrames(TAIL_SECONDS));
  const buses: Buses = {
    main: stereo(bus),
    echo: bus(),
    reverb: bus(),
    kicks: kickEnvelope(readNotes(phrases, 'kick'), loopFrames),
  };
  for (const [part, channel] of Object.entries(channels)) {
    const sampleOf = createSampler(channel, shiftInto(key), seed);
    addPart(buses, channel, readNotes(phrases, part as Part), sampleOf);
  }
  addEcho(buses.main, buses.echo);
  addReverb(buses.main, buses.reverb, reverbSeconds);
  return stereo((side) => master(buses.main[side], loopFrames));
}
