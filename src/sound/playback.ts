import type { EffectName } from './effects.ts';
import { createMixer, type Mix } from './mixer.ts';
import { createLevel, ramp, soon } from './ramp.ts';
import { startTurntable, type RewindSpeed, type Turntable } from './turntable.ts';

/** What the game has asked for, whether or not it can be heard yet. */
export interface Wishes {
  mix: Mix;
  speed: RewindSpeed;
}

export interface Playback {
  /** Starts whatever has its sound by now, and brings it in line with the wishes. */
  update(wishes: Wishes): void;
  play(effect: EffectName): void;
  /** Seconds into the music, once there is some. */
  position(): number | null;
}

const MAX_EFFECTS = 12;
/** Two of one effect closer than this would only sound as one, twice as loud. */
const REPEAT_SECONDS = 0.03;
const DRONE_SECONDS = 0.04;
/** Up a fifth. */
const FAST_DRONE_RATE = 1.5;

function startDrone(
  context: BaseAudioContext,
  buffer: AudioBuffer,
  output: AudioNode,
): (speed: RewindSpeed) => void {
  const level = createLevel(context, 0, output);
  const source = context.createBufferSource();
  source.buffer = buffer;
  source.loop = true;
  source.connect(level);
  source.start();
  let current: RewindSpeed = 0;
  return (speed) => {
    if (speed === current) return;
    current = speed;
    const at = soon(context);
    ramp(level.gain, speed === 0 ? 0 : 1, at, DRONE_SECONDS);
    ramp(source.playbackRate, speed === 3 ? FAST_DRONE_RATE : 1, at, DRONE_SECONDS);
  };
}

/** The graph on a running context. `sounds` fills up, by file name, as they are rendered. */
export function createPlayback(
  context: BaseAudioContext,
  sounds: ReadonlyMap<string, AudioBuffer>,
  initial: Mix,
): Playback {
  const mixer = createMixer(context, initial);
  const lastPlayed = new Map<EffectName, number>();
  let sounding = 0;
  let turntable: Turntable | undefined;
  let setDrone: ((speed: RewindSpeed) => void) | undefined;

  return {
    update({ mix, speed }) {
      const drone = sounds.get('drone.wav');
      const forwards = sounds.get('music.wav');
      const backwards = sounds.get('music-reversed.wav');
      // The drone tells the player something, so it stays when they turn the music off.
      if (drone) setDrone ??= startDrone(context, drone, mixer.effects);
      if (forwards && backwards) {
        turntable ??= startTurntable(context, { forwards, backwards }, mixer.music);
      }
      mixer.setMix(mix);
      setDrone?.(speed);
      turntable?.setRewinding(speed);
    },
    play(effect) {
      const buffer = sounds.get(`${effect}.wav`);
      const sinceLast = context.currentTime - (lastPlayed.get(effect) ?? -Infinity);
      if (!buffer || sounding >= MAX_EFFECTS || sinceLast < REPEAT_SECONDS) return;
      lastPlayed.set(effect, context.currentTime);
      const source = context.createBufferSource();
      source.buffer = buffer;
      source.onended = () => {
        source.disconnect();
        sounding--;
      };
      source.connect(mixer.effects);
      source.start();
      sounding++;
    },
    position: () => turntable?.position() ?? null,
  };
}
