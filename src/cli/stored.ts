// What the command keeps between runs: browser profiles, and two small notes.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeFolder } from './files.ts';
import { dataFolder, homeFolder } from './machine.ts';

type Env = NodeJS.ProcessEnv;
type NoteName = 'playing' | 'electron-failed';

const OUR_FOLDER = 'unrun-game';
/** A browser stores by origin, port included, so play always tries the same ports in turn. */
export const PLAY_PORTS = [28_734, 28_735, 28_736, 28_737];

/** A snap may not write to the hidden folders of a home, so its profile is in its own folder. */
export function profileOf(snap: string | undefined, port: number, env: Env): string {
  const parent = snap ? join(homeFolder(env), 'snap', snap, 'common') : dataFolder(env);
  return join(parent, OUR_FOLDER, `browser-${port}`);
}

/** The port whose origin holds what the player has stored, if the game has run in a browser. */
export function storedPort(env: Env): number | undefined {
  return PLAY_PORTS.find((port) =>
    [undefined, 'chromium'].some((snap) => existsSync(profileOf(snap, port, env))),
  );
}

export function notePath(name: NoteName, env: Env): string {
  return join(dataFolder(env), OUR_FOLDER, `${name}.txt`);
}

/** A note is a few numbers. One that cannot be read gives none. */
export function readNote(name: NoteName, env: Env): number[] {
  try {
    return readFileSync(notePath(name, env), 'utf8').split(' ').map(Number);
  } catch {
    return [];
  }
}

/** Writes a note, or with no numbers removes it. */
export async function keepNote(name: NoteName, numbers: number[], env: Env): Promise<void> {
  const file = notePath(name, env);
  try {
    if (numbers.length === 0) return rmSync(file);
    await makeFolder(dirname(file));
    writeFileSync(file, numbers.join(' '));
  } catch {
    // The game can run without its notes, as it must from a home that is read-only.
  }
}
