import type { ImmutableModel, Model, Simulation, Workload } from './workload.ts';

const FIELDS = ['x', 'y', 'vx', 'vy', 'kind', 'hp', 'anim', 'flags'] as const;
const [X, Y, VX, VY, , , ANIM] = FIELDS.keys();
const ENTITY_BYTES = FIELDS.length * 4;
const ANIM_FRAMES = 32;
const HANDOVER_ODDS = 60;
const FRAMES = { least: 1500, most: 1620 };

type Entity = Record<(typeof FIELDS)[number], number>;
type Random = (below: number) => number;

interface WorldOptions {
  name: string;
  bytes: number;
  movingShare: number;
  /** Whether a contender that keeps bytes must encode the entities for each snapshot. */
  ofObjects?: boolean;
  targets?: Workload['targets'];
}

/** Entities of eight int32 each, of which a fixed share moves on any frame. */
export function world(options: WorldOptions): Workload {
  const random = seededRandom();
  const count = options.bytes / ENTITY_BYTES;
  const start = Array.from({ length: count }, () => randomEntity(random));
  const movers = scheduleMovers(count, Math.round(count * options.movingShare), random);

  return {
    name: options.name,
    frames: FRAMES,
    targets: options.targets,
    simulation: () =>
      options.ofObjects ? new EncodedWorld(start, movers) : new PackedWorld(pack(start), movers),
    model: () => objectWorld(start, movers),
    chunkedModel: () => chunkedWorld(start, movers),
  };
}

function objectWorld(start: Entity[], movers: number[][]): Model<{ entities: Entity[] }> {
  return {
    initial: () => ({ entities: start.map((entity) => ({ ...entity })) }),
    next(state, frame) {
      const entities = state.entities.slice();
      for (const index of movers[frame]) {
        const entity = entities[index];
        entities[index] = { ...entity };
        move(entities[index], entity);
      }
      return { entities };
    },
    mutate(draft, state, frame) {
      const { entities } = draft;
      for (const index of movers[frame]) move(entities[index], state.entities[index]);
    },
    encode: (state) => new Uint8Array(pack(state.entities).buffer),
  };
}

function chunkedWorld(start: Entity[], movers: number[][]): ImmutableModel<{ chunks: Entity[][] }> {
  // A frame copies the list of chunks, and a chunk for each mover. This size copies the least.
  const size = Math.ceil(Math.sqrt(start.length / movers[0].length));
  return {
    initial: () => ({
      chunks: Array.from({ length: Math.ceil(start.length / size) }, (_, chunk) =>
        start.slice(chunk * size, (chunk + 1) * size).map((entity) => ({ ...entity })),
      ),
    }),
    next(state, frame) {
      const chunks = state.chunks.slice();
      for (const index of movers[frame]) {
        const at = Math.floor(index / size);
        if (chunks[at] === state.chunks[at]) chunks[at] = chunks[at].slice();
        const entity = chunks[at][index % size];
        move((chunks[at][index % size] = { ...entity }), entity);
      }
      return { chunks };
    },
    encode: (state) => new Uint8Array(pack(state.chunks.flat()).buffer),
  };
}

/** Reads from the plain entity, since every read of a draft goes through a proxy. */
function move(target: Entity, from: Entity) {
  target.x = from.x + from.vx;
  target.y = from.y + from.vy;
  target.anim = (from.anim + 1) % ANIM_FRAMES;
}

class PackedWorld implements Simulation {
  private readonly words: Int32Array;
  private readonly bytes: Uint8Array;
  private readonly movers: number[][];

  constructor(words: Int32Array, movers: number[][]) {
    this.words = words;
    this.bytes = new Uint8Array(words.buffer);
    this.movers = movers;
  }

  /** The schedule starts again when it runs out; positions go on from where they are. */
  step(frame: number) {
    const { words } = this;
    for (const index of this.movers[frame % this.movers.length]) {
      const at = index * FIELDS.length;
      words[at + X] += words[at + VX];
      words[at + Y] += words[at + VY];
      words[at + ANIM] = (words[at + ANIM] + 1) % ANIM_FRAMES;
    }
  }

  encodeSnapshot() {
    return this.bytes;
  }

  restoreSnapshot(bytes: Uint8Array) {
    this.bytes.set(bytes);
  }
}

/** Plain objects changed in place, which are written out for every snapshot. */
class EncodedWorld implements Simulation {
  private readonly entities: Entity[];
  private readonly movers: number[][];
  private readonly words: Int32Array;
  private readonly bytes: Uint8Array;

  constructor(start: Entity[], movers: number[][]) {
    this.entities = start.map((entity) => ({ ...entity }));
    this.movers = movers;
    this.words = pack(start);
    this.bytes = new Uint8Array(this.words.buffer);
  }

  step(frame: number) {
    for (const index of this.movers[frame]) move(this.entities[index], this.entities[index]);
  }

  encodeSnapshot() {
    const { words } = this;
    let at = 0;
    for (const entity of this.entities) {
      words[at++] = entity.x;
      words[at++] = entity.y;
      words[at++] = entity.vx;
      words[at++] = entity.vy;
      words[at++] = entity.kind;
      words[at++] = entity.hp;
      words[at++] = entity.anim;
      words[at++] = entity.flags;
    }
    return this.bytes;
  }

  restoreSnapshot(bytes: Uint8Array) {
    const { words } = this;
    this.bytes.set(bytes);
    let at = 0;
    for (const entity of this.entities) {
      entity.x = words[at++];
      entity.y = words[at++];
      entity.vx = words[at++];
      entity.vy = words[at++];
      entity.kind = words[at++];
      entity.hp = words[at++];
      entity.anim = words[at++];
      entity.flags = words[at++];
    }
  }
}

function pack(entities: Entity[]) {
  const words = new Int32Array(entities.length * FIELDS.length);
  let at = 0;
  for (const entity of entities) for (const field of FIELDS) words[at++] = entity[field];
  return words;
}

function randomEntity(random: Random): Entity {
  return {
    x: random(92_160),
    y: random(51_840),
    vx: random(625) - 312,
    vy: random(625) - 312,
    kind: random(16),
    hp: 100,
    anim: random(ANIM_FRAMES),
    flags: random(4),
  };
}

/** For each frame, the entities that move. Now and then a mover hands over to a resting one. */
function scheduleMovers(count: number, moving: number, random: Random) {
  const movers: number[] = [];
  const resting = () => {
    for (;;) {
      const index = random(count);
      if (!movers.includes(index)) return index;
    }
  };
  while (movers.length < moving) movers.push(resting());
  return Array.from({ length: FRAMES.most }, () => {
    for (const slot of movers.keys()) if (random(HANDOVER_ODDS) === 0) movers[slot] = resting();
    return [...movers];
  });
}

/** A Lehmer generator, so that every run measures the same world. */
function seededRandom(): Random {
  const modulus = 2 ** 31 - 1;
  let seed = 20_240_601;
  return (below) => {
    seed = (seed * 48_271) % modulus;
    return Math.floor((seed / modulus) * below);
  };
}
