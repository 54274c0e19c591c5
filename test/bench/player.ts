import { GameStateCodec } from '../../src/game/codec.ts';
import type { Controls } from '../../src/game/controls.ts';
import { move, steer } from '../../src/game/player.ts';
import type { Player } from '../../src/game/player.ts';
import type { Solids } from '../../src/game/solids.ts';
import { Attempt, step } from '../../src/game/step.ts';
import { World } from '../../src/game/world.ts';
import { stageById } from '../../src/stages/index.ts';
import { readControls } from './controls.ts';
import type { Model, Simulation, Workload } from './workload.ts';

/** The runner on stage 1 under a script, through the game's own movement and codec. */
export function player(name: string, fixture: string): Workload {
  const script = readControls(fixture);
  checkAgainstTheGame(script);
  const model = () => objectPlayer(new Runner(script));
  return {
    name,
    frames: { least: 1500, most: script.length },
    targets: { bytesPerFrame: 12, speedOverLibraries: 1.5 },
    simulation: () => new Runner(script),
    model,
    chunkedModel: model,
  };
}

/** Updates what is in the snapshot. The crystal and the gate lie outside it, so they stand still. */
class Runner implements Simulation {
  readonly player: Player;
  private readonly solids: Solids;
  private readonly codec: GameStateCodec;
  private readonly script: Controls[];

  constructor(script: Controls[]) {
    const world = new World(stageById('1'));
    this.player = world.player;
    this.solids = world.solids;
    this.codec = new GameStateCodec(world.state, world.size);
    this.script = script;
  }

  /** The script starts again when it runs out. */
  step(frame: number) {
    steer(this.player, this.script[frame % this.script.length]);
    move(this.player, this.solids.around(this.player));
  }

  encodeSnapshot() {
    return this.codec.encodeSnapshot();
  }

  restoreSnapshot(bytes: Uint8Array) {
    this.codec.restoreSnapshot(bytes);
  }
}

/**
 * The rules change one player in place, and the library is given a flat copy of it. So no rule
 * runs through a proxy, and the library is not charged for writing a rewound state back.
 */
function objectPlayer(runner: Runner): Model<Player> {
  const { player } = runner;
  return {
    initial: () => ({ ...player }),
    next(_, frame) {
      runner.step(frame);
      return { ...player };
    },
    mutate(draft, state, frame) {
      runner.step(frame);
      for (const key in player) assignIfChanged(draft, state, player, key as keyof Player);
    },
    encode(state) {
      Object.assign(player, state);
      return runner.encodeSnapshot();
    },
  };
}

function assignIfChanged<K extends keyof Player>(draft: Player, old: Player, now: Player, key: K) {
  if (old[key] !== now[key]) draft[key] = now[key];
}

function checkAgainstTheGame(script: Controls[]) {
  const runner = new Runner(script);
  const world = new World(stageById('1'));
  const codec = new GameStateCodec(world.state, world.size);
  const attempt = new Attempt(world, { frames: 1, record() {}, rewind() {} });
  for (const [frame, controls] of script.entries()) {
    runner.step(frame);
    step(attempt, controls);
    if (Buffer.compare(runner.encodeSnapshot(), codec.encodeSnapshot()) !== 0) {
      throw new Error(`The player workload leaves the game's own course at frame ${frame}.`);
    }
  }
}
