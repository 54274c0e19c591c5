import type { TerminalId } from '../terminals/puzzles.ts';
import type { Hasher } from '../timeline/hasher.ts';
import { withoutPresses } from './controls.ts';
import type { GameEvent } from './events.ts';
import { terminalInReach } from './facts.ts';
import { acceptTerminal, startRun, tick, type Course, type Run } from './run.ts';
import { ScriptError, type Step } from './script.ts';

/** Whether a body solves a terminal's puzzle. The rules are handed the judge. */
export type Accepts = (puzzle: TerminalId, body: string) => boolean;

/** A script being played, a tick at a time or all at once. */
export class Replay {
  /** A `reset` line replaces it. */
  run: Run;
  ticks = 0;
  readonly #moves: Iterator<readonly GameEvent[], undefined>;

  constructor(course: Course, steps: readonly Step[], hasher: Hasher, accepts: Accepts) {
    this.run = startRun(course, hasher);
    this.#moves = this.#play(steps, () => startRun(course, hasher), accepts);
  }

  /** Plays one tick or one answer and returns its events, or nothing once the script is over. */
  next(): readonly GameEvent[] | undefined {
    return this.#moves.next().value;
  }

  finish(): this {
    while (this.next());
    return this;
  }

  *#play(
    steps: readonly Step[],
    restart: () => Run,
    accepts: Accepts,
  ): Generator<readonly GameEvent[], undefined> {
    for (const step of steps) {
      switch (step.kind) {
        case 'hold': {
          const held = withoutPresses(step.controls);
          for (let count = 0; count < step.ticks; count++) {
            this.ticks++;
            yield tick(this.run, count === 0 ? step.controls : held);
          }
          break;
        }
        case 'reset':
          this.run = restart();
          break;
        case 'answer': {
          const terminal = terminalInReach(this.run.world);
          if (!terminal) throw new ScriptError(step.line, 'there is no terminal within reach');
          if (accepts(terminal.piece.puzzle, step.body)) yield acceptTerminal(this.run, terminal);
          break;
        }
      }
    }
    return undefined;
  }
}
