// Where everything on the map stands, in units of one px of a 1600 x 900 window. The trunk is at y = 0.
import type { Stage } from '../../src/stages/stage.ts';
import type { TextKey } from '../../src/text/index.ts';

type IdIn<Key> = Key extends `world.${infer Id}` ? Id : never;

/** Any world that has a name, whether or not this release holds it. */
export interface MapWorld {
  id: IdIn<TextKey>;
  /** The id of the main stage that it branches from. */
  after?: string;
  stages: readonly Stage[];
}

export type Point = readonly [x: number, y: number];

export interface Commit {
  stage: Stage;
  world: MapWorld;
  x: number;
  y: number;
}

/** A world with its commits in their places. */
export interface Row {
  world: MapWorld;
  commits: readonly Commit[];
}

export interface Island extends Row {
  /** The middle of its deck. */
  x: number;
  y: number;
  width: number;
  /** The corners of its line from the trunk, and of its line on to the record. */
  fork: readonly Point[];
  merge: readonly Point[];
}

export interface Chart {
  top: number;
  width: number;
  height: number;
  trunk: Row;
  islands: readonly Island[];
  recordX: number;
  /** The world that is played on the record, if there is one. */
  finale?: Row;
  commits: readonly Commit[];
}

export const RECORD_RADIUS = 66;
/** The room that a window usually has for the map. */
const ROOM = { width: 1200, height: 790 };
/** One tier leaves much of the sky empty, so it must let the islands be this much larger. */
const SHALLOW_GAIN = 1.15;
const FIRST_COMMIT_X = 52;
const TRUNK_STEP = 104;
const COMMIT_STEP = 37.5;
const DECK_MARGIN = 16;
const TIER_STEP = 166;
/** How far an island reaches above and below its deck. */
const REACH = { up: 104, down: 68 };
const FIRST_LANE = 26;
const LANE_STEP = 5;
/** Between the upright lines of two tiers. */
const RISER_STEP = 11;

/** An island's place in its column: above the trunk or below, and how many lie between them. */
interface Seat {
  world: MapWorld;
  side: -1 | 1;
  tier: number;
  /** How many of its column are on its side. */
  tiers: number;
}

interface Column {
  /** The index of the main stage that it branches from. */
  after: number;
  seats: readonly Seat[];
}

/** The first world is the trunk. Islands stand two deep on each side, or one deep if they are few. */
export function chartOf(worlds: readonly MapWorld[]): Chart {
  const scaleOf = ({ width, height }: Chart): number =>
    Math.min(ROOM.width / width, ROOM.height / height);
  const [shallow, deep] = [arrange(worlds, 1), arrange(worlds, 2)];
  return scaleOf(shallow) >= SHALLOW_GAIN * scaleOf(deep) ? shallow : deep;
}

function arrange([main, ...others]: readonly MapWorld[], depth: number): Chart {
  const last = others.find(({ id }) => id === 'merge');
  const branches = others.filter((world) => world !== last);
  const columns = columnsOf(main, branches, depth);
  const seats = columns.flatMap((column) => column.seats);
  const { trunkXs, forkXs, recordX } = spread(main, columns);

  const islands = columns.flatMap((column, index) =>
    column.seats.map((seat) => islandOf(seat, column, forkXs[index], recordX, seats)),
  );
  const trunk = rowOf(main, (index) => [trunkXs[index], 0]);
  const finale = last && rowOf(last, (index) => [recordX + index * COMMIT_STEP, 0]);
  const top = Math.min(-170, ...islands.map(({ y }) => y - REACH.up));
  const foot = Math.max(170, ...islands.map(({ y }) => y + REACH.down));
  const rows = [trunk, ...islands, ...(finale ? [finale] : [])];
  return {
    top,
    width: recordX + RECORD_RADIUS + 22,
    height: foot - top,
    trunk,
    islands,
    recordX,
    finale,
    commits: rows.flatMap(({ commits }) => commits),
  };
}

