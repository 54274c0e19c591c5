import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { judge } from '../../src/terminals/judge.ts';
import { PUZZLES, TERMINAL_IDS, type TerminalId } from '../../src/terminals/puzzles.ts';
import type { Span } from '../../src/terminals/verdict.ts';
import { judge as english } from '../../src/text/en/judge.ts';
import { fillTemplate } from '../../src/text/template.ts';
import { readBatch } from './labelled.ts';
import { mutationsOf } from './mutations.ts';

const EVENS = PUZZLES.iterator.answer;
const sourceOf = (id: TerminalId, body: string) => PUZZLES[id].head + body + PUZZLES[id].tail;

/** A verdict as the player reads it. */
function read(id: TerminalId, body: string) {
  const { verdict, code, message, note, span, related } = judge(id, body);
  const marked = (at?: Span) => at && sourceOf(id, body).slice(at.from, at.to);
  const [text, hint] = [message, note].map(
    (it) =>
      it && fillTemplate(english[it.key], it.params).reduce((all, part) => all + part.text, ''),
  );
  return {
    verdict,
    code,
    key: message.key,
    text,
    hint,
    marked: marked(span),
    related: marked(related),
  };
}

describe('a compile error', () => {
  it('marks the use in the frame and the move in the body', () => {
    const body = '    let past = timeline;';
    const source = sourceOf('ownership', body);
    expect(judge('ownership', body)).toMatchObject({
      span: { from: source.lastIndexOf('timeline') },
      related: { from: source.indexOf('timeline;') },
    });
    expect(read('ownership', body)).toMatchObject({
      code: 'E0382',
      text: 'timeline is used on line 3, but line 2 moved it into past.',
      marked: 'timeline',
      related: 'timeline',
    });
  });

  it.each(['toString', 'valueOf', 'constructor'])(
    'gives the unknown name %s its usual code',
    (name) => {
      expect(read('iterator', `${name}(deltas)`)).toMatchObject({
        verdict: 'compile-error',
        code: 'E0425',
      });
    },
  );

  it('names a case that a match leaves out', () => {
    const body =
      'match (fixed, rewound) { (true, 75..) => Gate::Open, (false, _) => Gate::Closed }';
    expect(read('match', body).text).toContain('(true, 0..=74)');
  });

  it.each([
    ['deltas.iter().fliter(|n| true).sum()', 'Did you mean filter?'],
    ['deltas.sum()', '.iter()'],
    [`${EVENS};`, 'throws the value away'],
    ['let sum = 0; sum += 1; sum', 'mut sum'],
    ['# evens\n0', '//'],
    ['len(deltas)', 'value.len()'],
    ['deltas.length', 'Did you mean len?'],
    ['deltas::len()', 'is a variable'],
    ['total = 0; total', 'declared with let'],
    ['*Rc::new(0)', 'use std::rc::Rc;'],
    ['for (let i = 0; i < 9; i++) {} 0', 'for i in 0..n'],
    ['if deltas.is_empty() return 0;', 'braces'],
    ['match 0 { n >= 1 => 1, _ => 0 }', 'guard'],
    ['match 0 { 1 -> 1, _ -> 0 }', 'pattern => value'],
    ['match 0 { 1 => 1, else => 0 }', 'the pattern _'],
    ['1 if deltas.is_empty() else 0', 'else if'],
    ['deltas = &[]; 0', 'let mut deltas = deltas;'],
    ['let mut s = String::new(); s.push_str(String::new()); 0', 'A & in front'],
  ])('comes with a way out for %s', (body, hint) => {
    expect(read('iterator', body).hint).toContain(hint);
  });

  it('points from a bare variant to its enum', () => {
    expect(read('match', 'Open').hint).toBe('Did you mean Gate::Open?');
  });

  it.each([
    ['let past = &timeline；', '；', 'U+FF1B'],
    ['let past = ＆timeline;', '＆', 'U+FF06'],
    ['let past = “now”;', '“', 'U+201C'],
    ['let past = ‘a’;', '‘', 'U+2018'],
    ['let\u3000past = &timeline;', '\u3000', 'U+3000'],
    ['let past = &ｔimeline;', 'ｔ', 'U+FF54'],
    ['let past = ７５;', '７', 'U+FF17'],
  ])('names and marks the stray character in %s', (body, char, unicode) => {
    const { verdict, text, marked } = read('ownership', body);
    expect([verdict, marked]).toEqual(['compile-error', char]);
    expect(text).toContain(unicode);
  });
});

