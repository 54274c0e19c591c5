import { Archive, type Style } from './archive.ts';
import { randomMoves, type Choice } from './bursts.ts';
import { extended, LEFT, movesTo, PRESSES, RIGHT, type Move, type Route } from './moves.ts';
import type { Random } from './random.ts';
import type { Sandbox, Status } from './sandbox.ts';

/** After its opening moves, a burst ends once `MOST_MISSES` moves have found nothing new. */
const OPENING_MOVES = 3;
const MOST_MISSES = 2;
const LONGEST_BURST = 30;
/** In ticks. It also looks whenever the rules report an event. */
const LOOK_EVERY = 8;

/** Plays short bursts of random moves from positions in an archive, and adds what they find. */
export class Explorer {
  readonly archive: Archive;
  readonly #sandbox: Sandbox;
  #route: Route | undefined = undefined;
  #status: Status = 'playing';

  constructor(sandbox: Sandbox, style: Style) {
    this.#sandbox = sandbox;
    this.archive = new Archive(sandbox, style);
  }

  /** Adds the positions along a script, as far as the bans allow. Gives its moves if it clears. */
  follow(moves: readonly Move[]): Move[] | undefined {
    this.#sandbox.load(this.#sandbox.start);
    this.#begin(undefined);
    for (const move of moves) if (this.#status === 'playing') this.#make(move);
    return this.#movesIfCleared();
  }

  /** One burst. Gives the moves from the start of the stage if it clears. */
  explore(random: Random, answers: readonly string[]): Move[] | undefined {
    const { snapshot, route } = this.archive.draw(random);
    this.#sandbox.load(snapshot);
    this.#begin(route);
    let misses = 0;
    let made = 0;
    for (const move of randomMoves(this.#sandbox, random, answers)) {
      if (!this.#make(move) && made >= OPENING_MOVES) misses++;
      if (this.#status !== 'playing' || misses === MOST_MISSES || ++made === LONGEST_BURST) break;
    }
    return this.#movesIfCleared();
  }

  #begin(route: Route | undefined): void {
    this.#route = route;
    this.#status = 'playing';
  }

  #movesIfCleared(): Move[] | undefined {
    return this.#status === 'cleared' ? movesTo(this.#route) : undefined;
  }

  /** Says whether the move found anything. It is cut short once play is holding still. */
  #make({ keys, ticks, answer, stopsEarly = false }: Choice): boolean {
    const sandbox = this.#sandbox;
    const { world, attempt } = sandbox;
    const { player } = world;
    const before = this.#route;
    if (answer !== undefined) {
      this.#status = sandbox.answer(answer);
      return this.#arrive(extended(before, keys, 0, answer));
    }
    let hasFound = false;
    for (let played = 1; ; played++) {
      const { grounded, x } = player;
      this.#status = sandbox.tick(played === 1 ? keys : keys & ~PRESSES);
      const isBlocked = (keys & (LEFT | RIGHT)) !== 0 && player.x === x;
      const isAtTurn = player.grounded ? !grounded || isBlocked : grounded && player.vy >= 0;
      const hasStopped = this.#status !== 'playing' || attempt.hold !== undefined;
      const isOver = played >= ticks || hasStopped || (stopsEarly && isAtTurn);
      if (isOver || played % LOOK_EVERY === 0 || world.events.length > 0) {
        hasFound = this.#arrive(extended(before, keys, played)) || hasFound;
      }
      if (isOver) return hasFound;
    }
  }

  #arrive(route: Route): boolean {
    this.#route = route;
    return this.#status === 'playing' && this.archive.consider(route);
  }
}
