import { spawnSync, type StdioOptions } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { NO_CONTROLS } from '../../src/game/controls.ts';
import { piped, scratch, unrun } from './harness.ts';

const refusal = (cause) => ({ status: 2, out: [], err: [expect.stringContaining(cause)] });

test.each([
  ['sim 1 -', 'limit of 80 MB'],
  ['judge match -', 'limit of 1 MB'],
])('%s stops reading an endless pipe', async (line, cause) => {
  const chunk = Buffer.from('right 1\n'.repeat(8192));
  async function* stdin() {
    for (;;) yield chunk;
  }
  expect(await unrun(line.split(' '), { stdin })).toEqual(refusal(cause));
});

test('a file at the limit is judged, and one a byte over is refused', async () => {
  const folder = scratch({ at: ' '.repeat(2 ** 20), over: ' '.repeat(2 ** 20 + 1) });
  expect((await unrun(['judge', 'match', join(folder, 'at')])).out).toHaveLength(1);
  expect(await unrun(['judge', 'match', join(folder, 'over')])).toEqual(refusal('limit of 1 MB'));
});

test('the largest script fits the limit on size', async () => {
  const line = `${Object.keys(NO_CONTROLS).join('+')} 1\r\n`;
  // The fault on its first line shows that all of it was read, and spares the playing.
  const script = Buffer.from(`\uFEFFfly 1\r\n${line.repeat(1_000_000)}`, 'utf16le');
  expect(await unrun(['sim', '1', '-'], piped(script))).toEqual(refusal('line 1: unknown control'));
});

test.each([
  ['reset\n', 'line 10001: the script passes the limit of 10,000 resets'],
  ['answer 1\n', 'line 1001: the script passes the limit of 1,000 answers'],
  ['\n\n\n', 'line 2000001: the script passes the limit of 2,000,000 lines'],
  ['+', 'line 1: the line passes the limit of 100,000 characters'],
])('a million of %j are refused before any is played', async (part, cause) => {
  expect(await unrun(['sim', '1', '-'], piped(part.repeat(1_000_000)))).toEqual(refusal(cause));
});

function open(path: string, flags: string) {
  const descriptor = openSync(path, flags);
  onTestFinished(() => closeSync(descriptor));
  return descriptor;
}

function runProcess(line: string, stdio: StdioOptions) {
  const args = ['--import', 'tsx', 'src/cli/unrun.ts', ...line.split(' ')];
  return spawnSync(process.execPath, args, { stdio, encoding: 'utf8' });
}

test.runIf(existsSync('/dev/full'))('output to a full disk gets one line, and status 1', () => {
  expect(runProcess('solution 1', ['ignore', open('/dev/full', 'w'), 'pipe'])).toMatchObject({
    status: 1,
    stderr: 'unrun: cannot write standard output: no space left on device\n',
  });
});

test.skipIf(process.platform === 'win32')('a folder as standard input is a mistake', () => {
  expect(runProcess('sim 1 -', [open(scratch(), 'r'), 'pipe', 'pipe'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: 'unrun: cannot read standard input: it is a folder\n',
  });
});
