import type { TerminalId } from './puzzles.ts';
import type { Verdict } from './verdict.ts';

export function judge(_id: TerminalId, body: string): Verdict {
  return {
    verdict: 'unsupported',
    code: null,
    message: { key: 'judge.unsupported', params: { code: body } },
    note: { key: 'judge.mayBeRight' },
  };
}
