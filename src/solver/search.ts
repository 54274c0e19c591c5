import type { Course } from '../game/course.ts';
import type { Judge } from '../game/replay.ts';
import type { Style } from './archive.ts';
import { Explorer } from './explorer.ts';
import { movesOf, type Move } from './moves.ts';
import { Random } from './random.ts';
import { Sandbox, type Bans } from './sandbox.ts';
import { SLICE_TICKS, type Task } from './task.ts';
import { varied } from './vary.ts';

export interface SearchOptions extends Bans {
  seed?: number;
  /** The search gives up after playing this many. */
  ticks?: number;
  /** Asked after each slice. It ends the search, or the shortening of what was found. */
  isOutOfTime?: () => boolean;
  /** Bodies that it may give to terminals. It writes none of its own. */
  answers?: readonly string[];
  /** Scripts to search onward from, at every point along them and along variations of them. */
  leads?: readonly string[];
}

/** What has been tried. */
export type Effort = {
  ticks: number;
  /** Moments of play that it told apart, in its largest round. */
  positions: number;
  /** Settings of the stage's levers, doors, keys and the like, in its largest round. */
  situations: number;
};

/** Coarse squares find a plan sooner, and fine ones find a jump that only just works. */
const STYLES: readonly Style[] = [
  { spot: 80, zone: 160, prefers: 'fewer lines' },
  { spot: 48, zone: 110, prefers: 'shorter past' },
  { spot: 24, zone: 230, prefers: 'fewer lines' },
  { spot: 70, zone: 190, prefers: 'shorter past' },
  { spot: 36, zone: 90, prefers: 'fewer lines' },
];
const FIRST_ROUND_TICKS = 400_000;
const ROUND_GROWTH = 1.5;
/** The rules keep every tape that a round's echoes have had. */
const LONGEST_ROUND_TICKS = 30_000_000;
const SLICE_LOOKUPS = 100_000;
/** Of the ticks, where there are leads. */
const SHARE_OF_VARIATIONS = 0.15;

/** Starts afresh in ever longer rounds, since an archive can be stuck with an unlucky past. */
export function* search(
  course: Course,
  judge: Judge,
  options: SearchOptions,
): Task<Effort, Effort & { clear?: readonly Move[] }> {
  const { seed = 1, ticks = Infinity, isOutOfTime } = options;
  const random = new Random(seed);
  const effort = { ticks: 0, positions: 0, situations: 0 };
  for (let number = 0; ; number++) {
    const ticksBefore = effort.ticks;
    const length = Math.min(FIRST_ROUND_TICKS * ROUND_GROWTH ** number, LONGEST_ROUND_TICKS);
    const round = new Round(
      new Sandbox(course, judge, options),
      STYLES[number % STYLES.length],
      options,
    );
    const { sandbox, explorer } = round;
    while (sandbox.ticks < length && !explorer.archive.isFull) {
      const clear = round.playTo(
        Math.min(sandbox.ticks + SLICE_TICKS, ticks - ticksBefore),
        random,
      );
      effort.ticks = ticksBefore + sandbox.ticks;
      effort.positions = Math.max(effort.positions, explorer.archive.size);
      effort.situations = Math.max(effort.situations, explorer.archive.situations);
      if (clear) return { ...effort, clear };
      if (effort.ticks >= ticks || isOutOfTime?.()) return effort;
      yield { ...effort };
    }
  }
}

class Round {
  readonly sandbox: Sandbox;
  readonly explorer: Explorer;
  readonly #answers: readonly string[];
  readonly #leads: readonly Move[][];
  #leadsFollowed = 0;
  #ticksOnLeads = 0;

  constructor(sandbox: Sandbox, style: Style, { answers = [], leads = [] }: SearchOptions) {
    this.sandbox = sandbox;
    this.explorer = new Explorer(sandbox, style);
    this.#answers = answers;
    this.#leads = leads.map(movesOf).filter((moves) => moves.length > 0);
  }

  /** One slice. */
  playTo(ticks: number, random: Random): Move[] | undefined {
    const { sandbox, explorer } = this;
    const lookups = explorer.archive.lookups + SLICE_LOOKUPS;
    let clear: Move[] | undefined;
    while (!clear && sandbox.ticks < ticks && explorer.archive.lookups < lookups) {
      const lead = this.#nextLead(random);
      const before = sandbox.ticks;
      clear = lead ? explorer.follow(lead) : explorer.explore(random, this.#answers);
      // One that is banned from its first move still counts, or it would be tried for ever.
      if (lead) this.#ticksOnLeads += sandbox.ticks - before + 1;
    }
    return clear;
  }

  #nextLead(random: Random): readonly Move[] | undefined {
    const leads = this.#leads;
    if (this.#leadsFollowed < leads.length) return leads[this.#leadsFollowed++];
    const isDue = leads.length > 0 && this.#ticksOnLeads < this.sandbox.ticks * SHARE_OF_VARIATIONS;
    if (!isDue) return undefined;
    let moves = random.pick(leads);
    for (let changes = random.scaled(1, 3); changes > 0 && moves.length > 0; changes--)
      moves = varied(moves, random);
    return moves;
  }
}
