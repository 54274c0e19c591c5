import { closest, distance } from 'fastest-levenshtein';
import type { Path } from '../game/logic.ts';
import type { TextKey } from '../text/index.ts';
import type { Params } from '../text/template.ts';
import { LIMITS } from './limits.ts';

/** The most of a player's own text that a fault repeats. */
const QUOTE_LENGTH = 40;

export type Problem = Extract<TextKey, `fault.${string}`>;

/** One thing wrong with a stage file. Its words are in the text tables. */
export interface Fault {
  /** From 1. A stage that was never text, such as a draft, has no lines. */
  line?: number;
  path: Path;
  problem: Problem;
  params?: Params;
  /** The known name that a wrong one is probably a slip for. */
  suggestion?: string;
}

export const TOO_LARGE: Fault = {
  path: [],
  problem: 'fault.tooLarge',
  params: { kb: LIMITS.bytes / 1024 },
};

/** Such as `line 9, pieces[2].input: no piece sends "levr" (did you mean "lever"?)`. */
export function describeFault(
  { line, path, problem, params, suggestion }: Fault,
  translate: (key: TextKey, params?: Params) => string,
): string {
  const where = [line && translate('fault.line', { line }), pathText(path)].filter(Boolean);
  const hint = suggestion && translate('fault.suggestion', { name: quote(suggestion) });
  const what = `${translate(problem, params)}${hint ?? ''}`;
  return where.length === 0 ? what : `${where.join(', ')}: ${what}`;
}

function pathText(path: Path): string {
  const steps = path.map((key) => {
    if (typeof key === 'number') return `[${key}]`;
    return /^[\w$]{1,40}$/.test(key) ? `.${key}` : `[${quote(key)}]`;
  });
  return steps.join('').replace(/^\./, '');
}

/** Short, and with nothing in it that a terminal would obey. */
export function quote(value: unknown): string {
  const json = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? '');
  const shown = json.length > QUOTE_LENGTH ? `${json.slice(0, QUOTE_LENGTH)}…` : json;
  return shown.replace(/\p{C}/gu, '\uFFFD');
}

export function suggest(wrong: unknown, known: readonly string[]): string | undefined {
  if (typeof wrong !== 'string' || known.length === 0 || wrong.length > QUOTE_LENGTH) {
    return undefined;
  }
  const typed = wrong.normalize('NFKC').trim().toLowerCase();
  const lowered = known.map((name) => name.toLowerCase());
  const best = closest(typed, lowered);
  const isNear = distance(typed, best) <= Math.max(1, Math.ceil(best.length / 3));
  return isNear ? known[lowered.indexOf(best)] : undefined;
}
