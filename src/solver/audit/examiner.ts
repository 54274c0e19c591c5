import type { Stage } from '../../stages/stage.ts';
import { answersOf, scriptOf, type Move } from '../moves.ts';
import { confirm, type Referee } from '../referee.ts';
import { Sandbox } from '../sandbox.ts';
import type { SearchOptions } from '../search.ts';
import { solve, type Solved } from '../solve.ts';
import type { Task } from '../task.ts';

/** What the checks of one audit share. It notes every clear that any of them comes across. */
export class Examiner {
  readonly stage: Stage;
  readonly referee: Referee;
  readonly sandbox: Sandbox;
  readonly clears = new Set<string>();

  constructor(stage: Stage, referee: Referee) {
    this.stage = stage;
    this.referee = referee;
    this.sandbox = new Sandbox(stage, referee.judge);
  }

  /** Plays moves from the start. If they clear the stage, gives the script as far as the clear. */
  clearWith(moves: readonly Move[]): string | undefined {
    this.sandbox.revert();
    const clear = this.sandbox.clearWith(moves);
    return clear && this.#noted(scriptOf(clear));
  }

  confirmed(script: string): string {
    return confirm(this.stage, script, this.referee);
  }

  *search(options: SearchOptions): Task<unknown, Solved> {
    const answers = answersOf(this.stage);
    const solved = yield* solve(this.stage, this.referee, { answers, ...options });
    if (solved.script !== undefined) this.#noted(solved.script);
    return solved;
  }

  #noted(script: string): string {
    this.clears.add(script);
    return script;
  }
}