describe('a fault of syntax', () => {
  function isBlamedOnBody(id: TerminalId, body: string) {
    const { verdict, span } = judge(id, body);
    const start = PUZZLES[id].head.length;
    return (
      verdict === 'compile-error' && !!span && span.from >= start && span.to <= start + body.length
    );
  }

  it('blames the match whose brace is missing', () => {
    expect(read('match', PUZZLES.match.answer.slice(0, -1)).text).toBe(
      'The { on line 4 has no } to match.',
    );
  });

  it.each([
    ['let past = "now;', 'unclosedString', '"'],
    ['let past = r"now;', 'unclosedString', 'r"'],
    ['let past = r#"now";', 'unclosedString', 'r#"'],
    ['let past = &timeline; /* now', 'unclosedComment', '/*'],
    ['let past = timeline.clone(;', 'unclosedBracket', '('],
    ['let past = { timeline.clone( };', 'unclosedBracket', '('],
    ['let past = { timeline.clone()) };', 'strayBracket', ')'],
    ['let past = &timeline; }', 'strayBracket', '}'],
    ['let past = &timeline; if true', 'expectedToken', 'true'],
  ])('is marked where it starts in %s', (body, key, marked) => {
    expect(read('ownership', body)).toMatchObject({ key: `judge.${key}`, marked });
    expect(isBlamedOnBody('ownership', body)).toBe(true);
  });

  it.each(TERMINAL_IDS)('lies in the body of %s, whichever delimiter is lost or added', (id) => {
    const { answer } = PUZZLES[id];
    const bodies = Array.from({ length: answer.length + 1 }, (_, at) => {
      const [before, after] = [answer.slice(0, at), answer.slice(at)];
      const added = ['(', ')', '[', ']', '{', '}', '"', ' /* '].map((it) => before + it + after);
      return /^[()[\]{}]/.test(after) ? [...added, before + after.slice(1)] : added;
    });
    expect(bodies.flat().filter((body) => !isBlamedOnBody(id, body))).toEqual([]);
  });

  it('lies in the body when that breaks off', () => {
    expect(read('iterator', 'deltas.iter().').marked).toBe('.');
    expect(isBlamedOnBody('iterator', 'deltas.len() +')).toBe(true);
    expect(isBlamedOnBody('ownership', 'let past =')).toBe(true);
  });
});

describe('a wrong result', () => {
  it('comes with a small counterexample', () => {
    expect(read('iterator', 'deltas.iter().sum()').text).toBe(
      'sum_even([1, 2, 3, 4]) gave 10, but it should give 6.',
    );
    expect(read('match', 'Gate::Closed').text).toBe(
      'gate_state(true, 75) gave Gate::Closed, but it should give Gate::Open.',
    );
  });

  it('marks the operation that panicked', () => {
    const body = 'if fixed && rewound - 75 < u32::MAX { Gate::Open } else { Gate::Closed }';
    expect(read('match', body)).toMatchObject({ key: 'judge.overflow', marked: 'rewound - 75' });
  });

  it.each<[TerminalId, string]>([
    ['ownership', 'let past = if timeline == "a secret" { "" } else { &timeline };'],
    ['ownership', 'let past = if timeline.len() > 4321 { "" } else { &timeline };'],
    [
      'match',
      'if fixed && rewound >= 75 && rewound != 1234 * 5678 { Gate::Open } else { Gate::Closed }',
    ],
    ['iterator', 'deltas.iter().filter(|&&n| n % 2 == 0 && n != -987_654).sum()'],
    ['ownership', 'let past = format!("{timeline:.999}");'],
    ['ownership', 'let past = timeline.split(" ").take(700).collect::<Vec<_>>().join(" ");'],
    [
      'match',
      'if fixed && rewound >= 75 && rewound / 1000 != 77 { Gate::Open } else { Gate::Closed }',
    ],
    ['iterator', 'deltas.iter().filter(|&&n| n % 2 == 0).map(|&n| n as f32).sum::<f32>() as i32'],
    ['iterator', 'deltas.iter().take(39).filter(|&&n| n % 2 == 0).sum()'],
  ])('is found even at one rare input: %s, %s', (id, body) => {
    expect(judge(id, body).verdict).toBe('wrong-result');
  });

  it('cannot be escaped by closing the frame and answering in another function', () => {
    expect(judge('iterator', `0 } fn other(deltas: &[i32]) -> i32 { ${EVENS}`).verdict).toBe(
      'wrong-result',
    );
    expect(judge('iterator', `0 } fn sum_even(deltas: &[i32]) -> i32 { ${EVENS}`).code).toBe(
      'E0428',
    );
  });
});

