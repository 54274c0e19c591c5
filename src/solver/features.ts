// What the solver can tell apart. It reads each piece's fields, and knows no kind of piece.
import type { Slot } from '../game/fields.ts';
import { toUnits } from '../game/geometry.ts';
import { slotsOf } from '../game/pieces.ts';
import type { World } from '../game/world.ts';
import { mix } from './random.ts';

/** The sides of the squares that the runner's place is rounded to, in px. */
export interface Grid {
  spot: number;
  zone: number;
}

/** A piece with fields that change by degrees, such as a place or a clock. */
export interface Mover {
  readonly slots: readonly Slot[];
  readonly isRecorded: boolean;
}

/** In px: a floor counts as one perch for each stretch this long. */
const PERCH = 320;
const PERCH_BITS = 5;
const PERCHES = (1 << PERCH_BITS) - 1;

/** Hashes of the present, each blind to all but one side of it. */
export class Features {
  readonly movers: readonly Mover[];
  /** The fields of which every value counts: levers, doors, who holds a key. */
  readonly #switches: readonly Slot[];
  readonly #paleSwitches: readonly Slot[];
  readonly #world: World;
  readonly #grid: Grid;

  constructor(world: World, grid: Grid) {
    const isSwitch = ({ grain }: Slot): boolean => grain === 1;
    this.#world = world;
    this.#grid = grid;
    this.#paleSwitches = world.state.slots.filter(isSwitch);
    this.#switches = [...this.#paleSwitches, ...world.fixed.slots.filter(isSwitch)];
    this.movers = world.pieces.flatMap((piece) => {
      const slots = slotsOf(piece).filter(({ grain }) => grain > 1);
      return slots.length > 0 ? [{ slots, isRecorded: piece.isRecorded }] : [];
    });
  }

  situation(): number {
    return hashOf(this.#switches, 0);
  }

  mover(index: number): number {
    return hashOf(this.movers[index].slots, index);
  }

  /** Where the runner is, finely, and whether dead, standing, rising or falling. */
  spot(): number {
    const { dead, grounded, vy } = this.#world.player;
    return mix(this.#square(this.#grid.spot), dead ? 3 : grounded ? 0 : vy < 0 ? 1 : 2);
  }

  /** Where the runner is, roughly. Each floor is a zone of its own. */
  zone(): number {
    const { grounded, y } = this.#world.player;
    return mix(this.#square(this.#grid.zone), grounded ? y : -1);
  }

  /** What a rewind to this frame would bring back: the zone and the pale switches. */
  landmark(): number {
    const { grounded, x, y } = this.#world.player;
    const pale = hashOf(this.#paleSwitches, 0);
    const perch = mix(mix(pale, y), Math.floor(x / toUnits(PERCH))) >>> 0;
    return (mix(pale, this.zone()) << PERCH_BITS) | (grounded ? 1 + (perch % PERCHES) : 0);
  }

  #square(px: number): number {
    const { x, y } = this.#world.player;
    return mix(mix(0, Math.floor(x / toUnits(px))), Math.floor(y / toUnits(px)));
  }
}

/** One bit that stands for where the runner stood at a landmark, for making sets of them. */
export function perchBit(landmark: number): number {
  return 1 << (landmark & PERCHES);
}

function hashOf(slots: readonly Slot[], seed: number): number {
  let hash = mix(0, seed);
  for (const { state, name, grain } of slots) hash = mix(hash, Math.floor(state[name] / grain));
  return hash;
}
