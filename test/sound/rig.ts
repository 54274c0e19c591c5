import { vi } from 'vitest';
import { EFFECT_NAMES } from '../../src/sound/effects.ts';
import { createSoundPlayer } from '../../src/sound/player.ts';
import { FakeContext, FakeWorker } from './fake-audio.ts';

/** The key, in semitones, of every fake dub but the city's. */
export const OTHER_KEY = -3;

/** A sound player on a fake context and fake workers. */
export function setUp() {
  const context = new FakeContext();
  const workers: FakeWorker[] = [];
  const answered = new Set<FakeWorker>();
  const deps = {
    createContext: vi.fn(() => context as unknown as AudioContext),
    createWorker: vi.fn(() => {
      workers.push(new FakeWorker());
      return workers.at(-1) as unknown as Worker;
    }),
  };

  /** Lets every worker that is still at work finish, the one with the effects first. */
  async function deliver() {
    for (const worker of workers.toReversed()) {
      if (worker.ended || answered.has(worker)) continue;
      answered.add(worker);
      if (worker.job === 'effects') await worker.sendEffects(...EFFECT_NAMES, 'drone');
      else await worker.sendDub(worker.job === 'city' ? 0 : OTHER_KEY);
    }
  }

  return { context, workers, deps, deliver, player: createSoundPlayer(deps) };
}

/** The same, some seconds into the city's music. */
export async function started(seconds = 2) {
  const rig = setUp();
  rig.player.wake();
  await rig.deliver();
  rig.context.advance(seconds);
  return rig;
}
