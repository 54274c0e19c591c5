import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Browser } from 'playwright-core';
import { causeOf } from '../launch/cause.ts';
import { runJob, TIME_LIMIT_MS, WINDOW_SIZE, type Job } from '../launch/job.ts';
import { pageQuery } from '../launch/options.ts';
import { BROWSER_SWITCHES } from './app-window.ts';
import { complaintIn } from './child.ts';
import type { Context } from './context.ts';
import { findBrowser, hasDisplay, isRoot } from './machine.ts';

/** Carries out a capture or a visual test in a browser, and gives the line to print. */
export async function runJobInBrowser(
  job: Job,
  address: string,
  context: Context,
  interrupt: AbortSignal,
): Promise<string> {
  const program = findBrowser(context.env);
  let headless = !hasDisplay(context.env);
  const browser = await launch(program, headless).catch((error: unknown) => {
    if (headless || interrupt.aborted) throw error;
    // DISPLAY may name a screen that is not there.
    context.warn(`${causeOf(error)}; trying it headless`);
    headless = true;
    return launch(program, headless);
  });
  try {
    const page = await browser.newPage({ viewport: WINDOW_SIZE });
    page.setDefaultTimeout(0);
    return await runJob(job, {
      name: `${basename(program)} ${browser.version()}${headless ? ' (headless)' : ''}`,
      load(fail) {
        interrupt.throwIfAborted();
        interrupt.addEventListener('abort', () => fail(causeOf(interrupt.reason)));
        page.on('crash', () => fail('the page crashed'));
        page.on('close', () => fail('the window was closed before the work was done'));
        page.on('pageerror', (error) => fail(`the page threw: ${error.message}`));
        return page.goto(address + pageQuery(job));
      },
      evaluate: (expression) => page.evaluate(expression),
      screenshot: () => page.screenshot(),
      save: writeFile,
    });
  } finally {
    await browser.close();
  }
}

async function launch(program: string, headless: boolean): Promise<Browser> {
  // Loaded late: it takes longer than most commands do.
  const { chromium } = await import('playwright-core');
  try {
    return await chromium.launch({
      executablePath: program,
      headless,
      // Even headless, Chromium has no WebGL while DISPLAY names a screen that is not there.
      env: headless ? { ...process.env, DISPLAY: undefined } : process.env,
      args: BROWSER_SWITCHES,
      chromiumSandbox: !isRoot(),
      timeout: TIME_LIMIT_MS / 2,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  } catch (error) {
    // Playwright's message quotes the browser's standard error, a line at a time.
    const quoted = stripVTControlCharacters(String(error)).match(/(?<=\]\[err\] ).*/g) ?? [];
    const cause =
      complaintIn(quoted.join('\n')) ?? causeOf(error).replace('browserType.launch: ', '');
    throw new Error(`the browser ${program} did not start (${cause})`, { cause: error });
  }
}
