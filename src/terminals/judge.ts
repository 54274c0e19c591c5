import { compile } from '../rust/compile.ts';
import type { Diagnostic, Span } from '../rust/diagnostic.ts';
import type { Definition } from '../rust/program.ts';
import { blameBody } from './blame.ts';
import { PUZZLES, sourceOf, type Frame, type TerminalId } from './puzzles.ts';
import { runTrials } from './run-trials.ts';
import { type Advice, type Message, noOpinion, type Verdict } from './verdict.ts';

const MOST_BYTES = 16 * 1024;
const LONGEST_QUOTE = 80;

function shortened(text: string): string {
  const chars = Array.from(text.replace(/\s+/g, ' '));
  return chars.slice(0, LONGEST_QUOTE).join('') + (chars.length > LONGEST_QUOTE ? '…' : '');
}

const isNumberType = (type: unknown): boolean => /^[iuf](\d+|size)$/.test(String(type));

function adviceOn({ key, params, note, related }: Diagnostic, head: string): Advice | undefined {
  // A parameter of the locked frame cannot be given a `mut` where it stands.
  if (note === 'addMut' && related && related.to < head.length) return 'rebindMut';
  if (note) return note;
  if (key === 'mismatch' && [params.expected, params.found].every(isNumberType)) return 'useAs';
  return key === 'badIndexType' && isNumberType(params.index) ? 'useUsize' : undefined;
}

function refusal(diagnostic: Diagnostic, head: string): Verdict {
  const { kind, key, code, span, params, related } = diagnostic;
  const advice = adviceOn(diagnostic, head);
  const quoted = Object.entries(params).map(([name, it]) => [
    name,
    typeof it === 'string' ? shortened(it) : it,
  ]);
  const filled = Object.fromEntries(quoted) as Message['params'];
  return {
    verdict: kind === 'error' ? 'compile-error' : 'unsupported',
    code,
    message: { key: `judge.${key}`, params: filled },
    note: advice && { key: `judge.${advice}`, params: filled },
    span,
    related,
  };
}

/** Gives the messages what only the source can tell: the marked code, and its lines. */
function located(verdict: Verdict, source: string): Verdict {
  const { message, span, related } = verdict;
  if (!span) return verdict;
  const lineOf = ({ from }: Span): number => source.slice(0, from).split('\n').length;
  const place = {
    code: shortened(source.slice(span.from, span.to)),
    line: lineOf(span),
    relatedLine: lineOf(related ?? span),
  };
  const mayBeRight = message.key === 'judge.unsupported' || message.key === 'judge.unsureBorrow';
  const note = mayBeRight ? ({ key: 'judge.mayBeRight' } as const) : verdict.note;
  return { ...verdict, message: { ...message, params: { ...place, ...message.params } }, note };
}

/** Neither a byte-order mark nor the CR of a CRLF counts. */
const isTooLong = (body: string): boolean =>
  body.length > 2 * MOST_BYTES + 1 ||
  new TextEncoder().encode(body.replace(/^\ufeff|\r(?=\n)/g, '')).length > MOST_BYTES;

/** The verdict on a body for one terminal. It never throws, and `LIMITS` bounds its work. */
export function judge(id: TerminalId, body: string): Verdict {
  return judgeIn(PUZZLES[id], body, (definitions) => runTrials(id, definitions));
}

/** Compiles a body in its frame, and leaves the verdict to `run` if that succeeds. */
export function judgeIn(
  frame: Frame,
  body: string,
  run: (definitions: Definition[]) => Verdict,
): Verdict {
  if (isTooLong(body))
    return noOpinion({ key: 'judge.tooLong', params: { limit: MOST_BYTES / 1024 } });
  const { head } = frame;
  const source = sourceOf(frame, body);
  try {
    const compiled = compile(source);
    if (Array.isArray(compiled)) return located(run(compiled), source);
    const own = { from: head.length, to: head.length + body.length };
    return located(refusal(blameBody(compiled, source, own), head), source);
  } catch {
    // The limits bound each kind of depth, but together they can still exhaust a small stack.
    return { ...noOpinion({ key: 'judge.gaveUp' }), note: { key: 'judge.mayBeRight' } };
  }
}
