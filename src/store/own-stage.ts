// Opening a stage that is not built in. The reader loads only when the first one is opened.
import type { Fault } from '../stages/fault.ts';
import type { Reading } from '../stages/read.ts';
import { CUSTOM_ID, type Stage } from '../stages/stage.ts';
import type { Game } from './game.ts';
import { prove } from './proof.ts';
import { fail, playStage, show } from './screens.ts';
import { selectIsBroken } from './state.ts';

/** Each of these plays the stage, or else lists its faults on the error screen. */
export function openCode(game: Game, code: string): Promise<void> {
  return open(game, '', async () => (await import('../stages/code.ts')).readCode(code));
}

/** With no bytes, the file could not be read. */
export function openFile(game: Game, name: string, bytes: Uint8Array | undefined): Promise<void> {
  return open(game, name, async () => {
    if (!bytes) return { faults: [{ path: [], problem: 'fault.unreadable' }] };
    return (await import('../stages/read.ts')).readStageBytes(bytes);
  });
}

async function open(game: Game, name: string, read: () => Promise<Reading>): Promise<void> {
  try {
    const { stage, faults } = await read();
    if (selectIsBroken(game.store.getState())) return;
    if (!stage) return showFaults(game, 'file', name, faults);
    const own = withOwnId(game, stage);
    playStage(game, own);
    prove(game, own).catch((error: unknown) => fail(game, 'crash', error));
  } catch (error) {
    fail(game, 'crash', error);
  }
}

export function showFaults(
  game: Game,
  cause: 'file' | 'script',
  name: string,
  faults: readonly Fault[],
): void {
  show(game, 'error', { failure: { cause, detail: name, faults } });
}

/** What is kept by id, such as its open hints, then belongs to this stage and to no other. */
export function withOwnId({ services }: Game, stage: Stage): Stage {
  const content = JSON.stringify({ ...stage.file, $schema: undefined });
  const hash = services.hasher(new TextEncoder().encode(content)).subarray(0, 6);
  const digits = Array.from(hash, (byte) => byte.toString(16).padStart(2, '0'));
  return { ...stage, id: `${CUSTOM_ID}-${digits.join('')}` };
}
