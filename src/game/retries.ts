import { TICKS_PER_SECOND } from './controls.ts';
import type { Recording } from './recording.ts';
import type { Attempt } from './step.ts';

const RETURNS_BEFORE_OFFER = 2;
const QUICK_DEATHS_BEFORE_OFFER = 4;
/** A try that is shorter than this, and ends in no harm, is only a tap of the key. */
const SHORTEST_TRY = TICKS_PER_SECOND / 2;
const OLDEST_FRAMES = TICKS_PER_SECOND;
const QUICK_TICKS = TICKS_PER_SECOND;
const OFFER_TICKS = 5 * TICKS_PER_SECOND;

/**
 * Notices two signs of a lost run, whatever dead ends the stage lists: a player who keeps failing
 * from the oldest frames, and one who dies at once however much further back they go.
 */
export class Retries {
  #returns = 0;
  #hasBeenBack = false;
  /** Since play last resumed from the oldest frames. */
  #ticksTried = 0;
  #hasFailed = false;

  #quickDeaths = 0;
  /** The frame that play last resumed from. */
  #resumedAt = 0;
  #wentFurther = false;

  /** `wasRewinding` and `frame` are as the tick began. */
  note({ world, past, hold }: Attempt<Recording>, wasRewinding: boolean, frame: number): void {
    if (world.isRewinding) return;
    const { now, oldest, capacity } = past.trail;
    if (wasRewinding) {
      this.#wentFurther = frame < this.#resumedAt;
      this.#resumedAt = frame;
      if (frame - oldest <= Math.min(OLDEST_FRAMES, capacity / 4)) this.#noteReturn();
    }
    this.#ticksTried++;
    if (hold === 'dead' || hold === 'stuck') this.#hasFailed = true;

    if (now - this.#resumedAt > QUICK_TICKS) this.#quickDeaths = 0;
    else if (this.#wentFurther && world.events.includes('death')) this.#quickDeaths++;
  }

  /** True at the start of each further try, and wherever one ends badly. */
  shouldOfferReset({ hold }: Attempt): boolean {
    if (hold === 'cleared') return false;
    if (hold === 'dead' && this.#quickDeaths >= QUICK_DEATHS_BEFORE_OFFER) return true;
    if (this.#returns < RETURNS_BEFORE_OFFER) return false;
    return hold !== undefined || this.#ticksTried < OFFER_TICKS;
  }

  #noteReturn(): void {
    if (this.#hasBeenBack && (this.#hasFailed || this.#ticksTried >= SHORTEST_TRY)) this.#returns++;
    this.#hasBeenBack = true;
    this.#ticksTried = 0;
    this.#hasFailed = false;
  }
}
