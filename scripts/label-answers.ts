// Labels answers with rustc, which must be on PATH. It compiles and runs them, so read them first.
// Usage: tsx scripts/label-answers.ts < bodies.jsonl > test/fixtures/answers-NAME.jsonl
// Each line holds `terminal` and `body`, and gains `verdict` and `code`. If `terminal` names one of
// sample-signatures.ts, it also gains the `table`, or the `row` that gave no result.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Signature } from '../src/game/signature.ts';
import { frameOf } from '../src/terminals/frame.ts';
import { PUZZLES, type Frame, type TerminalId } from '../src/terminals/puzzles.ts';
import { SIGNATURES } from './sample-signatures.ts';

interface Answer {
  terminal: string;
  body: string;
  verdict?: string;
  code?: string | null;
}

interface RustcSpan {
  file_name: string;
  expansion: { span: RustcSpan } | null;
}

interface RustcMessage {
  level: string;
  code: { code: string } | null;
  spans: RustcSpan[];
}

const TIMEOUT_MS = 5000;
/** The exit status of a check that reached its end. */
const FINISHED = 42;

// These inputs share nothing with the judge's own, so that each can catch the other out.
const CHECKS: Record<TerminalId, string> = {
  ownership: String.raw`
    let long = "long ago, ".repeat(500);
    let ascii: String = (0u8..128).map(char::from).collect();
    for s in ["", "a", "unrun", " Past  Now\t", "a\r\nb\n", "時間🦀é", "a -> b", "{x}", &long, &ascii] {
        assert!(remember(s.to_string()) == format!("{s} -> {s}"));
    }
    for c in ascii.chars() {
        assert!(remember(format!("{c}x{c}")) == format!("{c}x{c} -> {c}x{c}"));
    }`,
  match: `
    let edges = (8..=32).flat_map(|bit| (-80..80).map(move |d| ((1i64 << bit) + d) as u32));
    let round = (3..10).flat_map(|n| (0..3).map(move |d| 10u32.pow(n) + d - 1));
    for n in (0..3000).chain(edges).chain(round).chain((0..3000).map(|_| random() as u32)) {
        for fixed in [false, true] {
            assert!(matches!(gate_state(fixed, n), Gate::Open) == (fixed && n >= 75));
        }
    }`,
  iterator: `
    let mut inputs = vec![vec![1_000_000; 40], vec![-1_000_000; 40], vec![999_999; 40]];
    for round in 0..40 {
        let sign = [1, -1][round % 2];
        inputs.push((0..40).map(|_| sign * (1_000_000 - 2 * (random() % 5000) as i32)).collect());
    }
    for round in 0..3000 {
        let limit = [3, 10, 200, 1_000_000][round % 4];
        inputs.push((0..round % 41).map(|_| (random() % (2 * limit + 1)) as i32 - limit as i32).collect());
    }
    for v in inputs {
        assert!(sum_even(&v) == v.iter().filter(|n| **n % 2 == 0).sum::<i32>());
    }`,
};

/** Prints a line for each row. The mark tells these from whatever the answer prints. */
function printingTable({ name, params }: Signature): string {
  const call = `${name}(${params.map((param) => param.name).join(', ')})`;
  return params.reduceRight(
    (inner, param) =>
      `for ${param.name} in ${param.type === 'bool' ? '[false, true]' : `0..${param.count}`} { ${inner} }`,
    `{ let cell = ${call} as i64; println!("\\n#cell {cell}"); }`,
  );
}

function exerciseOf(terminal: string): Frame & { check: string } {
  const signature = SIGNATURES[terminal];
  if (signature) return { ...frameOf(signature), check: printingTable(signature) };
  return { ...PUZZLES[terminal as TerminalId], check: CHECKS[terminal as TerminalId] };
}

const folder = mkdtempSync(join(tmpdir(), 'unrun-labels-'));
const answers = readFileSync(0, 'utf8')
  .split('\n')
  .filter((line) => line.trim() !== '')
  .map((line) => JSON.parse(line) as Answer);

function rustcErrors(...options: string[]): RustcMessage[] {
  const run = spawnSync('rustc', ['--edition=2021', '--error-format=json', ...options], {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  if (run.error) throw run.error;
  return run.stderr
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line) as RustcMessage)
    .filter((message) => message.level === 'error');
}

function labelRefused(answer: Answer, errors: RustcMessage[]): void {
  if (errors.length === 0) return;
  answer.verdict = 'compile-error';
  answer.code = /^E\d+$/.exec(errors[0].code?.code ?? '')?.[0] ?? null;
}

const fileOf = (span: RustcSpan): string =>
  span.expansion ? fileOf(span.expansion.span) : span.file_name;

/** One program holds every answer that is still unlabelled, since linking is the slow part. */
function buildProgram(): void {
  const open = [...answers.entries()].filter(([, answer]) => answer.verdict === undefined);
  const modules = open.map(
    ([n, { terminal }]) =>
      `mod a${n} { include!("a${n}.rs");
        pub fn check(random: &mut dyn FnMut() -> u64) { ${exerciseOf(terminal).check} } }`,
  );
  writeFileSync(
    join(folder, 'main.rs'),
    `${modules.join('\n')}
    fn main() {
        let mut state = 88172645463325252u64;
        let mut random = || { state ^= state << 13; state ^= state >> 7; state ^= state << 17; state };
        match std::env::args().nth(1).unwrap().as_str() {
            ${open.map(([n]) => `"${n}" => a${n}::check(&mut random),`).join('\n')}
            _ => unreachable!(),
        }
        std::process::exit(${FINISHED});
    }`,
  );
  const errors = rustcErrors('main.rs');
  if (errors.length === 0) return;
  // Some lints, such as the one for certain overflow, only run in a full build.
  for (const [n, answer] of open) {
    const own = errors.filter(({ spans }) => spans.some((span) => fileOf(span) === `a${n}.rs`));
    labelRefused(answer, own);
  }
  if (open.every(([, answer]) => answer.verdict === undefined)) {
    throw new Error(`The test program does not build: ${JSON.stringify(errors[0])}`);
  }
  buildProgram();
}

function labelByRunning(n: number, terminal: string): object {
  const { status, stdout } = spawnSync(join(folder, 'main'), [`${n}`], {
    timeout: TIMEOUT_MS,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  const label = { verdict: status === FINISHED ? 'correct' : 'wrong-result', code: null };
  if (!(terminal in SIGNATURES)) return label;
  const table = [...stdout.matchAll(/^#cell (.+)$/gm)].map(([, cell]) => Number(cell));
  return status === FINISHED ? { ...label, table } : { ...label, row: table.length };
}

try {
  for (const [n, answer] of answers.entries()) {
    const { head, tail } = exerciseOf(answer.terminal);
    delete answer.verdict;
    writeFileSync(join(folder, `a${n}.rs`), head + answer.body + tail);
    labelRefused(answer, rustcErrors('--crate-type=lib', '--emit=metadata', `a${n}.rs`));
  }
  for (const [n, { terminal, body }] of answers.entries()) {
    // In the joint program, each answer's crate has become a module.
    const { head, tail } = exerciseOf(terminal);
    writeFileSync(join(folder, `a${n}.rs`), head + body.replaceAll('crate::', 'self::') + tail);
  }
  buildProgram();
  for (const [n, { terminal, body, verdict, code = null }] of answers.entries()) {
    const label = verdict ? { verdict, code } : labelByRunning(n, terminal);
    console.log(JSON.stringify({ terminal, body, ...label }));
  }
} finally {
  rmSync(folder, { recursive: true });
}
