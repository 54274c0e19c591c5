import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = dirname(fileURLToPath(new URL('../package.json', import.meta.url)));

/**
 * Runs a dependency's program with no shell, so that it is the same on Windows. Its output goes to
 * standard error, which keeps standard output for results.
 */
export function runTool(dependency: string, program: string, args: string[]): void {
  const folder = join(ROOT, 'node_modules', dependency);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    bin: Record<string, string>;
  };
  const { status } = spawnSync(process.execPath, [join(folder, bin[program]), ...args], {
    cwd: ROOT,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed`);
}
