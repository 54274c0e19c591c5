import { firstTouched } from '../../../src/game/collision.ts';
import { toPx, toUnits } from '../../../src/game/geometry.ts';
import { advanceTape, load, type Echo } from '../../../src/game/mechanics/branch.ts';
import { move, spawnPlayer, steer } from '../../../src/game/player.ts';
import { feetOf, RUNNER_HEIGHT, RUNNER_WIDTH, touches } from '../../../src/game/runner-box.ts';
import { EMPTY_TAPE } from '../../../src/game/tapes.ts';
import type { World } from '../../../src/game/world.ts';

/** Ten seconds. */
export const FORECAST_TICKS = 600;

/**
 * Where an echo's tape would take it if the solids stayed as they are now. It knows nothing of
 * heads, walkers or crates that give way, so it changes when the world does.
 */
export class Forecast {
  /** For each tick ahead: the echo's middle, in px. */
  readonly x = new Float32Array(FORECAST_TICKS);
  readonly y = new Float32Array(FORECAST_TICKS);
  /** For each tick ahead: how many ticks are then left until the controls change. */
  readonly ticksLeft = new Uint16Array(FORECAST_TICKS);
  ticks = 0;
  /** How it ends: `unseen` if the tape is longer than the forecast. */
  ending: 'stands' | 'dies' | 'unseen' = 'stands';

  readonly #runner = spawnPlayer({ x: 0, y: 0 });
  readonly #cursor = { tape: EMPTY_TAPE, played: 0 };

  predict(echo: Echo, world: World): void {
    const { tapes, solids } = world;
    const runner = load(echo, this.#runner);
    const cursor = this.#cursor;
    cursor.tape = echo.tape;
    cursor.played = echo.played;
    this.ending = 'stands';
    this.ticks = 0;
    if (firstTouched(runner, solids.around(runner))) return;

    for (; cursor.tape !== EMPTY_TAPE || !runner.grounded || runner.vx !== 0; this.ticks++) {
      if (this.ticks === FORECAST_TICKS) {
        this.ending = 'unseen';
        return;
      }
      const left = tapes.ticksOf(cursor.tape) - cursor.played;
      steer(runner, tapes.controlsOf(cursor.tape));
      advanceTape(cursor, tapes);
      move(runner, solids.around(runner));
      this.x[this.ticks] = toPx(runner.x) + RUNNER_WIDTH / 2;
      this.y[this.ticks] = toPx(runner.y) + RUNNER_HEIGHT / 2;
      this.ticksLeft[this.ticks] = left;
      if (!this.#isLost(world)) continue;
      this.ticks++;
      this.ending = 'dies';
      return;
    }
  }

  #isLost(world: World): boolean {
    const runner = this.#runner;
    if (feetOf(runner) > toUnits(world.size.height)) return true;
    let isOnSpikes = false;
    // One unit lower, so that standing on spikes counts as touching them.
    runner.y++;
    for (const { spec } of world.piecesOf('spikes')) isOnSpikes ||= touches(runner, spec.rect);
    runner.y--;
    return isOnSpikes;
  }
}
