import { NO_CONTROLS, type Controls } from './controls.ts';

/** A reset or an answer takes no tick, but far longer to play than one. */
export const SCRIPT_LIMITS = { ticks: 1_000_000, resets: 10_000, answers: 1000, lines: 2_000_000 };
const MAX_LINE_LENGTH = 100_000;
export const MOST_SEED = 999_999_999;
/** The most of a faulty line that an error repeats. */
const QUOTE_LENGTH = 40;

/** One line of a script that does something. `line` counts from 1. */
export type Step =
  | { kind: 'hold'; line: number; controls: Controls; ticks: number }
  /** A `seed` line is a reset that says what the new attempt draws its lots from. */
  | { kind: 'reset'; line: number; seed?: number }
  | { kind: 'answer'; line: number; body: string };

export class ScriptError extends Error {
  override name = 'ScriptError';
  readonly line: number;
  readonly problem: string;

  constructor(line: number, problem: string) {
    super(`line ${line}: ${problem}`);
    this.line = line;
    this.problem = problem;
  }
}

export function parseScript(text: string): Step[] {
  const steps: Step[] = [];
  const spent = { ticks: 0, resets: 0, answers: 0, lines: 0 };
  const spend = (what: keyof typeof SCRIPT_LIMITS, amount: number, line: number): void => {
    if ((spent[what] += amount) <= SCRIPT_LIMITS[what]) return;
    const limit = SCRIPT_LIMITS[what].toLocaleString('en');
    throw new ScriptError(line, `the script passes the limit of ${limit} ${what}`);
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
    throw new ScriptError(line, 'the line passes the limit of 100,000 characters');
  }
  // An answer comes first, since its body may hold a `#`.
  if (/^answer(\s|$)/i.test(text)) {
    const body = text.slice('answer'.length).trimStart();
    if (body === '') throw new ScriptError(line, '"answer" needs a body after it');
    return { kind: 'answer', line, body };
  }

  const [uncommented] = text.toLowerCase().split('#');
  const joined = uncommented.split('+').map((part) => part.trim());
  const [first, count, ...extra] = joined.join('+').split(/\s+/);
  if (first === '') return undefined;
  if (first === 'reset') {
    if (count !== undefined) throw new ScriptError(line, '"reset" takes nothing after it');
    return { kind: 'reset', line };
  }
  if (first === 'seed') {
    if (extra.length === 0 && /^\d+$/.test(count ?? '') && Number(count) <= MOST_SEED) {
      return { kind: 'reset', line, seed: Number(count) };
    }
    throw new ScriptError(line, '"seed" needs one whole number after it, of up to nine digits');
  }

  if (/\+(\d*$|\+)|^\+/.test(first))
    throw new ScriptError(line, '"+" needs a control on each side');
  const controls = parseControls(first, line);
  if (count === undefined) throw new ScriptError(line, `${quote(first)} needs a number of ticks`);
  if (!/^\d+$/.test(count) || Number(count) === 0) {
    throw new ScriptError(line, `${quote(count)} is not a whole number of ticks, 1 or more`);
  }
  if (extra.length > 0) {
    throw new ScriptError(line, `unexpected ${quote(extra.join(' '))} after the number of ticks`);
  }
  return { kind: 'hold', line, controls, ticks: Number(count) };
}

function parseControls(text: string, line: number): Controls {
  const controls = { ...NO_CONTROLS };
  for (const name of text.split('+')) {
    if (isControl(name)) controls[name] = true;
    else if (name !== 'wait') {
      const known = [...Object.keys(NO_CONTROLS), 'wait'].join(', ');
      throw new ScriptError(line, `unknown control ${quote(name)} (the controls are ${known})`);
    }
  }
  return controls;
}

function isControl(name: string): name is keyof Controls {
  return Object.hasOwn(NO_CONTROLS, name);
}

function quote(text: string): string {
  return JSON.stringify(text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text);
}
