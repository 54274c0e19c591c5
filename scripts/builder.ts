import {
  chmodSync,
  existsSync,
  readdirSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { completeNotices } from './notices.ts';
import { stageJsonSchema } from './stage-schema.ts';
import { ROOT, runTool } from './tools.ts';

const DIST = join(ROOT, 'dist');
/** Written last, so that a build cut short is never taken for a whole one. */
const STAMP = join(DIST, '.built');
const SOURCE_FOLDERS = ['src', 'components', 'electron'];
const SOURCE_FILES = ['index.html', 'package-lock.json', 'vite.config.ts', 'vite.node.config.ts'];

export function build(): void {
  const startedAt = new Date();
  rmSync(DIST, { recursive: true, force: true });
  runTool('vite', 'vite', ['build', '--logLevel=warn']);
  runTool('vite', 'vite', ['build', '--logLevel=warn', '--config=vite.node.config.ts']);
  runTool('typescript', 'tsc', ['--project', 'tsconfig.timeline.json']);
  for (const bundle of ['page', 'cli']) completeNotices(join(DIST, bundle));
  writeFileSync(join(DIST, 'stage.schema.json'), JSON.stringify(stageJsonSchema(), null, 2));
  chmodSync(join(DIST, 'cli', 'unrun.js'), 0o755);
  writeFileSync(STAMP, '');
  // A file saved during the build counts as newer than it.
  utimesSync(STAMP, startedAt, startedAt);
}

/** A folder's own time changes when a file in it is deleted or renamed, so folders count too. */
export function isBuilt(): boolean {
  if (!existsSync(STAMP)) return false;
  const builtAt = statSync(STAMP).mtimeMs;
  const nested = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
      join(folder, name),
    ),
  );
  return [...SOURCE_FILES, ...SOURCE_FOLDERS, ...nested].every(
    (name) => (statSync(join(ROOT, name), { throwIfNoEntry: false })?.mtimeMs ?? 0) <= builtAt,
  );
}
