// Solve and Audit. Each works on the file as it was when asked, while editing goes on.
import type { StageFile } from '../../stages/schema.ts';
import type { Desk } from './desk.ts';
import { trace } from './editing.ts';
import type { JobName, Order, Report, Rest } from './messages.ts';
import { isPlayable } from './trial.ts';

const SOLVE_SECONDS = 60;

export function startJob(desk: Desk, name: JobName): void {
  if (!isPlayable(desk)) return;
  cancelJob(desk);
  const { file } = desk.store.getState();
  const worker = desk.services.createWorker();
  const hear = (report: Report): void => {
    if (desk.worker !== worker) return;
    if ('progress' in report) desk.store.setState({ job: { name, ...report } });
    else conclude(desk, file, report);
  };
  desk.worker = worker;
  desk.store.setState({ job: { name, share: 0 }, jobNote: undefined });
  worker.onmessage = ({ data }: MessageEvent<Report>) => hear(data);
  worker.onerror = ({ message }) => hear({ error: message ?? '' });
  worker.postMessage({ job: name, file, seconds: SOLVE_SECONDS } satisfies Order);
  const unsubscribe = desk.store.subscribe(({ dragged }, before) => {
    if (desk.worker !== worker) unsubscribe();
    else if (!dragged !== !before.dragged)
      worker.postMessage({ isResting: !!dragged } satisfies Rest);
  });
}

export function cancelJob(desk: Desk): void {
  desk.worker?.terminate();
  desk.worker = undefined;
  desk.store.setState({ job: undefined });
}

function conclude(desk: Desk, file: StageFile, report: Report): void {
  const { store } = desk;
  const show = (script: string): void =>
    trace(desk, 'solver', file, script, (route) => ({ route }));
  cancelJob(desk);
  if ('error' in report) {
    store.setState({ jobNote: { text: 'workshop.jobFailed', params: report } });
  } else if ('audited' in report) {
    const { findings, unaided } = report.audited;
    store.setState({ audit: { findings, file } });
    if (unaided && !store.getState().route) show(unaided.script);
  } else if ('solved' in report) {
    const { script } = report.solved;
    if (script !== undefined) return show(script);
    const needsRust = file.pieces.some(({ kind }) => kind === 'function');
    const text = needsRust ? 'workshop.noRouteByBodies' : 'workshop.noRoute';
    store.setState({ jobNote: { text, params: { seconds: SOLVE_SECONDS } } });
  }
}
