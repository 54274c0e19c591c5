import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { startServer } from '../../src/cli/server.ts';
import { givenFiles } from '../../src/launch/given.ts';
import { pageQuery } from '../../src/launch/options.ts';
import { writeCode } from '../../src/stages/code.ts';
import { AIRLOCK, STROLL } from '../stages/airlock.ts';
import { test } from './player.ts';

const READER = /\/assets\/(read|code)-/;

test('a file of the largest size plays, and an edit shows its faults', async ({
  page,
  player,
}, info) => {
  const job = { mode: 'play', stage: info.outputPath('my.json') } as const;
  writeFileSync(job.stage, JSON.stringify({ ...STROLL, spawn: [1050, 572] }).padEnd(256 * 1024));
  const server = await startServer(
    join(import.meta.dirname, '../../dist/page'),
    0,
    givenFiles(job),
  );
  try {
    await player.open(server.address + pageQuery(job));
    await player.play('right 30');
    await player.shows('cleared', true);

    writeFileSync(job.stage, JSON.stringify({ ...AIRLOCK, theme: 'xro' }));
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(page.getByRole('listitem')).toHaveText([/theme: "xro" is unknown/]);
  } finally {
    server.close();
  }
});

test('a code pasted on the title opens, and only then is the reader loaded', async ({
  context,
  page,
  player,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => void fetched.push(request.url()));
  await context.grantPermissions(['clipboard-write']);
  await player.open();
  expect(fetched.join()).not.toMatch(READER);
  await page.evaluate((code) => navigator.clipboard.writeText(code), writeCode(AIRLOCK as never));
  await player.keys('ControlOrMeta+V');
  await expect(page.getByRole('heading', { name: 'Airlock' })).toBeVisible();
  expect(fetched.join()).toMatch(READER);
});
