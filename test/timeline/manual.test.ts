import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';

const SOURCE = fileURLToPath(new URL('../../src/timeline/index.ts', import.meta.url));

test('the example in docs/timeline.md prints what the page says that it prints', async () => {
  const page = await readFile(new URL('../../docs/timeline.md', import.meta.url), 'utf8');
  const block = (language: string) => page.split(`\`\`\`${language}\n`)[1].split('```')[0];

  const folder = await mkdtemp(join(tmpdir(), 'unrun-example-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const example = join(folder, 'example.js');
  // The package's own name leads to the build, which the tests must not need.
  await writeFile(example, block('js').replace("'unrun-game/timeline'", JSON.stringify(SOURCE)));

  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await import(example);
  expect(log.mock.calls.map(([line]) => `${line}\n`).join('')).toBe(block('text'));
});
