import { TICKS_PER_SECOND } from './controls.ts';
import type { Recording } from './recording.ts';
import type { Attempt } from './step.ts';

const RETRIES_BEFORE_OFFER = 2;
/** A try that is shorter than this, and ends in no harm, is only a tap of the key. */
const SHORTEST_TRY = TICKS_PER_SECOND / 2;
const OLDEST_FRAMES = TICKS_PER_SECOND;
const OFFER_TICKS = 5 * TICKS_PER_SECOND;

/**
 * Notices a player who keeps going back to the oldest frames and failing from there. No rewind can
 * do more for them, so it is the sign of a lost run that needs no word from the stage.
 */
export class Retries {
  #count = 0;
  #hasBeenBack = false;
  /** Since play last resumed from the oldest frames. */
  #ticksTried = 0;
  #hasFailed = false;

  /** `wasRewinding` and `frames` are as the tick began. */
  note({ world, past, hold }: Attempt<Recording>, wasRewinding: boolean, frames: number): void {
    if (world.isRewinding) return;
    if (wasRewinding && frames <= Math.min(OLDEST_FRAMES, past.trail.capacity / 4)) {
      if (this.#hasBeenBack && (this.#hasFailed || this.#ticksTried >= SHORTEST_TRY)) this.#count++;
      this.#hasBeenBack = true;
      this.#ticksTried = 0;
      this.#hasFailed = false;
    }
    this.#ticksTried++;
    if (hold === 'dead' || hold === 'stuck') this.#hasFailed = true;
  }

  /** True at the start of each further try, and wherever one ends badly. */
  shouldOfferReset({ hold }: Attempt): boolean {
    if (this.#count < RETRIES_BEFORE_OFFER || hold === 'cleared') return false;
    return hold !== undefined || this.#ticksTried < OFFER_TICKS;
  }
}
