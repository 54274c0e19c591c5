import { expect, test, vi } from 'vitest';
import { toPx } from '../../src/game/geometry.ts';
import { setValue } from '../../src/store/workshop/editing.ts';
import { cancelJob, startJob } from '../../src/store/workshop/jobs.ts';
import { sitDown } from '../../src/store/workshop/library.ts';
import { pointTo } from '../../src/store/workshop/pointing.ts';
import * as trial from '../../src/store/workshop/trial.ts';
import { AIRLOCK, STROLL } from '../stages/airlock.ts';
import { LIFT } from '../stages/function-stages.ts';
import { openDesk } from './harness.ts';

const UNSOLVED = { ...STROLL, solution: undefined };
const eventually = (check: () => void) => vi.waitFor(check, 50_000);

/** The worker's own module, run on this thread. */
const scope = { postMessage(_report: unknown) {}, onmessage(_event: unknown) {} };
vi.stubGlobal('self', scope);
await import('../../src/solver-worker.ts');

function withRealWorker(file: object) {
  const rig = openDesk(file);
  rig.createWorker.mockImplementation(() => {
    const worker = {
      onmessage(_event: unknown) {},
      postMessage: (data: unknown) => scope.onmessage({ data }),
      terminate() {},
    };
    scope.postMessage = (data) => worker.onmessage({ data });
    return worker as unknown as Worker;
  });
  return rig;
}

test('a faulty draft is neither played nor solved', () => {
  const { desk, now, state, createWorker } = openDesk({ ...AIRLOCK, pieces: [] });
  trial.playDraft(desk);
  startJob(desk, 'solve');
  expect([state().screen, now().notice?.text]).toEqual(['workshop', 'workshop.mendFirst']);
  expect(createWorker).not.toHaveBeenCalled();
});

test('a clear from the spawn comes back as a route, and can be kept as the solution', async () => {
  const { desk, play, tap, now, state } = openDesk(UNSOLVED);
  trial.playDraft(desk);
  play('right 20; rewind 10; right 220');
  tap('Enter');
  expect(state().screen).toBe('workshop');
  sitDown(desk);
  await eventually(() => expect(now().route).toMatchObject({ by: 'player', rewinds: 1 }));
  expect(now().route?.file).toBe(now().file);
  trial.keepAsSolution(desk, now().route!.script);
  await eventually(() => expect(now().solution?.isClear).toBe(true));
});

test('play from the pointer leaves the draft as it was, and its clear proves nothing', async () => {
  const { desk, play, tap, now, state, player } = openDesk(AIRLOCK);
  pointTo(desk, { x: 1015, y: 612 });
  trial.playFromPointer(desk);
  expect(toPx(player().x)).toBe(1000);
  play('right 60');
  expect(state().status.cleared).toBe(true);
  tap('Escape');
  sitDown(desk);
  await new Promise((resolve) => setTimeout(resolve, 50));
  expect([state().screen, now().file, now().route]).toEqual(['workshop', AIRLOCK, undefined]);
});

test.each([
  ['clears', 'right 200'],
  ['falls short', 'left 20'],
  ['answers a terminal that has gone', 'right 20\nanswer 1'],
])('watching a script that %s ends back in the workshop', async (_, script) => {
  const { desk, ticks, state } = openDesk(STROLL);
  trial.watch(desk, STROLL as never, script);
  await eventually(() => expect(state().demo).toBeDefined());
  ticks(600);
  expect(state().screen).toBe('workshop');
});

const LOCKED = {
  ...UNSOLVED,
  pieces: [
    { kind: 'terminal', layer: 'fixed', rect: [400, 548, 54, 72], puzzle: 'match', output: 'ok' },
    { ...STROLL.pieces[0], input: 'ok' },
  ],
};

test.each([
  ['a terminal', LOCKED],
  ['a function', { ...LIFT, solution: undefined }],
])('Solve clears a new stage with %s, as it was when asked', async (_, file) => {
  const { desk, now } = withRealWorker(file);
  startJob(desk, 'solve');
  setValue(desk, ['name'], 'Edited meanwhile');
  await eventually(() => expect(now().route).toMatchObject({ by: 'solver', isClear: true, file }));
  expect(now().job).toBeUndefined();
});

test('Audit finds a way that needs no rewind, with a script to watch', async () => {
  const { desk, now } = withRealWorker(STROLL);
  startJob(desk, 'audit');
  await eventually(() => expect(now().audit).toBeDefined());
  expect(now().audit?.findings).toContainEqual(
    expect.objectContaining({ text: 'audit.rewind.needless', script: expect.any(String) }),
  );
});

test('a job rests for as long as a drag lasts, and then goes on', async () => {
  const { desk, now } = withRealWorker(STROLL);
  startJob(desk, 'audit');
  desk.store.setState({ dragged: now() });
  await eventually(() => expect(now().job?.progress).toBeDefined());
  const { job } = now();
  await new Promise((resolve) => setTimeout(resolve, 400));
  expect(now().job).toBe(job);
  desk.store.setState({ dragged: undefined });
  await eventually(() => expect(now().audit).toBeDefined());
});

test('a cancelled job is ended and no longer heard, and a broken one is reported', () => {
  const { desk, now, createWorker } = openDesk(AIRLOCK);
  startJob(desk, 'audit');
  const first = createWorker.mock.results[0].value;
  first.onmessage({ data: { progress: 'luck', share: 0.3 } });
  expect(now().job).toEqual({ name: 'audit', progress: 'luck', share: 0.3 });
  cancelJob(desk);
  first.onmessage({ data: { progress: 'idea', share: 0.6 } });
  expect(first.terminate).toHaveBeenCalled();
  expect(now().job).toBeUndefined();

  startJob(desk, 'solve');
  createWorker.mock.results[1].value.onerror({ message: 'no memory' });
  expect(now()).toMatchObject({ job: undefined, jobNote: { params: { error: 'no memory' } } });
});
