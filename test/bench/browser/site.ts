import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { build, type Plugin } from 'vite';
import { startServer } from '../../../src/cli/server.ts';

const PAGES = path.join(import.meta.dirname, 'pages');
export const PROJECT = path.join(import.meta.dirname, '../../..');

export interface Site {
  game: string;
  /** The game with no driver, whose imports would slow its start. */
  shipped: string;
  bare: string;
  close(): Promise<void>;
}

/** Builds the game's page and the bare one with the same settings, and serves them alike. */
export async function openSite(): Promise<Site> {
  const folder = await mkdtemp(path.join(tmpdir(), 'unrun-bench-'));
  await buildPage(PROJECT, path.join(folder, 'game'), 'src/main.tsx', ['meter.ts', 'driver.ts']);
  await buildPage(PROJECT, path.join(folder, 'shipped'), 'src/main.tsx', ['meter.ts']);
  await buildPage(PAGES, path.join(folder, 'bare'), 'bare.tsx', ['meter.ts']);
  const server = await startServer(folder, 0);
  return {
    game: `${server.address}game/index.html`,
    shipped: `${server.address}shipped/index.html`,
    bare: `${server.address}bare/index.html`,
    async close() {
      server.close();
      await rm(folder, { recursive: true });
    },
  };
}

/** `additions` go into the bundle ahead of the page's own entry. */
export async function buildPage(root: string, outDir: string, entry: string, additions: string[]) {
  const imports = additions.map((name) => `import ${JSON.stringify(path.resolve(PAGES, name))};`);
  const addImports: Plugin = {
    name: 'add-imports',
    transform: (code, id) => (id.endsWith(`/${entry}`) ? imports.join('') + code : undefined),
  };
  await build({
    configFile: path.join(PROJECT, 'vite.config.ts'),
    root,
    plugins: [addImports],
    build: { outDir, emptyOutDir: true },
    logLevel: 'error',
  });
}
