import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { CHANNELS } from '../../electron/channels.ts';
import { answerBridge, confine, serveBuild, watchForFaults } from '../../electron/window.ts';
import { givenFiles } from '../../src/launch/given.ts';

/** Stands in for a BrowserWindow: these tests are of what the shell decides, not of Electron. */
function fakeWindow() {
  const session = {
    protocol: { handle: vi.fn() },
    setPermissionRequestHandler: vi.fn(),
    setPermissionCheckHandler: vi.fn(),
    setSpellCheckerLanguages: vi.fn(),
  };
  const webContents = Object.assign(new EventEmitter(), {
    session,
    ipc: new EventEmitter(),
    send: vi.fn(),
    isDestroyed: () => false,
    setWindowOpenHandler: vi.fn(),
  });
  const calls = { close: vi.fn(), setFullScreen: vi.fn(), isFullScreen: () => false };
  return Object.assign(new EventEmitter(), { webContents, ...calls });
}

test('the bridge obeys our page, and no other or departed frame', () => {
  const window = fakeWindow();
  answerBridge(window as never);
  const { ipc } = window.webContents;
  ipc.emit(CHANNELS.quit, { senderFrame: null });
  ipc.emit(CHANNELS.quit, { senderFrame: { url: 'other://game/' } });
  expect(window.close).not.toHaveBeenCalled();

  const ours = { senderFrame: { url: 'unrun://game/' } };
  ipc.emit(CHANNELS.setFullScreen, ours, true);
  ipc.emit(CHANNELS.quit, ours);
  expect(window.setFullScreen).toHaveBeenCalledWith(true);
  expect(window.close).toHaveBeenCalledOnce();
});

test('the page hears of full screen when it asks, and when the system changes it', () => {
  const window = fakeWindow();
  answerBridge(window as never);
  window.webContents.ipc.emit(CHANNELS.askFullScreen, { senderFrame: { url: 'unrun://game/' } });
  window.emit('enter-full-screen');
  window.emit('leave-full-screen');
  expect(window.webContents.send.mock.calls).toEqual(
    [false, true, false].map((on) => [CHANNELS.fullScreen, on]),
  );
});

test('navigation and new windows are denied, and a reload is not', () => {
  const { webContents } = fakeWindow();
  confine(Object.assign(webContents, { getURL: () => 'unrun://game/' }) as never);
  const preventDefault = vi.fn();
  webContents.emit('will-navigate', { url: 'unrun://game/', preventDefault });
  expect(preventDefault).not.toHaveBeenCalled();
  webContents.emit('will-navigate', { url: 'unrun://game/other', preventDefault });
  expect(preventDefault).toHaveBeenCalled();
  expect(webContents.setWindowOpenHandler.mock.calls[0][0]()).toEqual({ action: 'deny' });
});

test.each([
  ['screen-wake-lock', 'unrun://game/', true],
  ['clipboard-sanitized-write', 'unrun://game/', true],
  ['clipboard-sanitized-write', 'other://game/', false],
  ['clipboard-read', 'unrun://game/', false],
  ['media', 'unrun://game/', false],
])('whether %s is granted to %s: %j', (permission, requestingUrl, granted) => {
  const { webContents } = fakeWindow();
  confine(webContents as never);
  const [request] = webContents.session.setPermissionRequestHandler.mock.calls[0];
  const [check] = webContents.session.setPermissionCheckHandler.mock.calls[0];
  const answer = vi.fn();
  request(webContents, permission, answer, { requestingUrl });
  expect(answer.mock.calls).toEqual([[granted]]);
  expect(check(webContents, permission, requestingUrl)).toBe(granted);
});

test('the scheme serves its folder and the file given, to our host alone', async () => {
  const { session } = fakeWindow().webContents;
  serveBuild(session as never, import.meta.dirname, givenFiles({ stage: 'package.json' }));
  const handle = session.protocol.handle.mock.calls[0][1];
  const found = await handle({ url: 'unrun://game/window.test.ts?stage=1' });
  expect(await found.text()).toContain('fakeWindow');
  expect(found.headers.get('Content-Security-Policy')).toContain("default-src 'none'");
  expect(await (await handle({ url: 'unrun://game/given/stage' })).text()).toContain('unrun-game');
  expect((await handle({ url: 'unrun://other/window.test.ts' })).status).toBe(404);
  expect((await handle({ url: 'unrun://game/..%2ftsconfig.json' })).status).toBe(404);
});

test('a lost renderer and a broken preload script are faults; a clean exit is not', () => {
  const { webContents } = fakeWindow();
  const fail = vi.fn();
  watchForFaults(webContents as never, fail);
  webContents.emit('render-process-gone', {}, { reason: 'clean-exit' });
  webContents.emit('render-process-gone', {}, { reason: 'oom' });
  webContents.emit('preload-error', {}, 'preload.cjs', new Error('no module'));
  expect(fail.mock.calls).toEqual([
    ['the page crashed (oom)'],
    ['the preload script failed: no module'],
  ]);
});
