import { Archive, type Route } from './archive.ts';
import { DOWN, FAST, joined, JUMP, LEFT, PRESSES, REWIND, RIGHT, USE, WAIT } from './moves.ts';
import type { Move } from './moves.ts';
import type { Random } from './random.ts';
import type { Sandbox, Status } from './sandbox.ts';
import { T } from './tune.ts';

/** Plays short bursts of random moves from positions in an archive, and adds what they find. */
export class Explorer {
  readonly archive: Archive;
  readonly #sandbox: Sandbox;
  readonly #random: Random;
  readonly #answers: readonly string[];
  #route: Route | undefined = undefined;
  #status: Status = 'playing';
  #heading = RIGHT;
  #hasFound = false;

  constructor(sandbox: Sandbox, random: Random, answers: readonly string[], depthCost: number) {
    sandbox.revert();
    this.archive = new Archive(sandbox, random, depthCost);
    this.archive.consider(undefined);
    this.#sandbox = sandbox;
    this.#random = random;
    this.#answers = answers;
  }

  /** Adds the positions along a script, as far as the bans allow. Gives its moves if it clears. */
  follow(moves: readonly Move[]): Move[] | undefined {
    this.#sandbox.load(this.#sandbox.start);
    this.#route = undefined;
    this.#status = 'playing';
    for (const { keys, ticks, answer } of moves) {
      if (answer === undefined) this.#hold(keys, ticks);
      else this.#answer(answer);
    }
    return this.#clear();
  }

  /** One burst. Gives the moves from the start of the stage if it clears. */
  explore(): Move[] | undefined {
    const { snapshot, route } = this.archive.draw();
    this.#sandbox.load(snapshot);
    this.#route = route;
    this.#status = 'playing';
    this.#heading = this.#random.chance(0.5) ? LEFT : RIGHT;
    for (
      let left = T.moves, made = 0;
      left > 0 && made < 30 && this.#status === 'playing';
      left--, made++
    ) {
      this.#hasFound = false;
      this.#move(made === 0);
      if (this.#hasFound && left < T.stale - 6) left++;
    }
    return this.#clear();
  }

  #clear(): Move[] | undefined {
    if (this.#status !== 'cleared') return undefined;
    const moves: Move[] = [];
    for (let route = this.#route; route; route = route.before) {
      moves.push({ keys: route.keys, ticks: route.ticks, answer: route.answer });
    }
    return joined(moves.reverse());
  }

  #move(isFirst: boolean): void {
    const random = this.#random;
    const sandbox = this.#sandbox;
    const wanted = this.#answers.filter((answer) => sandbox.wants(answer));
    const canRewind = !sandbox.bans.forward && sandbox.tree.frames > 0;
    if (sandbox.isHeld && !canRewind) this.#status = 'banned';
    else if (sandbox.isHeld || (canRewind && random.chance(T.rew))) this.#rewind();
    else if (wanted.length > 0 && random.chance(0.7)) this.#answer(random.pick(wanted));
    else this.#goForward(isFirst);
  }

  #rewind(): void {
    const random = this.#random;
    const { frames } = this.#sandbox.tree;
    const kind = random.fraction();
    if (kind < 0.04) return this.#stutter();
    const depth =
      kind < 0.25 ? 1 + random.below(frames) : random.scaled(kind < 0.4 ? 1 : 8, frames + 8);
    if (depth > 12 && random.chance(0.4)) this.#hold(REWIND | FAST, Math.ceil(depth / 3));
    else this.#hold(REWIND, depth);
  }

  /** Stays in one place while what does not rewind runs on. */
  #stutter(): void {
    const ticks = this.#random.scaled(3, 30);
    for (let times = this.#random.scaled(2, 10); times > 0; times--) {
      this.#hold(REWIND, ticks);
      this.#hold(WAIT, ticks);
    }
  }

  #goForward(isFirst: boolean): void {
    const random = this.#random;
    const { player } = this.#sandbox.world;
    let keys = WAIT;
    if (random.chance(T.press * (isFirst ? 2 : 1))) keys |= random.chance(0.5) ? USE : DOWN;
    if (player.coyote > 0 && random.chance(player.grounded ? 0.4 : 0.6)) keys |= JUMP;
    if (random.chance(0.25)) this.#heading ^= LEFT | RIGHT;
    const isStill = random.chance(0.2);
    if (!isStill) keys |= this.#heading;

    const isIdling = isStill && !(keys & JUMP) && player.grounded;
    const longest = isIdling
      ? random.chance(0.1)
        ? 700
        : 150
      : keys & JUMP || !player.grounded
        ? 60
        : 150;
    const ticks = random.scaled(random.chance(0.15) ? 1 : 10, longest);
    this.#hold(keys, ticks, random.chance(T.stop));
  }

  /** With `isWary` it lets go on landing, on running off an edge, and on running into a wall. */
  #hold(keys: number, ticks: number, isWary = false): void {
    const sandbox = this.#sandbox;
    const { world, attempt } = sandbox;
    const { player } = world;
    const before = this.#route;
    const goesOn = before && before.answer === undefined && (before.keys & ~PRESSES) === keys;
    const lines = (before?.lines ?? 0) + (goesOn ? 0 : 1);
    for (let played = 1; this.#status === 'playing'; played++) {
      const { grounded, x } = player;
      this.#status = sandbox.tick(played === 1 ? keys : keys & ~PRESSES);
      if (this.#status === 'banned') return;
      const isBlocked = grounded && (keys & (LEFT | RIGHT)) !== 0 && player.x === x;
      const hasChanged = player.grounded ? !grounded || isBlocked : grounded && player.vy >= 0;
      const isOver = played >= ticks || attempt.hold !== undefined || (isWary && hasChanged);
      if (!isOver && played % T.look !== 0 && world.events.length === 0) continue;
      this.#route = { keys, ticks: played, answer: undefined, before, lines };
      if (this.#status === 'playing' && this.archive.consider(this.#route)) this.#hasFound = true;
      if (isOver) return;
    }
  }

  #answer(answer: string): void {
    if (this.#status !== 'playing') return;
    const before = this.#route;
    this.#status = this.#sandbox.answer(answer);
    this.#route = { keys: WAIT, ticks: 0, answer, before, lines: (before?.lines ?? 0) + 1 };
    if (this.#status === 'playing') this.archive.consider(this.#route);
  }
}
