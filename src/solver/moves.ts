// Scripts as the solver holds them: a move for each line, with its controls as bits.
import { controlsByBits, type Controls } from '../game/controls.ts';
import { formatControls, parseScript } from '../game/script.ts';
import { FAST_REWIND } from '../game/step.ts';
import type { Stage } from '../stages/stage.ts';

const NAMES = ['left', 'right', 'jump', 'rewind', 'fast', 'use', 'down'] as const;

export const WAIT = 0;
export const [LEFT, RIGHT, JUMP, REWIND, FAST, USE, DOWN] = NAMES.map((_, bit) => 1 << bit);
/** These act on a move's first tick only. */
export const PRESSES = JUMP | USE | DOWN;

/** Indexed by a move's `keys`. */
export const CONTROLS = controlsByBits(NAMES);

export interface Move {
  readonly keys: number;
  readonly ticks: number;
  /** Given to the terminal within reach. Such a move has no keys and takes no tick. */
  readonly answer?: string;
}

/** A move, and those that led to it. Routes share their beginnings. */
export interface Route extends Move {
  readonly before: Route | undefined;
  /** How many lines it would take as a script. */
  readonly lines: number;
}

export function extended(
  before: Route | undefined,
  keys: number,
  ticks: number,
  answer?: string,
): Route {
  const lines =
    (before?.lines ?? 0) + (before && answer === undefined && goesOn(before, keys) ? 0 : 1);
  return { keys, ticks, answer, before, lines };
}

export function movesTo(last: Route | undefined): Move[] {
  const moves: Move[] = [];
  for (let route = last; route; route = route.before) {
    moves.push({ keys: route.keys, ticks: route.ticks, answer: route.answer });
  }
  return joined(moves.reverse());
}

/** Whatever comes before a `reset` has no effect, and is left out. */
export function movesOf(script: string): Move[] {
  let moves: Move[] = [];
  for (const step of parseScript(script)) {
    if (step.kind === 'reset') moves = [];
    else if (step.kind === 'answer') moves.push({ keys: WAIT, ticks: 0, answer: step.body });
    else moves.push({ keys: keysOf(step.controls), ticks: step.ticks });
  }
  return moves;
}

/** The bodies that a stage lists: those of its scripts, and its terminals' snippets and starters. */
export function answersOf({ solution, traps, pieces }: Stage): string[] {
  const played = [solution ?? '', ...traps.map(({ script }) => script)].flatMap(movesOf);
  const offered = pieces.flatMap((spec) =>
    spec.kind === 'function' ? [...(spec.snippets ?? []), spec.starter] : [],
  );
  const onOneLine = (body: string): string => body.replace(/\s*(\/\/.*)?(\n\s*|$)/g, ' ').trim();
  return [...new Set([...played.flatMap(({ answer }) => answer ?? []), ...offered.map(onOneLine)])];
}

export function scriptOf(moves: readonly Move[]): string {
  return moves.map((move) => `${lineOf(move)}\n`).join('');
}

export function lineOf({ keys, ticks, answer }: Move): string {
  if (answer !== undefined) return `answer ${answer}`;
  return `${formatControls(CONTROLS[keys])} ${ticks}`;
}

/** The same play in the fewest lines. */
export function joined(moves: readonly Move[]): Move[] {
  const lines: Move[] = [];
  for (const move of moves) {
    const last = lines.at(-1);
    if (move.answer !== undefined) lines.push(move);
    else if (move.ticks <= 0) continue;
    else if (last && goesOn(last, move.keys)) {
      lines[lines.length - 1] = { keys: last.keys, ticks: last.ticks + move.ticks };
    } else lines.push(move);
  }
  return lines;
}

/** Frames that one tick of a rewind with these keys goes back by. */
export function rewindSpeedOf(keys: number): number {
  return keys & FAST ? FAST_REWIND : 1;
}

export function ticksIn(moves: readonly Move[]): number {
  return moves.reduce((sum, { ticks }) => sum + ticks, 0);
}

/** Whether these keys are what a move holds once its presses are over. */
function goesOn(move: Move, keys: number): boolean {
  return move.answer === undefined && (move.keys & ~PRESSES) === keys;
}

function keysOf(controls: Controls): number {
  return NAMES.reduce((keys, name, bit) => keys | (Number(controls[name]) << bit), 0);
}
