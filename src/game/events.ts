/** What the rules report from a tick. Sound and visual effects listen; no rule does. */
export type GameEvent =
  | 'jump'
  | 'land'
  | 'death'
  | 'clear'
  | 'dead-end'
  | 'crystal'
  | 'gate'
  | 'accepted'
  | 'lever'
  | 'tripwire'
  | 'door'
  | 'shutter'
  | 'slab'
  | 'crate'
  | 'swap'
  | 'husk'
  | 'beam'
  | 'pad'
  | 'pad-miss'
  | 'plate'
  | 'stomp'
  | 'button-down'
  | 'button-up'
  | 'key-take'
  | 'key-drop'
  | 'unlock'
  | 'pin'
  | 'fork'
  | 'echo-lost'
  | 'hop'
  | 'link'
  | 'patch'
  | 'apply'
  | 'mover'
  | 'mover-stop'
  | 'oracle'
  | 'refused';

/** Why `down` did nothing, in a cell or on a socket. */
export type Refusal = 'no-twin' | 'no-patch' | 'no-socket' | 'no-room';

/**
 * The events of one tick, each kind once. Lists are shared and never changed, so once a run has
 * met a combination, meeting it again allocates nothing.
 */
export class EventList {
  readonly events: readonly GameEvent[];
  readonly #longer = new Map<GameEvent, EventList>();

  constructor(events: readonly GameEvent[] = []) {
    this.events = events;
  }

  with(event: GameEvent): EventList {
    if (this.events.includes(event)) return this;
    const longer = this.#longer.get(event) ?? new EventList([...this.events, event]);
    this.#longer.set(event, longer);
    return longer;
  }
}
