import { constants } from 'node:os';
import type { Context } from './context.ts';

/** Turns Ctrl+C and the like into an abort signal, so that the work can close what it has opened. */
export async function untilInterrupted(
  context: Context,
  work: (interrupt: AbortSignal) => Promise<number>,
): Promise<number> {
  const names = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  const controller = new AbortController();
  const interrupt = (name: NodeJS.Signals): void => controller.abort(name);
  for (const name of names) process.on(name, interrupt);
  try {
    return await work(controller.signal);
  } catch (error) {
    if (!controller.signal.aborted) throw error;
    const name = controller.signal.reason as NodeJS.Signals;
    context.warn(`stopped by ${name}`);
    return 128 + constants.signals[name];
  } finally {
    for (const name of names) process.off(name, interrupt);
  }
}
