import { fileURLToPath } from 'node:url';

/** The command's surroundings, so that a test can stand in for them. */
export interface Context {
  /** The folder that holds package.json and dist. */
  root: string;
  env: NodeJS.ProcessEnv;
  stdin: () => Promise<Uint8Array>;
  /** Writes a line of the result. */
  print: (line: string) => void;
  /** Writes a line about the run, on standard error. */
  warn: (line: string) => void;
  /** Called before the page or the shell is needed. `npm start` builds them here. */
  prepareBuild?: () => void;
}

/** A mistake in use: exit status 2, where any other failure is 1. */
export class UsageError extends Error {}

export function processContext(): Context {
  // A reader that has had enough, such as `head`, is no failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  return {
    // The same two levels up from src/cli and from dist/cli.
    root: fileURLToPath(new URL('../..', import.meta.url)),
    env: process.env,
    stdin: async () => Buffer.concat(await process.stdin.toArray()),
    print: (line) => process.stdout.write(`${line}\n`),
    warn: (line) => process.stderr.write(`unrun: ${line}\n`),
  };
}
