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
export interface VaryingPiece {
  readonly slots: readonly Slot[];
  readonly isRecorded: boolean;
}

/** In px: floors are told apart in stretches this long. */
const STRETCH_LENGTH = 320;
const STRETCH_BITS = 5;
const STRETCH_MASK = (1 << STRETCH_BITS) - 1;

/** Hashes of the present, each of one aspect of it. */
export class Features {
  readonly varyingPieces: readonly VaryingPiece[];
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
    this.varyingPieces = world.pieces.flatMap((piece) => {
      const slots = slotsOf(piece).filter(({ grain }) => grain > 1);
      return slots.length > 0 ? [{ slots, isRecorded: piece.isRecorded }] : [];
    });
  }

  situation(): number {
    return hashOf(this.#switches, 0);
  }

  piece(index: number): number {
    return hashOf(this.varyingPieces[index].slots, index);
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
    const stretch = mix(mix(pale, y), Math.floor(x / toUnits(STRETCH_LENGTH))) >>> 0;
    return (mix(pale, this.zone()) << STRETCH_BITS) | (grounded ? 1 + (stretch % STRETCH_MASK) : 0);
  }

  #square(px: number): number {
    const { x, y } = this.#world.player;
    return mix(mix(0, Math.floor(x / toUnits(px))), Math.floor(y / toUnits(px)));
  }
}

/** A bit for the stretch of floor that the runner stood on at a landmark, for making sets of them. */
export function stretchBit(landmark: number): number {
  return 1 << (landmark & STRETCH_MASK);
}

function hashOf(slots: readonly Slot[], seed: number): number {
  let hash = mix(0, seed);
  for (const { state, name, grain } of slots) hash = mix(hash, Math.floor(state[name] / grain));
  return hash;
}
