import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { makeJob, runJob, type Host } from '../../src/launch/job.ts';

const UPRIGHT = {
  'top left': [255, 0, 0],
  'top right': [0, 255, 0],
  'bottom left': [0, 0, 255],
  'bottom right': [255, 255, 0],
};
const PNG = Uint8Array.of(1, 2, 3);
const VISUAL_TEST = makeJob(true, {}, {});
const CAPTURE = makeJob(false, { stage: '2' }, { UNRUN_CAPTURE_PATH: 'shot.png' });
const never = () => new Promise<never>(() => {});

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** The line that the job gives or throws, once all the time it wants has passed. */
async function outcome(job, overrides: Partial<Host>) {
  const result = runJob(job, {
    name: 'Host 1',
    load: async () => {},
    evaluate: async () => ({ status: 'drawn' }),
    screenshot: async () => PNG,
    save: async () => {},
    ...overrides,
  }).catch((error) => error.message);
  await vi.runAllTimersAsync();
  return result;
}

test('an empty UNRUN_CAPTURE_PATH means play', () => {
  expect(makeJob(false, {}, { UNRUN_CAPTURE_PATH: '' }).mode).toBe('play');
});

test('the visual test waits for the page, and names its host', async () => {
  const evaluate = vi
    .fn()
    .mockResolvedValueOnce(null)
    .mockResolvedValue({ status: 'probed', corners: UPRIGHT });
  expect(await outcome(VISUAL_TEST, { evaluate })).toMatch(/^visual test in Host 1: passed/);
});

test('a wrong corner fails the visual test by name', async () => {
  const corners = { ...UPRIGHT, 'top right': [0, 0, 0] };
  expect(
    await outcome(VISUAL_TEST, { evaluate: async () => ({ status: 'probed', corners }) }),
  ).toBe('visual test failed in Host 1: top right is rgb(0, 0, 0), not green');
});

test('a page that draws without probing does not pass the visual test', async () => {
  expect(await outcome(VISUAL_TEST, {})).toMatch(/failed .* no pixels/);
});

test('a capture is retried while it rejects or is empty', async () => {
  const screenshot = vi
    .fn()
    .mockRejectedValueOnce(new Error('no surface'))
    .mockResolvedValueOnce(new Uint8Array())
    .mockResolvedValue(PNG);
  const save = vi.fn(async () => {});
  expect(await outcome(CAPTURE, { screenshot, save })).toBe('capture in Host 1: wrote shot.png');
  expect(save.mock.calls).toEqual([['shot.png', PNG]]);
});

test.each<[string, Partial<Host>]>([
  ['no WebGL', { evaluate: async () => ({ status: 'failed', cause: 'no WebGL' }) }],
  [
    'the page crashed',
    { load: async (fail) => setTimeout(fail, 500, 'the page crashed'), evaluate: never },
  ],
  ['timed out after 60 s', { evaluate: async () => null }],
  ['timed out after 60 s', { load: never }],
  ['timed out after 60 s', { screenshot: never }],
  ['no picture of the window: it came back empty', { screenshot: async () => new Uint8Array() }],
])('a capture ends with "%s", and writes nothing', async (cause, host) => {
  const save = vi.fn(async () => {});
  expect(await outcome(CAPTURE, { ...host, save })).toBe(`capture failed in Host 1: ${cause}`);
  expect(save).not.toHaveBeenCalled();
});

test('a failed write names the file and the cause', async () => {
  const save = () => Promise.reject(new Error('ENOSPC: no space left on device, write'));
  expect(await outcome(CAPTURE, { save })).toMatch(
    /cannot write shot.png: no space left on device$/,
  );
});
