import type { Run } from '../../src/game/run.ts';
import type { Frame } from '../../src/store/game.ts';
import { clamp, easeInOut, mix, wrap } from './curves.ts';

/** The music's tempo, for when there is no music. */
const BEATS_PER_SECOND = 132 / 60;
/** After a stall, animations go on from where they were. */
const LONGEST_FRAME_SECONDS = 0.1;
const VIOLET_IN_SECONDS = 0.22;
const VIOLET_OUT_SECONDS = 0.4;
/** The violet outlasts a rewind by this, so mashing the key holds it steady. */
const VIOLET_LINGER_SECONDS = 1 / 3;
/** The backdrop runs back this much faster than the frames do, to be seen doing it. */
const BACKSPIN = 2.5;

/** The times that a frame is drawn at. One that is never advanced gives a still. */
export class Clock {
  /** Since the frame before. */
  seconds = 0;
  /** Only ever goes forward. With reduced motion it stands still. */
  time = 0;
  /** Goes back with a rewind and stops with a hold. With reduced motion it stands still. */
  worldTime = 0;
  /** From the last tick's start to its end. */
  fraction = 1;
  /** The frame of the trail on show, which is usually between two. */
  frame = 0;
  /** How far the world has turned violet, from 0 to 1. */
  rewind = 0;
  /** 1 on the beat, falling softly to 0 between. */
  pulse = 0.5;
  /** The player has asked for reduced motion. */
  isCalm = false;
  /** False while a dialog holds the run still. */
  isRunning = true;

  #worldSpeed = 1;
  #violet = 0;
  #sinceRewind = Infinity;

  advance(run: Run, display: Pick<Frame, 'fraction' | 'beat'>, elapsed: number): void {
    const { past, world, hold, rewindSpeed } = run;
    const { trail } = past;
    const { rewindPress } = world.fixed;
    const { isRunning } = this;
    const seconds = Math.min(elapsed, LONGEST_FRAME_SECONDS);
    this.seconds = seconds;

    const step = rewindSpeed > 0 ? -rewindSpeed : Number(!hold);
    this.fraction = hold ? 1 : display.fraction;
    this.frame = clamp(trail.now - step * (1 - this.fraction), trail.oldest, trail.furthest);

    this.#sinceRewind = isRunning && rewindPress !== 'none' ? 0 : this.#sinceRewind + seconds;
    const isViolet = this.#sinceRewind < VIOLET_LINGER_SECONDS;
    const turn = isViolet ? seconds / VIOLET_IN_SECONDS : -seconds / VIOLET_OUT_SECONDS;
    this.#violet = clamp(this.#violet + turn);
    this.rewind = easeInOut(this.#violet);

    if (this.isCalm) {
      this.pulse = 0.5;
      return;
    }
    const speed = rewindSpeed > 0 ? step * BACKSPIN : Number(!hold || hold === 'cleared');
    this.#worldSpeed = mix(this.#worldSpeed, isRunning ? speed : 0, clamp(9 * seconds));
    this.worldTime += this.#worldSpeed * seconds;
    this.time += seconds;
    this.pulse = easeInOut(Math.abs(2 * wrap(display.beat ?? this.time * BEATS_PER_SECOND) - 1));
  }
}