describe('what lies outside the subset', () => {
  it.each([
    ['deltas.iter().size_hint().0 as i32', 'size_hint'],
    ['deltas.rsplit(|_| true).count() as i32', 'rsplit'],
    ['std::collections::HashSet::<i32>::new().len() as i32', 'collections'],
    ['struct Total(i32); 0', 'struct'],
  ])('is named, and not called wrong: %s', (body, marked) => {
    const hint = english['judge.mayBeRight'];
    expect(read('iterator', body)).toMatchObject({ verdict: 'unsupported', marked, hint });
  });
});

describe('an answer that holds only up to some length', () => {
  it.each<[TerminalId, string, string]>([
    ['iterator', 'deltas.iter().take(40).filter(|&&n| n % 2 == 0).sum()', 'onlyShort'],
    ['iterator', 'deltas.iter().take(1000).filter(|&&n| n % 2 == 0).sum()', 'onlyShort'],
    ['iterator', 'deltas.iter().take(5000).filter(|&&n| n % 2 == 0).sum()', 'untriedLength'],
    ['ownership', 'let past: String = timeline.chars().take(20_000).collect();', 'untriedLength'],
    ['ownership', 'let past = &timeline[..timeline.len() as u16 as usize];', 'untriedLength'],
  ])('does not pass: %s, %s', (id, body, reason) => {
    expect(read(id, body)).toMatchObject({ verdict: 'unsupported', key: `judge.${reason}` });
  });

  it('is not mistaken for one that reserves room', () => {
    const body = `let _ = Vec::<i32>::with_capacity(1024); ${EVENS}`;
    expect(judge('iterator', body).verdict).toBe('correct');
  });

  it('is not mistaken for one that meets a limit only on the longest list', () => {
    const body =
      'match deltas { [] => 0, [n, rest @ ..] => (1 - n % 2 * (n % 2)) * n + sum_even(rest) }';
    expect(judge('iterator', body).verdict).toBe('correct');
  });
});

