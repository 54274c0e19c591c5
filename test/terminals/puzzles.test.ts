import { describe, expect, it } from 'vitest';
import { judge } from '../../src/terminals/judge.ts';
import { PUZZLES, TERMINAL_IDS } from '../../src/terminals/puzzles.ts';

describe.each(TERMINAL_IDS)('the %s puzzle', (id) => {
  const { starter, answer, candidates } = PUZZLES[id];
  const verdictOn = (body: string) => judge(id, body).verdict;

  it('refuses its starter', () => {
    expect(['compile-error', 'wrong-result']).toContain(verdictOn(starter));
  });

  it('accepts its last hint', () => {
    expect(verdictOn(answer)).toBe('correct');
  });

  it('offers one right candidate, and can say what is wrong with each of the others', () => {
    const verdicts = candidates.map(verdictOn);
    expect(verdicts.filter((verdict) => verdict === 'correct')).toHaveLength(1);
    expect(verdicts).not.toContain('unsupported');
  });

  it.each([
    ['a block comment', `/* ${answer} */`],
    ['line comments', answer.replace(/^/gm, '// ')],
    ['a string', `let _ = "${answer}";`],
    ['a raw string', `let _ = r#"${answer}"#;`],
  ])('takes no notice of a right answer inside %s', (_, hidden) => {
    expect(verdictOn(hidden)).toBe('compile-error');
    expect(verdictOn(`${hidden}\n${starter}`)).toBe(verdictOn(starter));
  });

  it('refuses an empty body', () => {
    expect(verdictOn('')).toBe('compile-error');
  });

  it('judges the same with CRLF and a byte-order mark', () => {
    for (const body of [starter, answer]) {
      const pasted = judge(id, `\ufeff// pasted\n${body}\n`.replaceAll('\n', '\r\n'));
      const typed = judge(id, `// pasted\n${body}\n`);
      expect([pasted.verdict, pasted.message]).toEqual([typed.verdict, typed.message]);
    }
  });
});
