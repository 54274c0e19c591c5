import { optional, picklist } from 'valibot';
import { between } from '../fields.ts';
import { floorPx, LARGEST_STAGE, rect, toUnits, type Rect } from '../geometry.ts';
import { stepMover, type Deck } from '../mover-step.ts';
import { NAME, wholeNumber } from '../values.ts';
import { resultFor, ROW } from './function.ts';
import { defineMechanic, PALE_OR_YELLOW, type SpecWith, type Surroundings } from './mechanic.ts';

/** In px a tick. */
const MOVER_SPEED = 2;
export const HEADINGS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
} as const;

const options = {
  calls: NAME,
  towards: picklist(['up', 'down', 'left', 'right']),
  travel: wholeNumber(1, LARGEST_STAGE.width),
  /** In px: how far each 1 of the result sends it. */
  unit: optional(wholeNumber(1, LARGEST_STAGE.width)),
  startsAt: optional(wholeNumber(0, LARGEST_STAGE.width)),
};
type Spec = SpecWith<typeof options>;

/** A solid that goes to where a function says, measured along its track from its `rect`. */
export const mover = defineMechanic({
  layers: PALE_OR_YELLOW,
  options,
  fields: {
    at: between(0, LARGEST_STAGE.width, 40),
    goal: between(0, LARGEST_STAGE.width, 0),
    moving: between(0, 1, 0),
    row: ROW,
  },
  start: ({ startsAt = 0, travel }) => ({ at: Math.min(startsAt, travel) }),
  reach: trackOf,
  solid: ({ spec, state, box }) => placeAlong(spec, state.at, box),

  ask(piece, world) {
    piece.state.goal = goalOf(piece.spec, resultFor(piece, world));
  },

  rewindReleased: ({ spec, state, box }, world) =>
    liftPlayerOutOf(placeAlong(spec, state.at, box), world),
  advance({ spec, state, box }, world) {
    const from = state.at;
    const way = Math.sign(state.goal - from);
    const { x, y } = HEADINGS[spec.towards];
    for (let moved = 0; moved < MOVER_SPEED && state.at !== state.goal; moved++) {
      deck.box = placeAlong(spec, state.at, box);
      deck.state = state;
      if (!stepMover(deck, way, (way * x) | 0, (way * y) | 0, world)) break;
    }
    const moving = Number(state.at !== from);
    if (moving !== state.moving) world.emit(moving ? 'mover' : 'mover-stop');
    state.moving = moving;
  },
});

const deck: Deck = { box: rect(0, 0, 0, 0), state: { at: 0 } };

/** A yellow mover rises through a rider who is rewinding, so even a tap leaves their feet in it. */
function liftPlayerOutOf(box: Rect, world: Surroundings): void {
  const { runner } = world;
  if (world.player.dead || !runner.touches(box)) return;
  const depth = runner.feet - toUnits(box.y);
  if (depth > runner.height || !world.leap(0, -depth)) return;
  for (const body of world.bodies) {
    if (body.holder() === runner.number) body.position.y -= floorPx(depth);
  }
}

/** How far along its track a result sends it. */
export function goalOf({ unit = 1, travel }: Spec, result: number): number {
  return result <= 0 ? 0 : Math.min(Math.min(result, travel) * unit, travel);
}

export function placeAlong(spec: Spec, at: number, box: Rect): Rect {
  const { x, y } = HEADINGS[spec.towards];
  box.x = x === 0 ? spec.rect.x : spec.rect.x + (x > 0 ? at : 0 - at);
  box.y = y === 0 ? spec.rect.y : spec.rect.y + (y > 0 ? at : 0 - at);
  return box;
}

/** All that it can cover. */
export function trackOf(spec: Spec): Rect {
  const { x, y, width, height } = spec.rect;
  const end = placeAlong(spec, spec.travel, { ...spec.rect });
  return rect(
    Math.min(x, end.x),
    Math.min(y, end.y),
    width + Math.abs(end.x - x),
    height + Math.abs(end.y - y),
  );
}
