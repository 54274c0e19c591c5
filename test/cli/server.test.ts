import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../src/cli/server.ts';
import { scratch } from './harness.ts';

async function served() {
  const folder = scratch({
    'page/index.html': 'the game',
    'page/assets/a.js': '',
    'secret.txt': 'secret',
  });
  const server = await startServer(join(folder, 'page'), 0);
  onTestFinished(() => server.close());
  return server;
}

/** Sends the path exactly as written; `fetch` would tidy it first. */
async function statusOf(port, path, method = 'GET') {
  const [response] = await once(
    request({ host: '127.0.0.1', port, path, method }).end(),
    'response',
  );
  return response.resume().statusCode;
}

test('the page is served on loopback, under the content policy', async () => {
  const { address } = await served();
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const response = await fetch(`${address}?stage=2`);
  expect(await response.text()).toBe('the game');
  expect(response.headers.get('Content-Security-Policy')).toContain("'wasm-unsafe-eval'");
});

test('nothing but the files of the build is served, and no request stops the server', async () => {
  const { port } = await served();
  for (const path of [
    '/../secret.txt',
    '/..%2fsecret.txt',
    '/..%5csecret.txt',
    '/assets',
    '/%00',
    '/%',
    '//',
  ]) {
    expect(await statusOf(port, path), path).toBe(404);
  }
  expect(await statusOf(port, '/', 'POST')).toBe(405);
  expect(await statusOf(port, '/assets/a.js')).toBe(200);
});
