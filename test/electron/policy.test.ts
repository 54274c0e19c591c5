import { expect, test } from 'vitest';
import { jobFromArguments } from '../../electron/arguments.ts';
import {
  isOurs,
  menuTemplate,
  pageAddress,
  SCHEME,
  shrinkageNote,
  windowOptions,
} from '../../electron/policy.ts';
import { givenFiles } from '../../src/launch/given.ts';

test.each([
  [['/opt/unrun', '--stage', 'R2']],
  [['electron', '/my game', '--no-sandbox', '--stage=R2', '--ozone-platform=headless']],
  [['C:\\UNRUN.exe', '-psn_0_1', '--stage', 'R2']],
])('the stage is found in %j', (argv) => {
  expect(pageAddress(jobFromArguments(argv, {}))).toBe('unrun://game/?stage=R2');
});

test('the flag and the variable choose the unattended modes', () => {
  expect(jobFromArguments(['unrun'], {}).mode).toBe('play');
  expect(jobFromArguments(['unrun', '--visual-test'], {}).mode).toBe('visual-test');
  expect(jobFromArguments(['unrun'], { UNRUN_CAPTURE_PATH: '絵 1.png' })).toEqual({
    mode: 'capture',
    capturePath: '絵 1.png',
  });
});

test.each([
  ['unrun://game/assets/a.js', true],
  ['unrun://game.example/', false],
  ['other://game/', false],
  ['file:///game', false],
  ['about:blank', false],
  ['', false],
  [undefined, false],
])('whether %j is our page: %j', (address, ours) => {
  expect(isOurs(address)).toBe(ours);
});

test('the scheme is standard and secure, and stays under the content policy', () => {
  expect(SCHEME.privileges).toEqual({ standard: true, secure: true, supportFetchAPI: true });
});

test('Windows and Linux have no menu, so none can reload or close the window', () => {
  expect(menuTemplate('win32')).toBeNull();
  expect(menuTemplate('linux')).toBeNull();
});

test('macOS can quit, paste, minimise and go full screen, and neither reload nor close', () => {
  const items = menuTemplate('darwin')!.flatMap((menu) => (menu.submenu as object[]) ?? menu);
  expect(items).toEqual(
    ['appMenu', 'editMenu', 'minimize', 'zoom', 'togglefullscreen'].map((role) => ({ role })),
  );
});

test('a capture may not be fitted to a small screen, and says so if it was', () => {
  expect(windowOptions({ mode: 'capture' }, '')).toMatchObject({
    minWidth: 1280,
    minHeight: 720,
    enableLargerThanScreen: true,
  });
  expect(windowOptions({ mode: 'play' }, '').minWidth).toBe(640);
  expect(shrinkageNote([1280, 720])).toBe('');
  expect(shrinkageNote([1280, 680])).toContain('only 1280 x 680');
});

test.each(['play', 'capture', 'visual-test'] as const)('a window for %s is sandboxed', (mode) => {
  const { webPreferences } = windowOptions({ mode }, 'preload.cjs');
  expect(webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  expect(webPreferences?.partition?.startsWith('persist:')).toBe(mode === 'play');
});

test('a stage file reaches the page by its name alone, and a code in the fragment', () => {
  const job = jobFromArguments(['unrun', '--stage=C:\\my\\a b.JSON', '--watch=/tmp/s.txt'], {});
  expect(pageAddress(job)).toBe('unrun://game/?file=a+b.JSON&watch=s.txt');
  const editing = jobFromArguments(['unrun', '--workshop', '--stage=r3'], {});
  expect(pageAddress(editing)).toBe('unrun://game/?stage=r3&workshop=1');
  expect([...givenFiles(job).values()]).toEqual(['C:\\my\\a b.JSON', '/tmp/s.txt']);
  const shared = jobFromArguments(['unrun', '--stage', 'unrun1.ab\nc'], {});
  expect(pageAddress(shared)).toBe('unrun://game/#code=unrun1.abc');
  expect(givenFiles(shared).size).toBe(0);
});
