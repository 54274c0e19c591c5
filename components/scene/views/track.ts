import type { Body } from '../../../src/game/body.ts';
import { toPx, type Rect } from '../../../src/game/geometry.ts';
import { FAST_REWIND } from '../../../src/game/step.ts';
import type { World } from '../../../src/game/world.ts';
import type { Clock } from '../clock.ts';
import { mix } from '../curves.ts';
import { lengthOf } from '../ink/pen.ts';

/** In px: more than anything travels in a frame, and less than the shortest hop or patch. */
const LEAP = 28;

/** Whether a change of place over so many frames is too far to be movement, as in a hop. */
export function isLeap(across: number, down: number, frames = 1): boolean {
  return Math.max(Math.abs(across), Math.abs(down)) > LEAP * frames;
}

/** A body's box as it is on show, in px: between its last two places, unless it has leapt. */
export class Track implements Rect {
  x = 0;
  y = 0;
  readonly width: number;
  readonly height: number;
  /** How far the last tick took it. */
  across = 0;
  down = 0;
  readonly #body: Body;
  readonly #world: World;

  constructor(body: Body, world: World) {
    this.width = body.box.width;
    this.height = body.box.height;
    this.#body = body;
    this.#world = world;
  }

  get middleX(): number {
    return this.x + this.width / 2;
  }

  get middleY(): number {
    return this.y + this.height / 2;
  }

  get feet(): number {
    return this.y + this.height;
  }

  /** `frames` is how many the last tick covered, where that is known. */
  follow(clock: Clock, frames = this.#mostFrames()): this {
    const { x, y, previous } = this.#body;
    const across = toPx(x - previous.x);
    const down = toPx(y - previous.y);
    const hasLeapt = isLeap(across, down, frames);
    this.across = hasLeapt ? 0 : across;
    this.down = hasLeapt ? 0 : down;
    this.x = mix(toPx(x) - this.across, toPx(x), clock.fraction);
    this.y = mix(toPx(y) - this.down, toPx(y), clock.fraction);
    return this;
  }

  distanceTo(x: number, y: number): number {
    return lengthOf(x - this.x, y - this.y);
  }

  #mostFrames(): number {
    return this.#world.isRewinding && this.#body.isRecorded ? FAST_REWIND : 1;
  }
}
