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
import { findBrowsers, hasDisplay, isRoot } from './machine.ts';

/** Carries out a capture or a visual test in a browser, and gives the line to print. */
export async function runJobInBrowser(
  job: Job,
  address: string,
  context: Context,
  interrupt: AbortSignal,
): Promise<string> {
  const { browser, name } = await launchFirst(context, interrupt);
  try {
    const page = await browser.newPage({ viewport: WINDOW_SIZE });
    page.setDefaultTimeout(0);
    return await runJob(job, {
      name,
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

/** Tries each browser with a window and then without, since DISPLAY may name no real screen. */
async function launchFirst(
  { env, warn }: Context,
  interrupt: AbortSignal,
): Promise<{ browser: Browser; name: string }> {
  // A result from another browser would say nothing of the one that was asked for.
  const programs = findBrowsers(env).slice(0, env.UNRUN_BROWSER ? 1 : undefined);
  const attempts = programs.flatMap((program) =>
    (hasDisplay(env) ? [false, true] : [true]).map((headless) => ({ program, headless })),
  );
  for (let index = 0; ; index++) {
    const { program, headless } = attempts[index];
    try {
      const browser = await launch(program, headless);
      const name = `${basename(program)} ${browser.version()}${headless ? ' (headless)' : ''}`;
      return { browser, name };
    } catch (error) {
      if (index === attempts.length - 1 || interrupt.aborted) throw error;
      warn(`${causeOf(error)}; trying ${headless ? 'the next browser' : 'it headless'}`);
    }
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
