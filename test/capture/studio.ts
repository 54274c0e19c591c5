import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium, type BrowserContextOptions, type Page } from 'playwright-core';
import { BROWSER_SWITCHES } from '../../src/cli/app-window.ts';
import { findBrowser } from '../../src/cli/machine.ts';
import { startServer } from '../../src/cli/server.ts';
import { buildPage, PROJECT } from '../bench/browser/site.ts';

/** Builds the game with `driver.ts` in it, and lends `work` its page. */
export async function inStudio(window: BrowserContextOptions, work: (page: Page) => Promise<void>) {
  const site = await mkdtemp(path.join(tmpdir(), 'unrun-capture-'));
  await buildPage(PROJECT, site, 'src/main.tsx', [path.join(import.meta.dirname, 'driver.ts')]);
  const server = await startServer(site, 0);
  const browser = await chromium.launch({
    executablePath: findBrowser(process.env),
    args: BROWSER_SWITCHES,
  });
  try {
    const page = await browser.newPage(window);
    page.on('pageerror', (error) => console.error(error));
    page.on('console', (line) => line.type() === 'error' && console.error(line.text()));
    await page.goto(server.address);
    await page.waitForSelector('canvas[data-engine]');
    await work(page);
  } finally {
    await browser.close();
    server.close();
    await rm(site, { recursive: true });
  }
}
