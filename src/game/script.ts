import type { TextKey } from '../text/index.ts';
import type { Params } from '../text/template.ts';
import { CONTROL_NAMES, NO_CONTROLS, type Controls } from './controls.ts';

/** A reset or an answer takes no tick, but far longer to play than one. */
export const SCRIPT_LIMITS = { ticks: 1_000_000, resets: 10_000, answers: 1000, lines: 2_000_000 };
const MAX_LINE_LENGTH = 100_000;
export const MOST_SEED = 999_999_999;
/** The most of a faulty line that an error repeats. */
const QUOTE_LENGTH = 40;

/** One line of a script that does something. `line` counts from 1. */
export type Step =
  | { kind: 'hold'; line: number; controls: Controls; ticks: number }
  /** A `seed` line is a reset that also sets the new attempt's seed. */
  | { kind: 'reset'; line: number; seed?: number }
  | { kind: 'answer'; line: number; body: string };

type Problem = Extract<TextKey, `fault.script.${string}`>;

/** Its words are in the text tables, so that the page can show them in either language. */
export class ScriptError extends Error {
  override name = 'ScriptError';
  readonly line: number;
  readonly problem: Problem;
  readonly params: Params | undefined;

  constructor(line: number, problem: Problem, params?: Params) {
    super(`line ${line}: ${problem}`);
    this.line = line;
    this.problem = problem;
    this.params = params;
  }
}

export function parseScript(text: string): Step[] {
  const steps: Step[] = [];
  const spent = { ticks: 0, resets: 0, answers: 0, lines: 0 };
  const spend = (what: keyof typeof SCRIPT_LIMITS, amount: number, line: number): void => {
    if ((spent[what] += amount) <= SCRIPT_LIMITS[what]) return;
    const limit = SCRIPT_LIMITS[what].toLocaleString('en');
    throw new ScriptError(line, `fault.script.limit.${what}`, { limit });
  };
  for (const [index, line] of text.split(/\r\n|\r|\n/, SCRIPT_LIMITS.lines + 1).entries()) {
    spend('lines', 1, index + 1);
    // A byte-order mark counts as white space, so trimming drops that too.
    const step = parseLine(line.trim(), index + 1);
    if (!step) continue;
    if (step.kind === 'hold') spend('ticks', step.ticks, step.line);
    else spend(`${step.kind}s`, 1, step.line);
    steps.push(step);
  }
  return steps;
}

function parseLine(text: string, line: number): Step | undefined {
  if (text === '') return undefined;
  if (text.length > MAX_LINE_LENGTH) {
    throw new ScriptError(line, 'fault.script.longLine');
  }
  // An answer comes first, since its body may hold a `#`.
  if (/^answer(\s|$)/i.test(text)) {
    const body = text.slice('answer'.length).trimStart();
    if (body === '') throw new ScriptError(line, 'fault.script.answer');
    return { kind: 'answer', line, body };
  }

  const [uncommented] = text.toLowerCase().split('#');
  const joined = uncommented.split('+').map((part) => part.trim());
  const [first, count, ...extra] = joined.join('+').split(/\s+/);
  if (first === '') return undefined;
  if (first === 'reset') {
    if (count !== undefined) throw new ScriptError(line, 'fault.script.reset');
    return { kind: 'reset', line };
  }
  if (first === 'seed') {
    if (extra.length === 0 && /^\d+$/.test(count ?? '') && Number(count) <= MOST_SEED) {
      return { kind: 'reset', line, seed: Number(count) };
    }
    throw new ScriptError(line, 'fault.script.seed');
  }

  if (/\+(\d*$|\+)|^\+/.test(first)) throw new ScriptError(line, 'fault.script.plus');
  const controls = parseControls(first, line);
  if (count === undefined)
    throw new ScriptError(line, 'fault.script.noTicks', { found: quote(first) });
  if (!/^\d+$/.test(count) || Number(count) === 0) {
    throw new ScriptError(line, 'fault.script.badTicks', { found: quote(count) });
  }
  if (extra.length > 0) {
    throw new ScriptError(line, 'fault.script.extra', { found: quote(extra.join(' ')) });
  }
  return { kind: 'hold', line, controls, ticks: Number(count) };
}

function parseControls(text: string, line: number): Controls {
  const controls = { ...NO_CONTROLS };
  for (const name of text.split('+')) {
    if (isControl(name)) controls[name] = true;
    else if (name !== 'wait') {
      const known = [...CONTROL_NAMES, 'wait'].join(', ');
      throw new ScriptError(line, 'fault.script.control', { found: quote(name), known });
    }
  }
  return controls;
}

/** As a script writes them, such as `right+jump`. */
export function formatControls(controls: Controls): string {
  return CONTROL_NAMES.filter((name) => controls[name]).join('+') || 'wait';
}

function isControl(name: string): name is keyof Controls {
  return Object.hasOwn(NO_CONTROLS, name);
}

function quote(text: string): string {
  return JSON.stringify(text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text);
}
