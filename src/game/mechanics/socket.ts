import { between } from '../fields.ts';
import { bottom, LARGEST_STAGE, toUnits, type Point, type Rect } from '../geometry.ts';
import { defineMechanic, type PieceWith, type Surroundings } from './mechanic.ts';

/** In px: how far an erased move may be from the offset of two sockets, on each axis. */
export const SNAP = 20;
/** A patch has a bit for each pale lever, in one field. */
export const MOST_PALE_LEVERS = 30;

const LEVER_BITS = (1 << MOST_PALE_LEVERS) - 1;
const FURTHEST = toUnits(LARGEST_STAGE.width);

/**
 * There is one patch, and the stage's first socket keeps it: `dx` and `dy` in px, both 0 for none,
 * and `flips`. The rest are the runner's place and the pale levers as the rewind under way began.
 */
const fields = {
  dx: between(-LARGEST_STAGE.width, LARGEST_STAGE.width),
  dy: between(-LARGEST_STAGE.height, LARGEST_STAGE.height),
  flips: between(0, LEVER_BITS),
  aiming: between(0, 1, 0),
  fromX: between(0, FURTHEST, 0),
  fromY: between(0, FURTHEST, 0),
  fromLevers: between(0, LEVER_BITS, 0),
};
export type Socket = PieceWith<Record<never, never>, typeof fields>;

const snapped: Point = { x: 0, y: 0 };

/**
 * An erased move that fits two sockets becomes the patch, and `down` on any socket makes that move
 * again. It must end on a socket, or patches could be doubled until they reached anywhere.
 */
export const socket = defineMechanic({
  layers: ['reactive'],
  options: {},
  fields,
  size: { width: 40, height: 40 },

  rewindStarted({ state, kin }, world) {
    if (state !== kin[0].state) return;
    state.aiming = 1;
    state.fromX = world.player.x;
    state.fromY = world.player.y;
    state.fromLevers = paleLevers(world);
  },

  rewindReleased(piece, world) {
    const { state } = piece;
    const offset = state.aiming ? snappedArrow(piece, world) : undefined;
    if (offset) {
      state.dx = offset.x;
      state.dy = offset.y;
      state.flips = state.fromLevers ^ paleLevers(world);
      world.emit('patch');
    }
    state.aiming = state.fromX = state.fromY = state.fromLevers = 0;
  },

  relocate(piece, world) {
    const { runner, player } = world;
    if (!runner.controls.down || runner.hasLeapt || !runner.touches(piece.spec.rect)) return;
    const { dx, dy, flips } = piece.kin[0].state;
    const goal = goalOf(piece)?.spec.rect;
    if (!goal) return world.refuse(dx === 0 && dy === 0 ? 'no-patch' : 'no-socket');
    if (!world.leap(toUnits(dx), toUnits(dy)) && !leapOnto(goal, world)) {
      return world.refuse('no-room');
    }
    player.vx = player.vy = player.coyote = 0;
    player.grounded = false;
    flip(flips, world);
    world.emit('apply');
  },
});

/** The socket that the patch leads to from this one. */
export function goalOf({ kin, spec: { rect } }: Socket): Socket | undefined {
  const { dx, dy } = kin[0].state;
  if (dx === 0 && dy === 0) return undefined;
  for (const other of kin) {
    if (other.spec.rect.x === rect.x + dx && other.spec.rect.y === rect.y + dy) return other;
  }
  return undefined;
}

/** During a rewind: the offset in px that letting go now would keep. Good until the next call. */
export function snappedArrow({ kin }: Socket, { player }: Surroundings): Point | undefined {
  const { fromX, fromY } = kin[0].state;
  let nearest = -1;
  for (const start of kin) {
    for (const end of kin) {
      const x = end.spec.rect.x - start.spec.rect.x;
      const y = end.spec.rect.y - start.spec.rect.y;
      const missX = Math.abs(fromX - player.x - toUnits(x));
      const missY = Math.abs(fromY - player.y - toUnits(y));
      if (Math.max(missX, missY) > toUnits(SNAP) || (x === 0 && y === 0)) continue;
      const miss = missX * missX + missY * missY;
      if (nearest >= 0 && miss >= nearest) continue;
      nearest = miss;
      snapped.x = x;
      snapped.y = y;
    }
  }
  return nearest < 0 ? undefined : snapped;
}

/** A bit for each pale lever, in stage order. */
export function paleLevers({ levers }: Surroundings): number {
  let bits = 0;
  let bit = 0;
  for (const { spec, state } of levers) if (spec.layer === 'recorded') bits |= state.on << bit++;
  return bits;
}

function flip(bits: number, world: Surroundings): void {
  if (bits !== 0) world.emit('lever');
  let bit = 0;
  for (const { spec, state } of world.levers) {
    if (spec.layer === 'recorded') state.on ^= (bits >> bit++) & 1;
  }
}

/** For a runner who stood so far to one side that the same spot by the goal is solid. */
function leapOnto(goal: Rect, world: Surroundings): boolean {
  const { runner } = world;
  const middle = toUnits(2 * goal.x + goal.width) / 2;
  return world.leap(middle - runner.middleX, toUnits(bottom(goal)) - runner.feet);
}
