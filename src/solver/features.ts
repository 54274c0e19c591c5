// What the solver can tell apart. It reads each piece's fields, and knows no kind of piece.
import type { Slot } from '../game/fields.ts';
import { toUnits } from '../game/geometry.ts';
import { slotsOf } from '../game/pieces.ts';
import type { World } from '../game/world.ts';
import { mix } from './random.ts';
import { T } from './tune.ts';

/** Hashes of the present, each blind to all but one side of it. */
export class Features {
  /** For each piece that has them, its fields that change by degrees: places and clocks. */
  readonly #gradual: readonly (readonly Slot[])[];
  /** The fields of which every value counts: levers, doors, who holds a key. */
  readonly #switches: readonly Slot[];
  readonly #paleSwitches: readonly Slot[];
  readonly #world: World;

  constructor(world: World) {
    const isSwitch = ({ grain }: Slot): boolean => grain === 1;
    this.#world = world;
    this.#paleSwitches = world.state.slots.filter(isSwitch);
    this.#switches = [...this.#paleSwitches, ...world.fixed.slots.filter(isSwitch)];
    this.#gradual = world.pieces
      .map((piece) => slotsOf(piece).filter(({ grain }) => grain > 1))
      .filter((slots) => slots.length > 0);
  }

  get movers(): number {
    return this.#gradual.length;
  }

  situation(): number {
    return hashOf(this.#switches, 1);
  }

  mover(index: number): number {
    return hashOf(this.#gradual[index], index + 1);
  }

  /** Where the runner is, finely. */
  spot(): number {
    const { player } = this.#world;
    const motion = player.dead ? 3 : player.grounded ? 0 : player.vy < 0 ? 1 : 2;
    return mix(this.#square(T.cell), motion);
  }

  /** Where the runner is, roughly. Each floor is a zone of its own. */
  zone(): number {
    const { player } = this.#world;
    return mix(this.#square(T.zone), player.grounded ? player.y : -1);
  }

  /** What a rewind to this frame would bring back. */
  landmark(): number {
    return hashOf(this.#paleSwitches, this.zone());
  }

  #square(px: number): number {
    const { x, y } = this.#world.player;
    return mix(mix(0, Math.floor(x / toUnits(px))), Math.floor(y / toUnits(px)));
  }
}

function hashOf(slots: readonly Slot[], seed: number): number {
  let hash = mix(0, seed);
  for (const { state, name, grain } of slots) hash = mix(hash, Math.floor(state[name] / grain));
  return hash;
}
