import type { TerminalId } from '../terminals/puzzles.ts';
import type { Hasher } from '../timeline/hasher.ts';
import type { Condition } from './conditions.ts';
import { NO_CONTROLS, withoutPresses } from './controls.ts';
import type { Course } from './course.ts';
import type { GameEvent } from './events.ts';
import { programInReach, terminalInReach } from './facts.ts';
import { acceptTerminal, installCode, Run, tick } from './run.ts';
import { ScriptError, type Step } from './script.ts';
import { signatureOf, type Signature } from './signature.ts';
import type { Table } from './tables.ts';

/** What the rules need to know of Rust. They are handed it, and never import it. */
export interface Judge {
  /** Whether a body solves a terminal's puzzle. */
  accepts: (puzzle: TerminalId, body: string) => boolean;
  /** Nothing, for a body that does not compile, or that fails on some row. */
  tabulate: (signature: Signature, body: string) => Table | undefined;
}

/** For a script that answers no function, and whose other answers, if any, are known to be right. */
export const TRUSTING: Judge = { accepts: () => true, tabulate: () => undefined };

/** A script being played, a tick at a time or all at once. */
export class Replay {
  /** A `reset` line replaces it. */
  run: Run;
  ticks = 0;
  /** The line that was played last. */
  step: Step | undefined = undefined;
  readonly #steps: readonly Step[];
  readonly #restart: (seed?: number) => Run;
  readonly #judge: Judge;
  #nextStep = 0;
  #ticksLeft = 0;
  readonly #held = { ...NO_CONTROLS };

  /** `asked` is any condition beyond the course's own that the run will be asked about. */
  constructor(
    course: Course,
    steps: readonly Step[],
    hasher: Hasher,
    judge: Judge,
    asked?: readonly Condition[],
  ) {
    this.#restart = (seed) => new Run(course, hasher, asked, seed);
    this.#steps = steps;
    this.#judge = judge;
    this.run = this.#restart();
  }

  /** Plays one tick or one answer and returns its events, or nothing once the script is over. */
  next(): readonly GameEvent[] | undefined {
    let controls = this.#held;
    while (this.#ticksLeft === 0) {
      if (this.#nextStep === this.#steps.length) return undefined;
      const step = this.#steps[this.#nextStep++];
      this.step = step;
      if (step.kind === 'hold') {
        controls = step.controls;
        withoutPresses(controls, this.#held);
        this.#ticksLeft = step.ticks;
      } else if (step.kind === 'reset') {
        this.run = this.#restart(step.seed);
      } else {
        const events = this.#answer(step.body, step.line);
        if (events) return events;
      }
    }
    this.#ticksLeft--;
    this.ticks++;
    return tick(this.run, controls, this.run.world.isWatched || this.#ticksLeft === 0);
  }

  /** Plays the rest, skipping the work that only a viewer needs. */
  finish(): this {
    // Set on every tick, since a `reset` line makes a new world.
    do this.run.world.isWatched = false;
    while (this.next());
    this.run.world.isWatched = true;
    this.run.world.rememberBefore();
    return this;
  }

  /** Nothing, if the terminal refuses it. */
  #answer(body: string, line: number): readonly GameEvent[] | undefined {
    const { run } = this;
    const program = programInReach(run.world);
    if (program) {
      const table = this.#judge.tabulate(signatureOf(program.terminal.spec), body);
      return table && installCode(run, program, { table, body });
    }
    const terminal = terminalInReach(run.world);
    if (!terminal) throw new ScriptError(line, 'fault.script.noTerminal');
    const isRight = this.#judge.accepts(terminal.spec.puzzle, body);
    return isRight ? acceptTerminal(run, terminal) : undefined;
  }
}
