import { chromium, type Browser, type Page } from 'playwright-core';
import { BROWSER_SWITCHES } from '../../../src/cli/app-window.ts';
import { findBrowser } from '../../../src/cli/machine.ts';
import { exposeGame } from '../../e2e/page-probes.ts';

export const VIEWPORT = { width: 1280, height: 720 };

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: findBrowser(process.env),
    args: [
      ...BROWSER_SWITCHES,
      // Otherwise every frame that is quick enough would take a sixtieth of a second.
      '--disable-frame-rate-limit',
      '--disable-gpu-vsync',
      // Every load compiles its shaders, as a first visit does.
      '--disable-gpu-program-cache',
      '--autoplay-policy=no-user-gesture-required',
    ],
  });
}

/** Loads a page in a context of its own, with nothing cached, and waits for its first frame. */
export async function openPage(browser: Browser, address: string) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  page.on('pageerror', (error) => {
    throw error;
  });
  await page.goto(address);
  const firstFrame = await page.evaluate(() => window.meter.firstFrame);
  return { page, firstFrame };
}

/** The game, once its music has been synthesized and is playing. */
export async function openGame(browser: Browser, address: string): Promise<Page> {
  const { page } = await openPage(browser, address);
  await page.evaluate(exposeGame);
  await page.evaluate(() => void window.driver.open('1'));
  while (!(await page.evaluate(() => window.driver.hasMusic()))) await page.waitForTimeout(200);
  await waitForDub(page);
  return page;
}

/** A change of world has a worker render its dub, which would take a core from what is measured. */
export async function waitForDub(page: Page) {
  do await page.waitForTimeout(200);
  while (page.workers().length > 0);
}

export function rendererOf(page: Page): Promise<string> {
  return page.evaluate(() => {
    const gl = document.createElement('canvas').getContext('webgl2')!;
    return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')!.UNMASKED_RENDERER_WEBGL);
  });
}
