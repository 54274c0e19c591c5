import type { Body } from './body.ts';
import { spawnPlayer } from './player.ts';
import type { World } from './world.ts';

/** Keeps pinned bodies out of a restored frame: sets their states aside, then puts them back. */
export class Pinning {
  readonly #world: World;
  readonly #pale: readonly { body: Body; state: object; kept: object }[];

  constructor(world: World) {
    const pieces = world.pieces.filter(
      ({ isRecorded, mechanic }) => isRecorded && 'role' in mechanic,
    );
    const pale = [
      { body: world.runner, state: world.player, kept: spawnPlayer(world.player) },
      ...pieces.map(({ body, state }) => ({ body, state, kept: { ...state } })),
    ];
    this.#world = world;
    this.#pale = world.calls.pins.length > 0 ? pale : [];
  }

  setAside(): void {
    for (const { body, state, kept } of this.#pale) {
      const wasPinned = body.isPinned;
      body.isPinned = this.#shouldPin(body);
      if (!body.isPinned) continue;
      Object.assign(kept, state);
      if (!wasPinned) this.#world.emit('pin');
    }
  }

  putBack(): void {
    for (const { body, state, kept } of this.#pale) if (body.isPinned) Object.assign(state, kept);
  }

  holdsAny(): boolean {
    for (const { body } of this.#pale) if (this.#shouldPin(body)) return true;
    return false;
  }

  release(): void {
    for (const { body } of this.#pale) body.isPinned = false;
  }

  #shouldPin(body: Body): boolean {
    const world = this.#world;
    if (body.role() === undefined) return false;
    // What is in a hand shares the fate of its holder, unless a rewind has already parted them.
    const holder = body.holder() === 0 ? undefined : world.bodies[body.holder() - 1];
    if (holder?.overlaps(body)) return this.#shouldPin(holder);
    // Pinning a player who is dead or inside a solid would leave them no way out.
    if (body === world.runner && (world.player.dead || world.isPlayerInSolid())) return false;
    for (const { piece, act } of world.calls.pins) if (act(piece, body, world)) return true;
    return false;
  }
}
