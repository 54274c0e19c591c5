import type { ChildProcess } from 'node:child_process';
import { causeOf } from '../launch/cause.ts';

const GRACE_MS = 5000;
const LOG_LIMIT = 8192;

export interface Ending {
  /** Null when a signal ended the process, or it never started. */
  status: number | null;
  /** How it ended, with the most useful line of its standard error. */
  cause: string;
}

/**
 * Waits for a child whose standard error is piped. Once `stop` is raised the child is asked to
 * leave, and killed if it will not.
 */
export function waitForExit(
  child: ChildProcess,
  stop: AbortSignal,
  askToLeave: () => void = () => child.kill(),
): Promise<Ending> {
  let log = '';
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    log = (log + text).slice(-LOG_LIMIT);
  });

  let killer: NodeJS.Timeout | undefined;
  const dismiss = (): void => {
    askToLeave();
    killer = setTimeout(() => child.kill('SIGKILL'), GRACE_MS);
  };
  if (stop.aborted) dismiss();
  else stop.addEventListener('abort', dismiss);

  // A helper that outlives the child keeps its pipes open, and 'close' would wait for it.
  child.once('exit', () => {
    setTimeout(() => child.stdio.forEach((stream) => stream?.destroy()), 500).unref();
  });

  return new Promise<Ending>((resolve) => {
    child.on('error', (error) => resolve({ status: null, cause: causeOf(error) }));
    child.once('close', (status, signal) => {
      const how = signal ?? `exit status ${status}`;
      const complaint = complaintIn(log);
      resolve({ status, cause: complaint ? `${how}: ${complaint}` : how });
    });
  }).finally(() => {
    clearTimeout(killer);
    stop.removeEventListener('abort', dismiss);
  });
}

/** Picks one line out of a stack trace or Chromium's log, which is mostly harmless noise. */
export function complaintIn(log: string): string | undefined {
  const lines = log.split('\n').filter((line) => line.trim() !== '' && !/dbus/i.test(line));
  const telling = lines.find((line) => /FATAL|^\w*Error\b|Missing X server/.test(line));
  return (telling ?? lines.at(-1))?.replace(/^.*?\[\d.*?\] /, '').trim();
}

/** Node 20 can collect an `AbortSignal.timeout` that only `AbortSignal.any` refers to. */
export function withTimeLimit(interrupt: AbortSignal, ms: number): AbortSignal {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), ms).unref();
  return AbortSignal.any([interrupt, limit.signal]);
}
