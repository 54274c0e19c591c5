import { fstatSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { causeOf } from '../launch/cause.ts';

/** The command's surroundings, so that a test can stand in for them. */
export interface Context {
  /** The folder that holds package.json and dist. */
  root: string;
  env: NodeJS.ProcessEnv;
  stdin: () => AsyncIterable<Uint8Array>;
  /** Writes a line of the result. */
  print: (line: string) => void;
  /** Writes a line about the run, on standard error. */
  warn: (line: string) => void;
  /** Only on a terminal: rewrites one line there. An empty one clears it. */
  showProgress?: (line: string) => void;
  /** Called before the page or the shell is needed. `npm start` builds them here. */
  prepareBuild?: () => void;
}

/** A mistake in use: exit status 2, where any other failure is 1. */
export class UsageError extends Error {
  /** One, except for a faulty stage, which has a line for each fault. */
  readonly lines: readonly string[];

  constructor(mistake: string | readonly string[]) {
    const lines = [mistake].flat();
    super(lines[0]);
    this.lines = lines;
  }
}

export function warnOfMistake({ lines }: UsageError, context: Context): void {
  // A mistake may quote a name with a line break in it, and still gets one line.
  for (const line of lines) context.warn(line.replace(/\p{Cc}/gu, '\uFFFD'));
}

export function processContext(): Context {
  const warn = (line: string): void => void process.stderr.write(`unrun: ${line}\n`);
  // With standard error gone there is nowhere to say so, and the status still tells the outcome.
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has had enough, such as `head`, is no failure.
    if (error.code === 'EPIPE') return;
    warn(`cannot write standard output: ${causeOf(error)}`);
    process.exit(1);
  });
  return {
    // The same two levels up from src/cli and from dist/cli.
    root: fileURLToPath(new URL('../..', import.meta.url)),
    env: process.env,
    stdin: () => {
      // Node presents a folder as an empty stream.
      if (fstatSync(0).isDirectory()) throw new Error('it is a folder');
      return process.stdin;
    },
    print: (line) => process.stdout.write(`${line}\n`),
    warn,
    showProgress: process.stderr.isTTY ? rewriteLine : undefined,
  };
}

function rewriteLine(line: string): void {
  const { stderr } = process;
  stderr.cursorTo(0);
  // One that wrapped could not be rewritten.
  stderr.write(line.slice(0, (stderr.columns || 80) - 1));
  stderr.clearLine(1);
}
