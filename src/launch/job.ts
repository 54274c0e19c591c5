import { causeOf } from './cause.ts';
import { stageName, type PageRequest } from './options.ts';
import { checkOrientation } from './orientation.ts';
import { READ_REPORT, type PageReport } from './report.ts';

export const WINDOW_SIZE = { width: 1280, height: 720 } as const;

export const TIME_LIMIT_MS = 60_000;
const POLL_MS = 50;
const SCREENSHOT_TRIES = 20;
/** The HUD fades in, and a fast machine would catch it half way. */
const AWAIT_ANIMATIONS = `Promise.allSettled(
  document.getAnimations()
    .filter((animation) => animation.effect.getComputedTiming().endTime < 2000)
    .map((animation) => animation.finished),
).then(() => null)`;

/** Why a window is opened. */
export interface Job extends PageRequest {
  capturePath?: string;
}

export function makeJob(
  visualTest: boolean,
  { stage, watch, workshop }: Omit<PageRequest, 'mode'>,
  env: Readonly<Record<string, string | undefined>>,
): Job {
  const capturePath = env.UNRUN_CAPTURE_PATH || undefined;
  const mode = visualTest ? 'visual-test' : capturePath ? 'capture' : 'play';
  return { mode, stage, watch, workshop, capturePath };
}

/** For a second copy of the game, which cannot open. */
export function closingAdvice({ stage }: Job): string {
  return stage === undefined ? '' : `; close it to open stage ${stageName(stage)}`;
}

/** A window that nobody is at: Electron's or a browser's. */
export interface Host {
  name: string;
  /** Opens the page. From then on, `fail` hears of anything that has doomed it. */
  load(fail: (cause: string) => void): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  /** A PNG; empty, or a rejection, when the window has no frame to give yet. */
  screenshot(): Promise<Uint8Array>;
  save(path: string, png: Uint8Array): Promise<void>;
}

/** Carries out a capture or a visual test, and gives the line to print or throws it. */
export async function runJob(job: Job, host: Host): Promise<string> {
  const task = job.mode === 'visual-test' ? 'visual test' : 'capture';
  const stop = new AbortController();
  const fail = (cause: string): void => stop.abort(new Error(cause));
  const timer = setTimeout(fail, TIME_LIMIT_MS, `timed out after ${TIME_LIMIT_MS / 1000} s`);
  const stopped = new Promise<never>((_, reject) => {
    stop.signal.addEventListener('abort', () => reject(stop.signal.reason));
  });
  try {
    const work = host.load(fail).then(() => perform(job, host, stop.signal));
    return `${task} in ${host.name}: ${await Promise.race([work, stopped])}`;
  } catch (error) {
    throw new Error(`${task} failed in ${host.name}: ${causeOf(error)}`, { cause: error });
  } finally {
    clearTimeout(timer);
  }
}

async function perform(job: Job, host: Host, signal: AbortSignal): Promise<string> {
  const report = await awaitReport(host, signal);
  if (report.status === 'failed') throw new Error(report.cause);

  const results: string[] = [];
  if (job.capturePath !== undefined) {
    await host.evaluate(AWAIT_ANIMATIONS);
    const png = await screenshot(host, signal);
    await host.save(job.capturePath, png).catch((error: unknown) => {
      throw new Error(`cannot write ${job.capturePath}: ${causeOf(error)}`);
    });
    results.push(`wrote ${job.capturePath}`);
  }
  if (job.mode === 'visual-test') {
    if (report.status !== 'probed') throw new Error('the page read back no pixels');
    const faults = checkOrientation(report.corners);
    if (faults.length > 0) throw new Error(faults.join('; '));
    results.push('passed, all four corners are right');
  }
  return results.join('; ');
}

async function awaitReport(host: Host, signal: AbortSignal): Promise<PageReport> {
  for (;;) {
    const report = (await host.evaluate(READ_REPORT)) as PageReport | null;
    if (report !== null) return report;
    await pause(signal);
  }
}

async function screenshot(host: Host, signal: AbortSignal): Promise<Uint8Array> {
  let cause = 'it came back empty';
  for (let tries = 0; tries < SCREENSHOT_TRIES; tries++) {
    try {
      const png = await host.screenshot();
      if (png.length > 0) return png;
    } catch (error) {
      cause = causeOf(error);
    }
    await pause(signal);
  }
  throw new Error(`no picture of the window: ${cause}`);
}

async function pause(signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  signal.throwIfAborted();
}