/** Each column reads from top to bottom in the order of play. An odd island takes the emptier side. */
function columnsOf(main: MapWorld, branches: readonly MapWorld[], depth: number): Column[] {
  const forkOf = ({ after }: MapWorld): number => {
    const index = main.stages.findIndex(({ id }) => id === after);
    return index < 0 ? main.stages.length - 1 : index;
  };
  const columns: Column[] = [];
  let moreAbove = 0;
  for (const after of main.stages.keys()) {
    const waiting = branches.filter((world) => forkOf(world) === after);
    while (waiting.length > 0) {
      const worlds = waiting.splice(0, 2 * depth);
      const above = (moreAbove > 0 ? Math.floor : Math.ceil)(worlds.length / 2);
      const below = worlds.length - above;
      moreAbove += above - below;
      const seatOf = (world: MapWorld, index: number): Seat =>
        index < above
          ? { world, side: -1, tier: above - 1 - index, tiers: above }
          : { world, side: 1, tier: index - above, tiers: below };
      columns.push({ after, seats: worlds.map(seatOf) });
    }
  }
  return columns;
}

/** Places along the trunk. A main stage with no branch takes up the slack under the column before it. */
function spread(
  main: MapWorld,
  columns: readonly Column[],
): { trunkXs: number[]; forkXs: number[]; recordX: number } {
  const trunkXs: number[] = [];
  const forkXs: number[] = [];
  const forks = [...new Set([0, ...columns.map(({ after }) => after)])];
  let x = FIRST_COMMIT_X;
  forks.forEach((fork, index) => {
    trunkXs.push(x);
    let lastForkX = x;
    for (const column of columns.filter(({ after }) => after === fork)) {
      forkXs.push(x);
      lastForkX = x;
      x += widthOf(column) + 122;
    }
    const steps = (forks[index + 1] ?? main.stages.length) - fork;
    x = Math.max(x, lastForkX + steps * TRUNK_STEP);
    for (let step = 1; step < steps; step++)
      trunkXs.push(lastForkX + ((x - lastForkX) * step) / steps);
  });
  return { trunkXs, forkXs, recordX: x + RECORD_RADIUS / 2 };
}

function islandOf(
  seat: Seat,
  column: Column,
  forkX: number,
  recordX: number,
  seats: readonly Seat[],
): Island {
  const { world, side, tier, tiers } = seat;
  const sameSide = seats.filter((other) => other.side === side);
  // Earlier columns and inner tiers take the lanes nearer the trunk, so that no two lanes cross.
  const earlier = sameSide.findIndex((other) => column.seats.includes(other));
  const laneY = side * (FIRST_LANE + (earlier + tier) * LANE_STEP);
  // An island that is alone on its side stands half way between its neighbours' two tiers.
  const level = tier + (Math.max(...sameSide.map((other) => other.tiers)) - tiers) / 2;
  const clearance = FIRST_LANE + sameSide.length * LANE_STEP + (side < 0 ? REACH.down : REACH.up);
  const y = side * (clearance + level * TIER_STEP);

  const left = forkX + 74;
  const x = left + widthOf(column) / 2;
  const width = deckWidthOf(world);
  const step = (width - 2 * DECK_MARGIN) / Math.max(world.stages.length - 1, 1);
  const xOf = (index: number): number => x + (index - (world.stages.length - 1) / 2) * step;
  const outX = left - 32 - tier * RISER_STEP;
  const backX = left + widthOf(column) + 22 + tier * RISER_STEP;
  // prettier-ignore
  return {
    ...rowOf(world, (index) => [xOf(index), y]),
    x,
    y,
    width,
    fork: [[forkX, 0], [outX, 0], [outX, y], [xOf(0), y]],
    merge: [[xOf(world.stages.length - 1), y], [backX, y], [backX, laneY], [recordX, laneY]],
  };
}

function rowOf(world: MapWorld, placeOf: (index: number) => Point): Row {
  const commits = world.stages.map((stage, index) => {
    const [x, y] = placeOf(index);
    return { stage, world, x, y };
  });
  return { world, commits };
}

function deckWidthOf({ stages }: MapWorld): number {
  return stages.length <= 3
    ? 150
    : Math.max(256, 2 * DECK_MARGIN + COMMIT_STEP * (stages.length - 1));
}

function widthOf({ seats }: Column): number {
  return Math.max(...seats.map(({ world }) => deckWidthOf(world)));
}
