import { join } from 'node:path';
import { expect, it } from 'vitest';
import { begin, piped, scratch, unrun } from '../cli/harness.ts';
import { puzzle } from './mixed.ts';
import { EXIT } from './small-stages.ts';

it('solve prints a script that sim clears the stage with', async () => {
  const { status, out, err } = await unrun(['solve', 'R1', '--seed', '3']);
  expect([status, err]).toEqual([0, []]);
  const sim = await unrun(['sim', 'r1', '-'], piped(out.join('\n')));
  expect(JSON.parse(sim.out[0])).toMatchObject({ cleared: true });
});

it('solve shows its progress, then says what it tried', async () => {
  const shown: string[] = [];
  const showProgress = (line: string) => void shown.push(line);
  expect(await unrun(['solve', 'r1', '--forward', '--seconds', '1.5'], { showProgress })).toEqual({
    status: 1,
    out: [],
    err: [expect.stringMatching(/^found no clear without rewinding: it played [\d,]+ ticks/)],
  });
  expect(shown[0]).toMatch(/^searching: [\d,]+ ticks/);
  expect(shown.at(-1)).toBe('');
});

it('solve stops on Ctrl+C', async () => {
  const showProgress = (line: string) => {
    if (line !== '') process.emit('SIGINT', 'SIGINT');
  };
  const { status, out, err } = begin(['solve', 'r1', '--forward'], { showProgress });
  expect([await status, out, err]).toEqual([130, [], ['stopped by SIGINT']]);
});

it.each([
  ['solve 1 --seconds 0', '--seconds needs a number above 0, not "0"'],
  ['solve 1 --seconds soon', 'not "soon"'],
  ['solve 1 --seed 1.5', '--seed needs a number from 0 to 4294967295'],
  ['solve 1 --audit', '--audit cannot be used with solve'],
  ['check 1 --forward', '--forward cannot be used with check'],
  ['--audit', '--audit needs unrun check'],
])('%j is a mistake in use', async (line, cause) => {
  expect(await unrun(line.split(' '))).toEqual({
    status: 2,
    out: [],
    err: [expect.stringContaining(cause)],
  });
});

it('check --audit words each finding, with a script under each failure', async () => {
  const { file } = puzzle([EXIT], [], { solution: ['right 60'] });
  const path = join(scratch({ 'flat.json': JSON.stringify(file) }), 'flat.json');
  const { status, out } = await unrun(['check', path, '--audit']);
  expect(status).toBe(1);
  expect(out.map((finding) => finding.slice(path.length + 2))).toEqual([
    expect.stringMatching(/^ok: solution: it clears/),
    'skipped: traps: the file has no trap',
    expect.stringMatching(/^failed: luck: \d+ of 100 random runs cleared it.*\n {4}\w/),
    expect.stringMatching(
      /^failed: rewind matters: it can be cleared without rewinding\n {4}right \d+$/,
    ),
    'skipped: the idea matters: the file states no idea',
    expect.stringMatching(/^ok: dead ends/),
  ]);
});
