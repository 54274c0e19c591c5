import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { onTestFinished } from 'vitest';
import type { Context } from '../../src/cli/context.ts';
import { main } from '../../src/cli/main.ts';

/** A folder with an awkward name, holding `files`, that lasts for one test. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'unrun 試験 '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: 0o755 });
  }
  return folder;
}

/** Starts the command in this process. Its lines gather in `out` and `err` as it runs. */
export function begin(args: string[], overrides: Partial<Context> = {}) {
  const out: string[] = [];
  const err: string[] = [];
  const root = overrides.root ?? scratch();
  const status = main(args, {
    root,
    ...piped(''),
    print: (line) => out.push(line),
    warn: (line) => err.push(line),
    ...overrides,
    // What the command stores stays in the test's own folder.
    env: { HOME: root, ...overrides.env },
  });
  return { status, out, err };
}

export async function unrun(args: string[], overrides: Partial<Context> = {}) {
  const { status, out, err } = begin(args, overrides);
  return { status: await status, out, err };
}

export function piped(input: string | Uint8Array) {
  return { stdin: () => Readable.from([Buffer.from(input)]) };
}
