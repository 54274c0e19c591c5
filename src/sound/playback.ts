import { startCrossfader, type Crossfader } from './crossfader.ts';
import type { DubName } from './dubs/names.ts';
import type { EffectName } from './effects.ts';
import type { Library } from './library.ts';
import { createMixer, type Mix } from './mixer.ts';
import { createLevel, ramp, soon } from './schedule.ts';
import type { RewindSpeed } from './turntable.ts';

/** What the game has asked for, whether or not it can be heard yet. */
export interface Wanted {
  mix: Mix;
  speed: RewindSpeed;
  dub: DubName;
}

export interface Playback {
  /** Starts whatever has its sound by now, and brings it in line with what is wanted. */
  update(wanted: Wanted): void;
  play(effect: EffectName): void;
  /** Seconds into the music, once there is some. */
  position(): number | null;
  /** The dubs that are playing, or are about to. */
  dubs(): DubName[];
}

const MAX_EFFECTS = 12;
/** Two of one effect closer than this would only sound as one, twice as loud. */
const REPEAT_SECONDS = 0.03;
const DRONE_SECONDS = 0.04;
/** Up a fifth, and down a fourth. */
const FAST_DRONE_RATE = 1.5;
const SLOW_DRONE_RATE = 0.75;
const CENTS_PER_SEMITONE = 100;

type SetDrone = (speed: RewindSpeed, cents: number) => void;

function droneRateAt(speed: RewindSpeed): number {
  if (speed > 1) return FAST_DRONE_RATE;
  return speed > 0 && speed < 1 ? SLOW_DRONE_RATE : 1;
}

function startDrone(context: BaseAudioContext, buffer: AudioBuffer, output: AudioNode): SetDrone {
  const level = createLevel(context, 0, output);
  const source = context.createBufferSource();
  source.buffer = buffer;
  source.loop = true;
  source.connect(level);
  source.start();
  let current = { speed: 0, cents: 0 };
  return (speed, cents) => {
    if (speed === current.speed && cents === current.cents) return;
    current = { speed, cents };
    const at = soon(context);
    ramp(source.detune, cents, at, DRONE_SECONDS);
    ramp(level.gain, speed === 0 ? 0 : 1, at, DRONE_SECONDS);
    ramp(source.playbackRate, droneRateAt(speed), at, DRONE_SECONDS);
  };
}

/** The graph on a running context. It calls `onChange` when it needs another update. */
export function createPlayback(
  context: BaseAudioContext,
  library: Library,
  initial: Mix,
  onChange: () => void,
): Playback {
  const mixer = createMixer(context, initial);
  const lastPlayed = new Map<EffectName, number>();
  let sounding = 0;
  let music: Crossfader | undefined;
  let setDrone: SetDrone | undefined;
  const centsToKey = (): number => (music?.playing.keyShift ?? 0) * CENTS_PER_SEMITONE;

  return {
    update({ mix, speed, dub }) {
      const drone = library.effects.get('drone.wav');
      const disc = library.dub(dub);
      // The drone tells the player something, so it stays when they turn the music off.
      if (drone) setDrone ??= startDrone(context, drone, mixer.effects);
      if (disc) music ??= startCrossfader(context, disc, mixer.music, onChange);
      mixer.setMix(mix);
      setDrone?.(speed, centsToKey());
      music?.setRewinding(speed);
      music?.cue(disc);
    },
    play(effect) {
      const buffer = library.effects.get(`${effect}.wav`);
      const sinceLast = context.currentTime - (lastPlayed.get(effect) ?? -Infinity);
      if (!buffer || sounding >= MAX_EFFECTS || sinceLast < REPEAT_SECONDS) return;
      lastPlayed.set(effect, context.currentTime);
      const source = context.createBufferSource();
      source.buffer = buffer;
      source.detune.value = centsToKey();
      source.onended = () => {
        source.disconnect();
        sounding--;
      };
      source.connect(mixer.effects);
      source.start();
      sounding++;
    },
    position: () => music?.position() ?? null,
    dubs: () => music?.dubs() ?? [],
  };
}
