import { NO_CONTROLS, type Controls } from '../../src/game/controls.ts';
import { toUnits } from '../../src/game/geometry.ts';
import { World, type Layout } from '../../src/game/world.ts';

export interface Granularity {
  /** Each choice of controls is held for this many ticks. */
  ticks: number;
  /** States count as one if they are in the same cell of this many px, and otherwise alike. */
  px: number;
}

const STEERING: Controls[] = [
  { ...NO_CONTROLS, left: true },
  NO_CONTROLS,
  { ...NO_CONTROLS, right: true },
];
const MOVES = STEERING.flatMap((held) => [
  { first: held, held },
  { first: { ...held, jump: true }, held },
]);

/** Speeds within this many units a tick count as alike. */
const SPEED_CELL = 150;

/**
 * Tries all play that never presses rewind, from the world as given, and says whether any of it
 * clears. A forced rewind ends a line of play, since there is no history here.
 */
export function canClearGoingForward(start: Layout | World, { ticks, px }: Granularity) {
  const world = start instanceof World ? start : new World(start);
  const save = () => ({
    player: { ...world.player },
    pieces: world.parts.map(({ state }) => ({ ...state })),
  });
  const load = (saved: ReturnType<typeof save>) => {
    Object.assign(world.player, saved.player);
    world.parts.forEach(({ state }, index) => Object.assign(state, saved.pieces[index]));
    world.fixed.rewindForced = false;
  };
  const keyOf = () => {
    const { x, y, vx, vy, coyote } = world.player;
    const cells = [x / toUnits(px), y / toUnits(px), vx / SPEED_CELL, vy / SPEED_CELL].map(
      Math.round,
    );
    // A piece's places and clocks share the grid. Rounding up keeps its flags exact.
    const pieces = world.parts.flatMap(({ state }) => Object.values(state));
    return [...cells, coyote > 0, ...pieces.map((value) => Math.ceil(value / px))].join();
  };
  const isOver = () => world.player.dead || world.fixed.rewindForced || world.isPlayerInSolid();

  const seen = new Set<string>();
  const open = [save()];
  for (let from = open.pop(); from; from = open.pop()) {
    for (const { first, held } of MOVES) {
      // On the way up, a press expires before there is anything to jump from.
      if (first.jump && from.player.vy < 0) continue;
      load(from);
      for (let count = 0; count < ticks && !isOver(); count++) {
        world.beginTick();
        world.stepForward(count === 0 ? first : held);
        if (world.state.cleared) return true;
      }
      const key = keyOf();
      if (isOver() || seen.has(key)) continue;
      seen.add(key);
      open.push(save());
    }
  }
  return false;
}

export function without(
  layout: Layout,
  isObstacle: (piece: Layout['pieces'][number]) => boolean,
): Layout {
  return { ...layout, pieces: layout.pieces.filter((piece) => !isObstacle(piece)) };
}
