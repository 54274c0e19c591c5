// `npm run pictures`: takes the README's pictures from the game as it stands.
import path from 'node:path';
import type { Page } from 'playwright-core';
import { PROJECT } from '../bench/browser/site.ts';
import { inStudio } from './studio.ts';

/** Each is early in its stage's solution, or on a stage that teaches, so as to spoil no puzzle. */
const STAGES = [
  { name: 'rewind', stage: '2', ticks: 330, rewind: true },
  { name: 'daemons', stage: 'd6', ticks: 30 },
  { name: 'pin', stage: 'p4', ticks: 30 },
  { name: 'branch', stage: 'b1', ticks: 400 },
  { name: 'hash', stage: 'h4', ticks: 10 },
];

await inStudio({ viewport: { width: 1280, height: 720 }, locale: 'en-GB' }, async (page) => {
  for (const { name, ...shot } of STAGES) {
    await page.evaluate((own) => window.setUp({ seconds: 3, ...own }), shot);
    await take(page, name);
  }

  await page.evaluate(() => window.showMap('o4'));
  await settle(page, '#map-message');
  await take(page, 'map');

  await page.evaluate(() => window.showWorkshop('r1'));
  await settle(page, '.workshop');
  await take(page, 'workshop');
});

/** These screens load late, and wait on timers as well as frames. */
async function settle(page: Page, selector: string) {
  await page.waitForSelector(selector);
  for (let turn = 0; turn < 8; turn++) {
    await page.evaluate(() => window.runFor(10));
    await page.waitForTimeout(150);
  }
}

async function take(page: Page, name: string) {
  const file = path.join(PROJECT, 'docs/pictures', `${name}.jpg`);
  await page.screenshot({ path: file, quality: 85, animations: 'disabled' });
  console.log(file);
}
