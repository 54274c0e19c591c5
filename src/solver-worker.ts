// Wires the solver to the hasher and the judge, off the page's thread. It is ended to cancel it.
import { audit } from './solver/audit/audit.ts';
import { CHECKS, type Check } from './solver/audit/finding.ts';
import { answersOf } from './solver/moves.ts';
import { solve } from './solver/solve.ts';
import { drive, type Task } from './solver/task.ts';
import { stageOf } from './stages/stage.ts';
import type { Order, Progress, Report, Rest } from './store/workshop/messages.ts';
import { PUZZLES } from './terminals/puzzles.ts';
import { JUDGE } from './terminals/script-judge.ts';
import { loadHasher } from './timeline/hasher.ts';

/** How often a resting job looks whether it may go on. */
const REST_MS = 50;

let isResting = false;
let restedMs = 0;

/** Stands still during a rest, so that a drag takes none of a job's allowance. */
const now = (): number => performance.now() - restedMs;

function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

async function restIfAsked(): Promise<void> {
  // A message can only arrive between tasks.
  await sleep(0);
  const began = performance.now();
  while (isResting) await sleep(REST_MS);
  restedMs += performance.now() - began;
}

function send(report: Report): void {
  self.postMessage(report);
}

function run<Step extends Progress, Result>(
  task: Task<Step, Result>,
  shareOf: (step: Step) => number,
): Promise<Result> {
  return drive(task, {
    now,
    pause: (progress) => {
      send({ progress, share: shareOf(progress) });
      return restIfAsked();
    },
  });
}

async function work({ job, file, seconds }: Order): Promise<Report> {
  const stage = stageOf(file);
  const referee = { hasher: await loadHasher(), judge: JUDGE };
  if (job === 'audit') {
    const shareOf = (check: Check): number => CHECKS.indexOf(check) / CHECKS.length;
    return { audited: await run(audit(stage, referee), shareOf) };
  }
  const deadline = now() + seconds * 1000;
  // A new stage has no solution yet to take a terminal's answer from.
  const known = stage.pieces.flatMap((piece) =>
    piece.kind === 'terminal' ? PUZZLES[piece.puzzle].answer.replace(/\s+/g, ' ') : [],
  );
  const options = {
    answers: [...answersOf(stage), ...known],
    isOutOfTime: () => now() >= deadline,
  };
  const shareOf = (): number => 1 - (deadline - now()) / (seconds * 1000);
  return { solved: await run(solve(stage, referee, options), shareOf) };
}

self.onmessage = ({ data }: MessageEvent<Order | Rest>) => {
  if ('isResting' in data) isResting = data.isResting;
  else work(data).then(send, (error: unknown) => send({ error: String(error) }));
};
