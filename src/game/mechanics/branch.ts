import { firstTouched } from '../collision.ts';
import { between, BIT } from '../fields.ts';
import { LARGEST_STAGE, toUnits, type Rect } from '../geometry.ts';
import {
  bounce,
  BOUNCE_SPEED,
  COYOTE_TICKS,
  FALL_SPEED,
  JUMP_BUFFER_TICKS,
  POSES,
  RUN_SPEED,
  spawnPlayer,
  steer,
  type Player,
} from '../player.ts';
import { moveRunner, ride } from '../runners.ts';
import { EMPTY_TAPE, TAPE, TAPE_TICKS, type Tapes } from '../tapes.ts';
import { defineMechanic, type PieceWith, type Surroundings } from './mechanic.ts';

/** The echo: a `Player` in whole numbers, and how far it is into the first stretch of its tape. */
const fields = {
  present: BIT,
  x: between(0, toUnits(LARGEST_STAGE.width), toUnits(60)),
  y: between(0, toUnits(LARGEST_STAGE.height) + 2 * FALL_SPEED, toUnits(60)),
  vx: between(-RUN_SPEED, RUN_SPEED, 0),
  vy: between(-BOUNCE_SPEED, FALL_SPEED, 0),
  grounded: between(0, 1, 0),
  coyote: between(0, COYOTE_TICKS, 0),
  jumpBuffer: between(0, JUMP_BUFFER_TICKS, 0),
  facing: between(-1, 1, 0),
  pose: between(0, POSES.length - 1, 0),
  tape: TAPE,
  played: TAPE_TICKS,
};
type Branch = PieceWith<Record<never, never>, typeof fields>;
export type Echo = Branch['state'];

/** An echo is copied into this to be moved by the player's own rules. */
const motion = spawnPlayer({ x: 0, y: 0 });

/**
 * A pad. Letting go of rewind while standing on it forks: an echo starts from there, in place of
 * the pad's last one, and plays the erased controls again in the world as it now is.
 */
export const branch = defineMechanic({
  layers: ['recorded'],
  options: {},
  fields,
  most: 2,
  role: ({ state }) => (state.present ? 'echo' : undefined),

  rewindReleased(piece, world) {
    if (!wouldFork(piece.spec.rect, world)) return;
    world.emptyHand(piece.body);
    store(world.player, piece.state);
    piece.state.present = 1;
    piece.state.tape = world.tapes.erasedTape();
    piece.state.played = 0;
    piece.body.forgetMove();
    world.emit('fork');
  },

  run({ state, body }, world) {
    body.controls = world.tapes.controlsOf(state.tape);
    advanceTape(state, world.tapes);
    // One that a rewind has left inside a solid waits there.
    if (firstTouched(state, world.solids.around(state))) return;
    if (state.grounded) ride(body, world);
    steer(load(state, motion), body.controls);
    world.push(motion);
    moveRunner(body, motion, world);
    store(motion, state);
    world.reportMove(body);
  },

  bounce({ state }) {
    bounce(load(state, motion));
    store(motion, state);
  },

  kill({ state, body }, world) {
    world.emptyHand(body);
    state.present = 0;
    state.tape = EMPTY_TAPE;
    state.played = 0;
    world.emit('echo-lost');
  },
});

/** Whether letting go of rewind now would start an echo from this pad. */
export function wouldFork(pad: Rect, world: Surroundings): boolean {
  return world.tapes.hasErased && world.player.grounded && world.runner.touches(pad);
}

/** When the tape ends, the echo stands. */
export function advanceTape(echo: Pick<Echo, 'tape' | 'played'>, tapes: Tapes): void {
  if (echo.tape === EMPTY_TAPE || ++echo.played < tapes.ticksOf(echo.tape)) return;
  echo.tape = tapes.restOf(echo.tape);
  echo.played = 0;
}

export function load(echo: Echo, into: Player): Player {
  into.x = echo.x;
  into.y = echo.y;
  into.vx = echo.vx;
  into.vy = echo.vy;
  into.grounded = echo.grounded === 1;
  into.coyote = echo.coyote;
  into.jumpBuffer = echo.jumpBuffer;
  into.facing = echo.facing < 0 ? -1 : 1;
  into.pose = POSES[echo.pose];
  return into;
}

function store(from: Player, echo: Echo): void {
  echo.x = from.x;
  echo.y = from.y;
  echo.vx = from.vx;
  echo.vy = from.vy;
  echo.grounded = Number(from.grounded);
  echo.coyote = from.coyote;
  echo.jumpBuffer = from.jumpBuffer;
  echo.facing = from.facing;
  echo.pose = POSES.indexOf(from.pose);
}
