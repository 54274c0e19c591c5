// A condition on one line: a signal's bare name, or JSON.
import { parseStageText } from '../stages/read.ts';

const STARTS_AS_JSON = /^\s*[{["]/;

export function formulaOf(value: unknown): string {
  if (value === undefined) return '';
  return typeof value === 'string' && !STARTS_AS_JSON.test(value) ? value : JSON.stringify(value);
}

/** Nothing, while it is not yet JSON. An empty line has no value. */
export function readFormula(text: string): { value: unknown } | undefined {
  if (!STARTS_AS_JSON.test(text)) return { value: text.trim() || undefined };
  const parsed = parseStageText(text);
  return 'data' in parsed && parsed.faults.length === 0 ? { value: parsed.data } : undefined;
}
