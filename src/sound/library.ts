import type { DubDisc } from './crossfader.ts';
import type { DubName } from './dubs/names.ts';
import type { SoundFile } from './files.ts';
import type { Job, RenderedDub } from './worker.ts';

/** The sounds that have been rendered and decoded. */
export interface Library {
  /** The effects and the drone, by file name. It fills up as they arrive. */
  effects: ReadonlyMap<string, AudioBuffer>;
  /** As much of it as is ready: nothing, its opening, or the whole. */
  dub(name: DubName): DubDisc | undefined;
  /** Lets go of every dub that is neither in use nor wanted, and renders what is missing. */
  request(wanted: DubName, inUse: readonly DubName[]): void;
}

interface HeldDub {
  worker: Worker;
  disc?: DubDisc;
}

/** Each takes over 60 MB. One that is still being rendered counts. */
const MAX_DUBS = 2;

/** Sound is optional: whatever the browser refuses, the game plays on without. */
export function staySilent(): void {}

export function createLibrary(
  decoder: BaseAudioContext,
  createWorker: () => Worker,
  onArrival: () => void,
): Library {
  const effects = new Map<string, AudioBuffer>();
  const dubs = new Map<DubName, HeldDub>();
  let effectsWorker: Worker | undefined;

  function render(job: Job, receive: (message: MessageEvent) => Promise<void>): Worker {
    const worker = createWorker();
    worker.onmessage = (message) => void receive(message).then(onArrival, staySilent);
    // Left alone, the worker's error would be raised again on the page.
    worker.onerror = (event) => event.preventDefault();
    worker.postMessage(job);
    return worker;
  }

  async function receiveEffect({ data }: MessageEvent<SoundFile>): Promise<void> {
    effects.set(data.name, await decoder.decodeAudioData(data.bytes.buffer));
  }

  function renderDub(name: DubName): void {
    const entry: HeldDub = {
      worker: render(name, async ({ data }: MessageEvent<RenderedDub>) => {
        const [forwards, backwards] = await Promise.all(
          [data.forwards, data.backwards].map(({ buffer }) => decoder.decodeAudioData(buffer)),
        );
        // Decoding may finish out of order.
        if (entry.disc && entry.disc.forwards.length > forwards.length) return;
        entry.disc = { name, forwards, backwards, keyShift: data.keyShift };
      }),
    };
    dubs.set(name, entry);
  }

  return {
    effects,
    dub: (name) => dubs.get(name)?.disc,
    request(wanted, inUse) {
      for (const [name, { worker }] of dubs) {
        if (name === wanted || inUse.includes(name)) continue;
        worker.terminate();
        dubs.delete(name);
      }
      try {
        if (!dubs.has(wanted) && dubs.size < MAX_DUBS) renderDub(wanted);
        effectsWorker ??= render('effects', receiveEffect);
      } catch {
        staySilent();
      }
    },
  };
}
