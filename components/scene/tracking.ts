import { SCREEN_SIZE, type Point, type Size } from '../../src/game/geometry.ts';
import { isShownWhole, LARGEST_FIT, OVERVIEW_SHARE } from '../../src/store/framing.ts';
import type { Frame } from '../../src/store/game.ts';
import { Camera } from './camera.ts';
import type { Clock } from './clock.ts';
import { clamp, easeInOut, mix, progress } from './curves.ts';
import type { Viewport } from './viewport.ts';

const OPENING_SECONDS = 1.4;
const ZOOM_SECONDS = 0.7;
/** How fast the HUD's bands and the look-ahead change, in shares of the way left a second. */
const INSET_RATE = 10;
const LEAD_RATE = 2.2;
/** The bands give way where they would leave less than this share of the window. */
const LEAST_ROOM = 0.4;

/** A spring's rate in radians a second: soft near the runner, and stiff when it is getting away. */
const SOFT = 5.6;
const STIFF = 20;
/** In px a second. */
const RUNNING_SPEED = 260;
/** Speed beyond a run, as in a fall or a fast rewind, is anticipated by this much. */
const HASTE_SECONDS = 0.14;
const HASTE_RATE = 7;
/** A longer move in one frame is a jump to a new place, not a speed to look ahead by. */
const FASTEST_SPEED = 3000;

/** Follows the runner along one axis. */
class Follower {
  /** The stage coordinate at the middle of the picture. */
  middle = 0;
  #speed = 0;
  #lead = 0;
  #haste = 0;
  #runner = 0;
  /** Where the runner was last seen, give or take the slack. */
  #anchor = 0;
  readonly #reach: number;
  readonly #slack: number;

  /** `reach` is the look-ahead at a run. A move of less than `slack` is ignored. Both are in px. */
  constructor(reach: number, slack: number) {
    this.#reach = reach;
    this.#slack = slack;
  }

  cut(runner: number, seen: number, length: number): void {
    this.#runner = this.#anchor = runner;
    this.#speed = this.#lead = this.#haste = 0;
    this.middle = keepInside(runner, seen, length);
  }

