import path from 'node:path';
import { expect, test } from 'vitest';
import { replyFromBuild } from '../../src/launch/assets.ts';
import { CONTENT_SECURITY_POLICY } from '../../src/launch/policy.ts';

/** A disk on which every file exists and holds its own name. */
function build(root, flavour) {
  return { root, path: flavour, readFile: async (file) => new TextEncoder().encode(file) };
}

const POSIX = build('/games/ゲーム 1/page', path.posix);
const WINDOWS = build('C:\\games\\ゲーム 1\\page', path.win32);

async function fileFor(from, urlPath) {
  const { status, body } = await replyFromBuild(from, urlPath);
  return status === 200 ? Buffer.from(body).toString() : status;
}

test('the root is index.html, and names are decoded', async () => {
  expect(await fileFor(POSIX, '/')).toBe('/games/ゲーム 1/page/index.html');
  expect(await fileFor(WINDOWS, '/assets/a%20b.js')).toBe(
    'C:\\games\\ゲーム 1\\page\\assets\\a b.js',
  );
});

test.each([
  '/../secret',
  '/%2e%2e/secret',
  '/assets/..%2f..%2fsecret',
  '/../page-two/x',
  '/%E0%A4%A',
])('%s reaches no file', async (urlPath) => {
  expect(await fileFor(POSIX, urlPath)).toBe(404);
  expect(await fileFor(WINDOWS, urlPath)).toBe(404);
});

test('a backslash does not lead out of the build on Windows', async () => {
  expect(await fileFor(WINDOWS, '/..%5csecret')).toBe(404);
});

test.each([
  ['/', 'text/html'],
  ['/a.js', 'text/javascript'],
  ['/a.css', 'text/css'],
  ['/a.unknown', 'application/octet-stream'],
])('%s is sent as %s, under the content policy', async (urlPath, type) => {
  const { headers } = await replyFromBuild(POSIX, urlPath);
  expect(headers['Content-Type']).toContain(type);
  expect(headers['Content-Security-Policy']).toBe(CONTENT_SECURITY_POLICY);
});
