import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { soundFiles } from '../sound/files.ts';
import type { Context } from './context.ts';
import { makeFolder, writing } from './files.ts';

/** `unrun sound`. Gives the exit status. */
export async function writeSounds(folder: string, context: Context): Promise<number> {
  await writing(folder, () => makeFolder(folder));
  for (const { name, bytes } of soundFiles()) {
    const file = join(folder, name);
    await writing(file, () => writeFile(file, bytes));
    context.print(file);
  }
  return 0;
}
