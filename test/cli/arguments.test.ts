import { expect, test } from 'vitest';
import { parseCommand } from '../../src/cli/arguments.ts';
import { scratch, unrun } from './harness.ts';

test.each([
  ['--fast', "Unknown option '--fast' (see unrun --help)"],
  ['--constructor', "Unknown option '--constructor'"],
  ['-stage 1', "Unknown option '-s'"],
  ['--stage', "'--stage <value>' argument missing"],
  ['--stage --browser', "'--stage' argument is ambiguous (see unrun --help)"],
  ['--browser=firefox', "'--browser' does not take an argument"],
  ['--stage 5', 'unknown stage "5"'],
  ['--stage a\nb', 'unknown stage "a\uFFFDb"'],
  ['--port 8000', '--port needs --serve'],
  ['--serve --port 65536', 'not "65536"'],
  ['--serve --port=-1', 'not "-1"'],
  ['--serve --port 8e3', 'not "8e3"'],
  ['--serve --visual-test', '--visual-test cannot be used with --serve'],
  ['--workshop --visual-test', '--workshop cannot be used in a visual test'],
  ['--workshop --stage 1 --watch -', '--watch cannot be used with --workshop'],
  ['play', 'unknown command "play"'],
  ['sim 1', 'missing argument (usage: unrun sim ID FILE)'],
  ['sim r13 -', 'unknown stage "r13"'],
  ['sim 1 - --browser', '--browser cannot be used with sim'],
  ['sim 1 no-such-file', 'cannot read no-such-file: no such file or directory'],
  ['solution 1 2', 'extra argument "2"'],
  ['judge match', 'missing argument'],
  ['judge traits -', 'unknown terminal "traits"'],
  ['sound', 'missing argument'],
])('%j gets one line that says %j, and status 2', async (line, cause) => {
  expect(await unrun(line.split(' '))).toEqual({
    status: 2,
    out: [],
    err: [expect.stringContaining(cause)],
  });
});

test('a stage may be named in either case, or as bonus', () => {
  expect(parseCommand(['--stage=R10', '--browser'], {})).toMatchObject({
    job: { stage: 'r10' },
    skipElectron: true,
  });
  expect(parseCommand(['solution', 'Bonus'], {})).toEqual({ name: 'solution', stage: '4' });
});

test('a capture path is ignored by the subcommands, and refused by --serve', () => {
  const env = { UNRUN_CAPTURE_PATH: 'shot.png' };
  expect(parseCommand(['solution', '1'], env).name).toBe('solution');
  expect(() => parseCommand(['--serve'], env)).toThrow('UNRUN_CAPTURE_PATH');
});

test('--version prints the version of the package, and --help every subcommand', async () => {
  const root = scratch({ 'package.json': '{"version": "9.8.7"}' });
  expect(await unrun(['--version'], { root })).toEqual({ status: 0, out: ['9.8.7'], err: [] });
  const { status, out } = await unrun(['sim', '--help']);
  expect(status).toBe(0);
  expect(out[0]).toMatch(/sim.*solution.*judge.*sound/s);
});
