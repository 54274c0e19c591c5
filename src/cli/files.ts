import { createReadStream, existsSync } from 'node:fs';
import { access, constants, mkdir, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { causeOf } from '../launch/cause.ts';
import { decodeText } from '../stages/decode.ts';
import { UsageError, type Context } from './context.ts';

export const KB = 1024;
export const MB = 1024 * KB;

export function displayName(file: string): string {
  return file === '-' ? 'standard input' : file;
}

/**
 * Reads a file, or standard input for `-`, however an editor or a shell saved it. It gives up as
 * soon as it has seen more than `maxBytes`, since a pipe or a device may never end.
 */
export async function readText(file: string, context: Context, maxBytes: number): Promise<string> {
  try {
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of file === '-' ? context.stdin() : createReadStream(file)) {
      size += chunk.length;
      if (size > maxBytes) throw new Error(`it is over the limit of ${sizeInWords(maxBytes)}`);
      chunks.push(chunk);
    }
    const text = decodeText(Buffer.concat(chunks));
    if (text === undefined) throw new Error('it is not text in UTF-8 or UTF-16');
    return text;
  } catch (error) {
    throw new UsageError(`cannot read ${displayName(file)}: ${causeOf(error)}`);
  }
}

function sizeInWords(bytes: number): string {
  return bytes < MB ? `${bytes / KB} KB` : `${bytes / MB} MB`;
}

/** Runs `write`, and blames its failure on the path that the user gave. */
export async function writing(path: string, write: () => Promise<void>): Promise<void> {
  try {
    await write();
  } catch (error) {
    throw new UsageError(`cannot write ${path}: ${causeOf(error)}`);
  }
}

/** Finds a bad path before a window is opened for it, and leaves any file there as it is. */
export function checkWritable(file: string): Promise<void> {
  return writing(file, async () => {
    const existing = await stat(file).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
    });
    if (existing?.isDirectory()) throw new Error('it is a folder');
    await access(existing ? file : dirname(file), constants.W_OK);
  });
}

/** Node's own recursive `mkdir` never returns for a path under /proc. */
export async function makeFolder(folder: string): Promise<void> {
  const parent = dirname(folder);
  if (parent !== folder && !existsSync(parent)) await makeFolder(parent);
  if (!existsSync(folder)) await mkdir(folder);
}
