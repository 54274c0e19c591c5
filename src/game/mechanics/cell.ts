import type { Body, Role } from '../body.ts';
import { between } from '../fields.ts';
import { toUnits, type Rect } from '../geometry.ts';
import { defineMechanic, type PieceWith, type Surroundings } from './mechanic.ts';

export const COLUMN_WIDTH = 60;
export const COLUMNS = ['column1', 'column2', 'column3', 'column4'] as const;

/** What a cell counts. Layer, terrain, runners and whatever is in a hand make no difference. */
export const CONTENTS = ['crate', 'key', 'walker', 'corpse', 'lever-off', 'lever-on'] as const;
const BITS_PER_COUNT = 5;
const MOST_OF_A_KIND = (1 << BITS_PER_COUNT) - 1;

/** A column is its counts, side by side in one number, so equal ids are exactly equal contents. */
const COLUMN = between(0, (1 << (BITS_PER_COUNT * CONTENTS.length)) - 1);

/** `twin` is the next equal cell, counting cells from 1 in stage order, or 0. */
const fields = {
  column1: COLUMN,
  column2: COLUMN,
  column3: COLUMN,
  column4: COLUMN,
  twin: between(0, 255),
};
export type Cell = PieceWith<Record<never, never>, typeof fields>;

const counts = new Int32Array(COLUMNS.length);

/**
 * Cells with equal contents are one room: `down` hops to the same spot in the next of them. What
 * it keeps is worked out afresh on every tick, so it has nothing to rewind.
 */
export const cell = defineMechanic({
  layers: ['fixed'],
  options: {},
  fields,
  size: { width: COLUMN_WIDTH * COLUMNS.length, height: 160 },

  relocate(piece, world) {
    const { runner, player } = world;
    const { rect } = piece.spec;
    if (!runner.controls.down || !player.grounded || runner.hasLeapt) return;
    if (!runner.isCentredIn(rect)) return;
    const goal = twinOf(piece)?.spec.rect;
    if (!goal) world.refuse('no-twin');
    else if (hop(toUnits(goal.x - rect.x), toUnits(goal.y - rect.y), goal, world))
      world.emit('hop');
    else world.refuse('no-room');
  },

  // The first cell does this for all, since a twin is known only once every id is.
  aim(piece, world) {
    if (piece !== piece.kin[0]) return;
    for (const each of piece.kin) count(each, world);
    for (let index = 0; index < piece.kin.length; index++) link(piece.kin, index, world);
  },
});

export function twinOf({ kin, state }: Cell): Cell | undefined {
  return state.twin === 0 ? undefined : kin[state.twin - 1];
}

/** How many of one of `CONTENTS` a column holds. */
export function countIn(column: number, content: number): number {
  return (column >> (content * BITS_PER_COUNT)) & MOST_OF_A_KIND;
}

/** Crates in one column can be most of a column apart, so a hop into the edge of one ends beside it. */
function hop(dx: number, dy: number, goal: Rect, world: Surroundings): boolean {
  if (world.leap(dx, dy)) return true;
  const { runner } = world;
  const near = world.bodyIndex.near(goal);
  for (let index = 0; index < near.count; index++) {
    const crate = near.items[index];
    const isLevel = runner.y + dy < crate.feet && crate.y < runner.feet + dy;
    if (crate.role() !== 'crate' || !isLevel) continue;
    const left = runner.x + dx + runner.width - crate.x;
    const right = crate.x + crate.width - runner.x - dx;
    const depth = Math.min(left, right);
    if (depth <= 0 || depth > runner.width) continue;
    return world.leap(left < right ? dx - left : dx + right, dy);
  }
  return false;
}

function count(piece: Cell, world: Surroundings): void {
  counts.fill(0);
  const near = world.bodyIndex.near(piece.spec.rect);
  for (let index = 0; index < near.count; index++) {
    const body = near.items[index];
    if (body.isLoose()) add(piece, body, body.role());
  }
  for (const { body, state } of world.levers) add(piece, body, state.on ? 'lever-on' : 'lever-off');
  const { state } = piece;
  state.column1 = counts[0];
  state.column2 = counts[1];
  state.column3 = counts[2];
  state.column4 = counts[3];
}

function add({ spec: { rect } }: Cell, body: Body, name?: Role | (typeof CONTENTS)[number]): void {
  if (!body.isCentredIn(rect) || name === undefined || name === 'runner' || name === 'echo') return;
  const content = CONTENTS.indexOf(name);
  const column = ((body.middleX - toUnits(rect.x)) / toUnits(COLUMN_WIDTH)) | 0;
  if (countIn(counts[column], content) === MOST_OF_A_KIND) return;
  counts[column] += 1 << (content * BITS_PER_COUNT);
}

function link(cells: readonly Cell[], index: number, world: Surroundings): void {
  const { state } = cells[index];
  const hadTwin = state.twin !== 0;
  state.twin = 0;
  for (let ahead = 1; ahead < cells.length && state.twin === 0; ahead++) {
    const next = (index + ahead) % cells.length;
    if (areEqual(state, cells[next].state)) state.twin = next + 1;
  }
  if (state.twin !== 0 && !hadTwin) world.emit('link');
}

function areEqual(a: Cell['state'], b: Cell['state']): boolean {
  return (
    a.column1 === b.column1 &&
    a.column2 === b.column2 &&
    a.column3 === b.column3 &&
    a.column4 === b.column4
  );
}
