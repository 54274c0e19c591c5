import { presentTest, type PresentCondition } from '../game/conditions.ts';
import type { Test } from '../game/logic.ts';
import type { Course } from '../game/course.ts';
import { programInReach, terminalInReach } from '../game/facts.ts';
import type { Program } from '../game/program.ts';
import type { Judge } from '../game/replay.ts';
import {
  fixedLength,
  loadFixed,
  loadRecorded,
  recordedLength,
  saveFixed,
  saveRecorded,
} from '../game/save.ts';
import { signatureOf } from '../game/signature.ts';
import { accept, Attempt, install, step } from '../game/step.ts';
import type { Code } from '../game/tables.ts';
import { World } from '../game/world.ts';
import { CONTROLS, joined, PRESSES, REWIND, type Move } from './moves.ts';
import { FrameTree } from './tree.ts';

/** What a clear must do without. */
export interface Bans {
  /** Never presses rewind. */
  forward?: boolean;
  /** Never lets this hold. */
  avoid?: PresentCondition;
}

/** A moment of play with its past, to come back to. */
export interface Snapshot {
  /** Where the two layers lie in the tree's numbers. */
  readonly layers: number;
  readonly newest: number;
  readonly frames: number;
}

export type Status = 'playing' | 'cleared' | 'banned';

/** The game's own rules over a tree of frames, so that any moment can be kept and played again. */
export class Sandbox {
  readonly world: World;
  readonly tree: FrameTree;
  readonly attempt: Attempt<FrameTree>;
  readonly bans: Bans;
  readonly start: Snapshot;
  /** How many have been played, over every branch. */
  ticks = 0;
  readonly #judge: Judge;
  readonly #isAvoided: Test | undefined;
  readonly #verdicts = new Map<string, boolean>();
  readonly #codes = new Map<string, Code | undefined>();

  constructor(course: Course, judge: Judge, bans: Bans = {}) {
    this.world = new World(course);
    this.tree = new FrameTree(this.world, course.historyFrames);
    this.attempt = new Attempt(this.world, this.tree);
    this.bans = bans;
    this.#judge = judge;
    this.#isAvoided = bans.avoid === undefined ? undefined : presentTest(bans.avoid, this.world);
    this.start = this.save();
  }

  /** Dead or stuck: nothing but a rewind has any effect. */
  get isHeld(): boolean {
    return this.attempt.hold === 'dead' || this.attempt.hold === 'stuck';
  }

  save(): Snapshot {
    const { world, tree } = this;
    const layers = tree.keep(recordedLength(world) + fixedLength(world));
    saveRecorded(world, tree.numbers, layers);
    saveFixed(world, tree.numbers, layers + recordedLength(world));
    return { layers, newest: tree.newest, frames: tree.frames };
  }

  load({ layers, newest, frames }: Snapshot): void {
    const { world, tree, attempt } = this;
    tree.resume(newest, frames);
    loadRecorded(world, tree.numbers, layers);
    loadFixed(world, tree.numbers, layers + recordedLength(world));
    attempt.pinning.release();
    attempt.hold = world.player.dead ? 'dead' : undefined;
  }

  /** Goes back to the start, and frees every other snapshot. */
  revert(): void {
    this.tree.release(this.start.layers + recordedLength(this.world) + fixedLength(this.world));
    this.load(this.start);
  }

  tick(keys: number): Status {
    if (keys & REWIND && this.bans.forward) return 'banned';
    this.ticks++;
    step(this.attempt, CONTROLS[keys]);
    return this.#status();
  }

  /** Whether a terminal within reach would take this answer, and does not have it already. */
  wants(answer: string): boolean {
    const program = programInReach(this.world);
    if (program) {
      const code = this.#codeOf(program, answer);
      // The same code again starts the clocks again.
      return code !== undefined && (code !== program.code || program.args.length > 0);
    }
    const terminal = terminalInReach(this.world);
    if (!terminal || terminal.state.accepted) return false;
    const question = `${terminal.spec.puzzle} ${answer}`;
    const verdict =
      this.#verdicts.get(question) ?? this.#judge.accepts(terminal.spec.puzzle, answer);
    this.#verdicts.set(question, verdict);
    return verdict;
  }

  answer(body: string): Status {
    const program = programInReach(this.world);
    if (program) {
      const code = this.#codeOf(program, body);
      if (code) install(this.attempt, program, code);
      return this.#status();
    }
    const terminal = terminalInReach(this.world);
    if (!terminal) return 'banned';
    if (this.wants(body)) accept(this.attempt, terminal);
    return this.#status();
  }

  /** Plays on from the present. If that clears the stage, gives the moves as far as the clear. */
  clearWith(moves: readonly Move[]): Move[] | undefined {
    for (const [index, move] of moves.entries()) {
      const before = this.ticks;
      const status = this.play(move);
      if (status === 'banned') return undefined;
      if (status === 'playing') continue;
      return joined([...moves.slice(0, index), { ...move, ticks: this.ticks - before }]);
    }
    return undefined;
  }

  play({ keys, ticks, answer }: Move): Status {
    let status = answer === undefined ? 'playing' : this.answer(answer);
    for (let played = 0; played < ticks && status === 'playing'; played++) {
      status = this.tick(played === 0 ? keys : keys & ~PRESSES);
    }
    return status;
  }

  #codeOf({ terminal: { spec } }: Program, body: string): Code | undefined {
    const question = `${spec.name} ${body}`;
    if (!this.#codes.has(question)) {
      const table = this.#judge.tabulate(signatureOf(spec), body);
      this.#codes.set(question, table && { table, body });
    }
    return this.#codes.get(question);
  }

  #status(): Status {
    if (this.#isAvoided?.()) return 'banned';
    return this.world.state.cleared ? 'cleared' : 'playing';
  }
}
