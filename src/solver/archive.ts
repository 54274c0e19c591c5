import type { Grid } from './features.ts';
import { Lottery, type Ticket } from './lottery.ts';
import type { Route } from './moves.ts';
import { mix, type Random } from './random.ts';
import type { Sandbox, Snapshot } from './sandbox.ts';
import { Survey, VIEWS, type View } from './views.ts';

/** How one round of the search sees the stage. No one style suits every stage. */
export interface Style extends Grid {
  /** Which of two alike positions to keep. The shorter past has more room to rewind in. */
  prefers: 'fewer lines' | 'shorter past';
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

/** The entries that agree on every switch, view by view. */
interface Situation extends Ticket {
  readonly hash: number;
  readonly views: readonly Lottery<Entry>[];
}

const SITUATION_FALLOFF = 0.45;
const ENTRY_FALLOFF = 0.35;
/** Passing through a feature counts as part of a visit, so the search favours what is hard to reach. */
const PASSING_VISIT = 0.5;
// Costs are in frames of history.
const LINE_COST = 20;
const TICK_COST = 0.05;
const LEAST_SAVING = 3;

/** Past any of these the archive takes no more, which bounds the memory. */
const MOST = { entries: 400_000, situations: 30_000, treeBytes: 100 * 2 ** 20 };

const VIEW_DRAWS = VIEWS.flatMap(({ number, share }) => Array<number>(share).fill(number));

/** Keeps a position if any view has not seen its like, and picks which to play on from. */
export class Archive {
  /** How many features it has looked up. On a crowded stage that costs more than the ticks do. */
  lookups = 0;
  readonly #sandbox: Sandbox;
  readonly #style: Style;
  readonly #survey: Survey;
  readonly #entries = new Map<number, Entry>();
  readonly #situations = new Map<number, Situation>();
  readonly #lottery = new Lottery<Situation>(SITUATION_FALLOFF);
  // The present, while it is being considered.
  #situation: Situation;
  #route: Route | undefined = undefined;
  #position: Position | undefined = undefined;
  #cost = 0;
  #isNew = false;

  /** It starts with the sandbox's present, as the start of the stage. */
  constructor(sandbox: Sandbox, style: Style) {
    this.#sandbox = sandbox;
    this.#style = style;
    this.#survey = new Survey(sandbox, style, (view, feature) => this.#offer(view, feature));
    this.#situation = this.#presentSituation();
    this.consider(undefined);
  }

  get size(): number {
    return this.#entries.size;
  }

  get situations(): number {
    return this.#situations.size;
  }

  get isFull(): boolean {
    return (
      this.size > MOST.entries ||
      this.situations > MOST.situations ||
      this.#sandbox.tree.bytes > MOST.treeBytes
    );
  }

  /** Situations are drawn first, so that a rare one is not lost among the crowded ones. */
  draw(random: Random): Position {
    const situation = this.#lottery.draw(random);
    let view = situation.views[random.pick(VIEW_DRAWS)];
    while (view.isEmpty) view = situation.views[random.pick(VIEW_DRAWS)];
    const entry = view.draw(random);
    situation.visits++;
    entry.visits++;
    this.#survey.forget();
    return entry.position;
  }

  /** Looks at the sandbox's present, which `route` led to. Says whether it was progress. */
  consider(route: Route | undefined): boolean {
    if (this.isFull) return false;
    const { tree, world } = this.#sandbox;
    const prefersLines = this.#style.prefers === 'fewer lines';
    const cost = prefersLines ? (route?.lines ?? 0) * LINE_COST : tree.depth;
    this.#cost = cost + world.fixed.ticksPlayed * TICK_COST;
    this.#situation = this.#presentSituation();
    this.#route = route;
    this.#position = undefined;
    this.#isNew = false;
    this.#survey.look(this.#situation.hash);
    return this.#isNew;
  }

  #offer(view: View, feature: number): void {
    this.lookups++;
    const key = shortKey(mix(mix(this.#situation.hash, view.number), feature));
    const entry = this.#entries.get(key);
    if (entry === undefined) {
      const added = { position: this.#keep(), cost: this.#cost, visits: 0 };
      this.#entries.set(key, added);
      this.#situation.views[view.number].add(added);
      if (!view.isVast) this.#isNew = true;
      return;
    }
    entry.visits += PASSING_VISIT;
    if (this.#cost > entry.cost - LEAST_SAVING) return;
    entry.position = this.#keep();
    entry.cost = this.#cost;
  }

  #keep(): Position {
    return (this.#position ??= { snapshot: this.#sandbox.save(), route: this.#route });
  }

  #presentSituation(): Situation {
    const hash = shortKey(this.#survey.features.situation());
    let situation = this.#situations.get(hash);
    if (situation) return situation;
    situation = { hash, visits: 0, views: VIEWS.map(() => new Lottery<Entry>(ENTRY_FALLOFF)) };
    this.#situations.set(hash, situation);
    this.#lottery.add(situation);
    return situation;
  }
}

/** Small enough for the engine to keep unboxed. A clash costs only a position not kept. */
function shortKey(hash: number): number {
  return hash >> 1;
}
