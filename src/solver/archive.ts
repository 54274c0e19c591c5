import { Features } from './features.ts';
import { Lottery, type Ticket } from './lottery.ts';
import type { Move } from './moves.ts';
import { mix, type Random } from './random.ts';
import type { Sandbox, Snapshot } from './sandbox.ts';
import { T } from './tune.ts';

/** A move, and those that led to it. */
export interface Route extends Move {
  readonly before: Route | undefined;
  readonly lines: number;
}

export interface Position {
  readonly snapshot: Snapshot;
  readonly route: Route | undefined;
}

/** The best position found that has some feature. */
interface Entry extends Ticket {
  position: Position;
  cost: number;
}

/** All the entries that agree on every switch. */
interface Situation extends Ticket {
  readonly hash: number;
  readonly views: readonly Lottery<Entry>[];
}

// Each view tells positions apart in one way. Their product would be far too large to search.
const SPOT = 0;
const MOVER = 1;
const MOVER_AND_ZONE = 2;
const LANDMARK_AND_ZONE = 3;
const ALL_MOVERS = 4;
const WHOLE_PAST = 5;

/** Keeps a position if any view has not seen its like, and picks which to play on from. */
export class Archive {
  readonly #sandbox: Sandbox;
  readonly #features: Features;
  readonly #random: Random;
  readonly #depthCost: number;
  readonly #entries = new Map<number, Entry>();
  readonly #situations = new Map<number, Situation>();
  readonly #lottery = new Lottery<Situation>(T.gf);
  readonly #landmarks = new Int32Array(64);
  readonly #views = [T.w0, T.w1, T.w2, T.w3, T.w4, T.w5].flatMap((n, view) =>
    Array<number>(n).fill(view),
  );
  #route: Route | undefined = undefined;
  #position: Position | undefined = undefined;
  #cost = 0;
  #lastSpot = 0;
  #lastZone = 0;
  #lastMovers = 0;
  #finds = 0;

  constructor(sandbox: Sandbox, random: Random, depthCost: number) {
    this.#sandbox = sandbox;
    this.#features = new Features(sandbox.world);
    this.#random = random;
    this.#depthCost = depthCost;
    sandbox.tree.landmark = () => this.#features.landmark();
  }

  get size(): number {
    return this.#entries.size;
  }

  get situations(): number {
    return this.#situations.size;
  }

  draw(): Position {
    const situation = this.#lottery.draw(this.#random);
    let view = situation.views[this.#random.pick(this.#views)];
    while (view.isEmpty) view = situation.views[this.#random.pick(this.#views)];
    const entry = view.draw(this.#random);
    situation.wear++;
    entry.wear++;
    this.#lastSpot = this.#lastZone = this.#lastMovers = 0;
    return entry.position;
  }

  /** Looks at the sandbox's present, which `route` led to. Says whether anything in it was new. */
  consider(route: Route | undefined): boolean {
    const features = this.#features;
    const { tree, world } = this.#sandbox;
    const situation = this.#situationOf(features.situation());
    this.#route = route;
    this.#position = undefined;
    this.#finds = 0;
    this.#cost =
      (route?.lines ?? 0) * T.lineCost * (1 - this.#depthCost) +
      this.#depthCost * tree.depth +
      world.fixed.ticksPlayed * 0.05;

    const spot = mix(features.spot(), situation.hash);
    if (spot !== this.#lastSpot) this.#offer(situation, SPOT, spot);
    this.#lastSpot = spot;

    const zone = mix(features.zone(), situation.hash);
    let movers = 0;
    for (let index = 0; index < features.movers; index++) {
      const mover = features.mover(index);
      movers = mix(movers, mover);
      this.#offer(situation, MOVER, mover);
      this.#offer(situation, MOVER_AND_ZONE, mix(mover, zone));
    }
    if (features.movers > 1 && movers !== this.#lastMovers)
      this.#offer(situation, ALL_MOVERS, movers);
    if (!this.#sandbox.bans.forward && zone !== this.#lastZone) this.#offerPast(situation, zone);
    this.#lastZone = zone;
    this.#lastMovers = movers;
    return this.#finds > 0;
  }

  #offerPast(situation: Situation, zone: number): void {
    const count = this.#sandbox.tree.landmarks(this.#landmarks);
    let set = 0;
    for (let index = 0; index < count; index++) {
      const landmark = this.#landmarks[index];
      this.#offer(situation, LANDMARK_AND_ZONE, mix(landmark, zone));
      set |= 1 << (landmark & 31);
    }
    this.#offer(situation, WHOLE_PAST, mix(set, zone));
  }

  #offer(situation: Situation, view: number, feature: number): void {
    // Small enough for the engine to keep unboxed.
    const key = mix(mix(situation.hash, view), feature) >> 2;
    const entry = this.#entries.get(key);
    if (entry === undefined) {
      const added = { position: this.#keep(), cost: this.#cost, wear: 0 };
      this.#entries.set(key, added);
      situation.views[view].add(added);
      if (view !== WHOLE_PAST) this.#finds++;
      return;
    }
    entry.wear += T.seen;
    if (this.#cost >= entry.cost - 3) return;
    entry.position = this.#keep();
    entry.cost = this.#cost;
  }

  #keep(): Position {
    return (this.#position ??= { snapshot: this.#sandbox.save(), route: this.#route });
  }

  #situationOf(hash: number): Situation {
    let situation = this.#situations.get(hash >> 2);
    if (situation) return situation;
    situation = { hash, wear: 0, views: Array.from({ length: 6 }, () => new Lottery<Entry>(T.ef)) };
    this.#situations.set(hash >> 2, situation);
    this.#lottery.add(situation);
    return situation;
  }
}