describe('the limits', () => {
  const padded = (bytes: number) => `${EVENS}//`.padEnd(bytes, 'x');
  const manyOf = (item: (n: number) => string, length: number) =>
    `${Array.from({ length }, (_, n) => item(n)).join('')} ${EVENS}`;
  const nested = (depth: number) =>
    `${'('.repeat(depth)}0${')'.repeat(depth)} + deltas.iter().filter(|&&n| n % 2 == 0).sum::<i32>()`;

  it('allow 16 KiB of UTF-8 and no more', () => {
    expect(judge('iterator', padded(16_384)).verdict).toBe('correct');
    expect(read('iterator', padded(16_385)).key).toBe('judge.tooLong');
    expect(read('iterator', `${padded(16_383)}é`).key).toBe('judge.tooLong');
  });

  it('allow 64 levels of nesting and no more', () => {
    expect(judge('iterator', nested(64)).verdict).toBe('correct');
    expect(read('iterator', nested(65)).key).toBe('judge.tooDeep');
  });

  it.each([
    ['loop {}', 'endlessLoop'],
    ['let mut n = 0u64; while true { n += 1; } 0', 'endlessLoop'],
    ['let i = 0; while i < deltas.len() {} 0', 'endlessLoop'],
    ['let (i, mut sum) = (0, 0); while i < deltas.len() { sum += deltas[i]; } sum', 'endlessLoop'],
    ['sum_even(deltas)', 'endlessRecursion'],
  ])('call %s wrong, since it provably never ends', (body, reason) => {
    expect(read('iterator', body)).toMatchObject({
      verdict: 'wrong-result',
      key: `judge.${reason}`,
    });
  });

  it.each([
    ['a long loop', `for _ in 0..u64::MAX {} ${EVENS}`, 'tooSlow'],
    ['an endless iterator', 'std::iter::repeat(0).sum()', 'tooSlow'],
    ['runaway recursion', 'fn f(n: u64) -> i32 { f(n + 1) } f(0)', 'tooManyCalls'],
    ['a huge list', 'vec![0; 1 << 40].len() as i32', 'tooBig'],
    ['a huge string', '"ab".repeat(usize::MAX / 4).len() as i32', 'tooBig'],
    [
      'a doubling string',
      'let mut s = String::from("a"); for _ in 0..99 { s = s.clone() + &s; } 0',
      'tooBig',
    ],
    ['a doubling type', `let a = 0; ${'let a = (a, a); '.repeat(60)} 0`, 'tooComplex'],
    [
      'many small functions that add up',
      manyOf((n) => `fn f${n}() { ${'let _ = 1 + 1; '.repeat(30)}}`, 33),
      'tooComplex',
    ],
    [
      'many dear constants',
      `const fn f(n: u32) -> u32 { if n == 0 { 0 } else { f(n - 1) + f(n - 1) } } ${manyOf((n) => `const A${n}: u32 = f(10);`, 200)}`,
      'tooComplex',
    ],
    [
      'a large text read many times',
      'let s = "a".repeat(60_000); for _ in 0..9 { s.split(""); } 0',
      'tooSlow',
    ],
    ['a long chain', `0${' + 0'.repeat(4000)}`, 'tooComplex'],
    ['stacked operators', `${'-'.repeat(9000)}1`, 'tooDeep'],
    ['stacked closures', `${'|| '.repeat(4000)}1`, 'tooDeep'],
    ['stacked types', `let a: ${'Vec<'.repeat(3000)}`, 'tooDeep'],
    ['stacked patterns', `let ${'&'.repeat(9000)}a = 0;`, 'tooDeep'],
    ['stacked returns', `${'return '.repeat(2000)}0`, 'tooComplex'],
  ])('stop %s, and say why they give no opinion', (_, body, reason) => {
    expect(read('iterator', body)).toMatchObject({
      verdict: 'unsupported',
      key: `judge.${reason}`,
    });
  });
});

describe('on any text', () => {
  function expectVerdict({ terminal, body }: { terminal: TerminalId; body: string }) {
    const { message, span = { from: 0, to: 0 } } = judge(terminal, body);
    expect(message.key).not.toBe('judge.gaveUp');
    expect(span.from).toBeLessThanOrEqual(span.to);
    expect(span.to).toBeLessThanOrEqual(sourceOf(terminal, body).length);
  }
  const answers = readBatch('answers.jsonl');
  const words = [...new Set(answers.flatMap(({ body }) => body.match(/\w+|\S/g) ?? []))];
  const soup = fc.array(fc.constantFrom(...words)).map((picked) => picked.join(' '));
  const terminal = fc.constantFrom(...TERMINAL_IDS);

  it.each([
    ['random characters', fc.record({ terminal, body: fc.string({ unit: 'binary' }) })],
    ['random ASCII', fc.record({ terminal, body: fc.string() })],
    ['random tokens', fc.record({ terminal, body: soup })],
    ['mutated answers', mutationsOf(answers)],
  ])('the judge reaches a verdict by design, with its mark inside the source: %s', (_, texts) => {
    expect(
      fc.check(fc.property(texts, expectVerdict), { seed: 75, numRuns: 400 }).counterexample,
    ).toBeNull();
  });
});
