import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, isBuilt } from './builder.ts';
import { drawIcon } from './icon.ts';
import { ROOT, runTool } from './tools.ts';

/** Builds, draws the icon, and runs electron-builder with `args`. */
export function packageApp(args: string[]): void {
  if (!isBuilt()) build();
  const resources = join(ROOT, 'dist', 'resources');
  mkdirSync(resources, { recursive: true });
  writeFileSync(join(resources, 'icon.png'), drawIcon(1024));
  runTool('electron-builder', 'electron-builder', ['--publish', 'never', ...args]);
}