  update(runner: number, seen: number, length: number, seconds: number): void {
    const anchor = clamp(this.#anchor, runner - this.#slack, runner + this.#slack);
    const isMoving = Math.abs(runner - this.#runner) < FASTEST_SPEED * seconds;
    const speed = isMoving ? (anchor - this.#anchor) / seconds : 0;
    const run = clamp(speed, -RUNNING_SPEED, RUNNING_SPEED) / RUNNING_SPEED;
    // The look-ahead stays when the runner stops, so that the picture stops too.
    this.#lead = mix(this.#lead, Math.sign(run) * this.#reach, LEAD_RATE * Math.abs(run) * seconds);
    const haste = (speed - run * RUNNING_SPEED) * HASTE_SECONDS;
    this.#haste = mix(this.#haste, haste, clamp(HASTE_RATE * seconds));
    this.#anchor = anchor;
    this.#runner = runner;

    const goal = keepInside(anchor + this.#lead + this.#haste, seen, length);
    const lag = this.middle - goal;
    const astray = Math.abs(keepInside(runner, seen, length) - this.middle) / seen;
    const rate = mix(SOFT, STIFF, easeInOut(progress(astray, 0.2, 0.45)));
    // A critically damped spring, solved exactly so that any frame rate is stable.
    const decay = Math.exp(-rate * seconds);
    const pull = (this.#speed + rate * lag) * seconds;
    this.#speed = (this.#speed - rate * pull) * decay;
    this.middle = keepInside(goal + (lag + pull) * decay, seen, length);
  }
}

/** The nearest middle that shows nothing past the stage's ends, or as much past each. */
function keepInside(middle: number, seen: number, length: number): number {
  return seen >= length ? length / 2 : clamp(middle, seen / 2, length - seen / 2);
}

/** The camera of play: still on a stage that fits, and after the runner on one that does not. */
export class Tracking {
  readonly camera = new Camera();
  /** The pause screen shows the whole of a large stage, above its menu. */
  isPaused = false;

  readonly #across = new Follower(230, 0);
  readonly #down = new Follower(110, 64);
  readonly #insets = { top: 0, bottom: 0 };
  #size = SCREEN_SIZE;
  #openingLeft = 0;
  /** From 0, on the runner, to 1, on the whole stage. */
  #zoom = 0;
  /** From 0 to 1, as the whole stage moves up to make room for the pause menu. */
  #lift = 0;
  #isFresh = true;

  /** Starts on the whole of a new stage. Play does not wait for it. */
  open(size: Size): void {
    this.#size = size;
    this.#openingLeft = OPENING_SECONDS;
    this.#zoom = 1;
    this.#lift = 0;
    this.#isFresh = true;
  }

  /** A player who has set off wants to see where to. */
  endOpening(): void {
    this.#openingLeft = 0;
  }

  update(viewport: Viewport, insets: Frame['insets'], runner: Point, clock: Clock): void {
    const { seconds, isCalm } = clock;
    const size = this.#size;
    const eased = this.#insets;
    const share = this.#isFresh || isCalm ? 1 : clamp(INSET_RATE * seconds);
    eased.top = approach(eased.top, insets.top, share);
    eased.bottom = approach(eased.bottom, insets.bottom, share);
    const bands = (eased.top + eased.bottom) * viewport.ratio;
    const room = Math.max(viewport.height - bands, LEAST_ROOM * viewport.height);
    const above = bands > 0 ? ((viewport.height - room) * eased.top * viewport.ratio) / bands : 0;

    const fits = isShownWhole(size);
    const nearScale = fits
      ? Math.min(viewport.width / size.width, room / size.height)
      : Math.min(viewport.width / seenOf(size, 'width'), room / seenOf(size, 'height'));
    if (this.#isFresh) {
      this.#across.cut(runner.x, viewport.width / nearScale, size.width);
      this.#down.cut(runner.y, room / nearScale, size.height);
      this.#isFresh = false;
    }
    this.#across.update(runner.x, viewport.width / nearScale, size.width, seconds);
    this.#down.update(runner.y, room / nearScale, size.height, seconds);

    this.#openingLeft -= seconds;
    const turn = isCalm ? 1 : seconds / ZOOM_SECONDS;
    const isPaused = this.isPaused && !fits;
    this.#zoom = clamp(this.#zoom + (isPaused || this.#openingLeft > 0 ? turn : -turn));
    this.#lift = clamp(this.#lift + (isPaused ? turn : -turn));
    const zoom = easeInOut(this.#zoom);
    const lift = easeInOut(this.#lift);
    const wholeRoom = mix(room, OVERVIEW_SHARE * viewport.height, lift);
    const wholeScale = Math.min(viewport.width / size.width, wholeRoom / size.height);
    const wholeTop = size.height / 2 - (above * (1 - lift) + wholeRoom / 2) / wholeScale;
    // The picture's edges move in step, so what both ends of the zoom show is shown throughout.
    const scale = nearScale / mix(1, nearScale / wholeScale, zoom);
    this.camera.aim(
      viewport,
      mix(this.#across.middle, size.width / 2, zoom) - viewport.width / 2 / scale,
      mix(this.#down.middle - (above + room / 2) / nearScale, wholeTop, zoom),
      scale,
      nearScale,
    );
  }
}

/** A stage that is too large one way may still be shown whole the other way. */
function seenOf(size: Size, side: keyof Size): number {
  return size[side] > LARGEST_FIT[side]
    ? SCREEN_SIZE[side]
    : Math.max(size[side], SCREEN_SIZE[side]);
}

/** It arrives, so that the scale comes to rest. */
function approach(value: number, goal: number, share: number): number {
  return Math.abs(goal - value) < 0.5 ? goal : mix(value, goal, share);
}
