import { CONTROL_NAMES, withoutPresses, type Controls } from './controls.ts';
import { formatControls, SCRIPT_LIMITS } from './script.ts';

/** Writes down a run as it is played: the reverse of `parseScript`. */
export class ScriptWriter {
  readonly #lines: string[];
  /** The line that is still growing: its controls, those that would lengthen it, and its ticks. */
  #open: { names: string; held: Controls; ticks: number } | undefined;
  #ticks = 0;
  #answers = 0;

  constructor(seed = 0) {
    this.#lines = seed === 0 ? [] : [`seed ${seed}\n`];
  }

  tick(controls: Controls): void {
    if (++this.#ticks > SCRIPT_LIMITS.ticks) return;
    if (this.#open && isSame(this.#open.held, controls)) {
      this.#open.ticks++;
      return;
    }
    this.#lines.push(this.#openLine());
    this.#open = { names: formatControls(controls), held: withoutPresses(controls), ticks: 1 };
  }

  /** `body` has no line break. */
  answer(body: string): void {
    if (++this.#answers > SCRIPT_LIMITS.answers) return;
    this.#lines.push(this.#openLine(), `answer ${body}\n`);
    this.#open = undefined;
  }

  /** Nothing, once the run has outgrown what a script may hold. */
  text(): string | undefined {
    const fits = this.#ticks <= SCRIPT_LIMITS.ticks && this.#answers <= SCRIPT_LIMITS.answers;
    return fits ? this.#lines.join('') + this.#openLine() : undefined;
  }

  #openLine(): string {
    return this.#open ? `${this.#open.names} ${this.#open.ticks}\n` : '';
  }
}

function isSame(a: Controls, b: Controls): boolean {
  for (const name of CONTROL_NAMES) if (a[name] !== b[name]) return false;
  return true;
}
