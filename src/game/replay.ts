import type { TerminalId } from '../terminals/puzzles.ts';
import type { Hasher } from '../timeline/hasher.ts';
import type { Condition } from './conditions.ts';
import { NO_CONTROLS, withoutPresses } from './controls.ts';
import type { Course } from './course.ts';
import type { GameEvent } from './events.ts';
import { terminalInReach } from './facts.ts';
import { acceptTerminal, Run, tick } from './run.ts';
import { ScriptError, type Step } from './script.ts';

/** Whether a body solves a terminal's puzzle. The rules are handed the judge. */
export type Accepts = (puzzle: TerminalId, body: string) => boolean;

/** A script being played, a tick at a time or all at once. */
export class Replay {
  /** A `reset` line replaces it. */
  run: Run;
  ticks = 0;
  /** The line that was played last. */
  step: Step | undefined = undefined;
  readonly #steps: readonly Step[];
  readonly #restart: () => Run;
  readonly #accepts: Accepts;
  #nextStep = 0;
  #ticksLeft = 0;
  readonly #held = { ...NO_CONTROLS };

  /** `asked` is any condition beyond the course's own that the run will be asked about. */
  constructor(
    course: Course,
    steps: readonly Step[],
    hasher: Hasher,
    accepts: Accepts,
    asked?: readonly Condition[],
  ) {
    this.#restart = () => new Run(course, hasher, asked);
    this.#steps = steps;
    this.#accepts = accepts;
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
        this.run = this.#restart();
      } else {
        const terminal = terminalInReach(this.run.world);
        if (!terminal) throw new ScriptError(step.line, 'there is no terminal within reach');
        const isRight = this.#accepts(terminal.spec.puzzle, step.body);
        if (isRight) return acceptTerminal(this.run, terminal);
      }
    }
    this.#ticksLeft--;
    this.ticks++;
    return tick(this.run, controls);
  }

  /** Plays the rest with nobody watching. */
  finish(): this {
    do this.run.world.isWatched = false;
    while (this.next());
    this.run.world.isWatched = true;
    this.run.world.rememberBefore();
    return this;
  }
}
