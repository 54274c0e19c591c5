import type { Page } from 'playwright-core';
import { growingStages } from '../crowded-stage.ts';
import { figure, judged, median, printTable, ratio } from '../report.ts';
import { waitForDub } from './chromium.ts';

const ROUNDS = 3;
/** The stage has been painted, and the camera has closed in. */
const SETTLE_MS = 3000;
const TIMING_MS = 600;

/** A frame with the runner standing and every piece at work, as the stage grows tenfold. */
export async function printCrowding(page: Page) {
  const stages = growingStages();
  const [busiest] = stages;
  const rounds = stages.map((): number[] => []);
  await page.evaluate(() => window.meter.wake());
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { file }] of stages.entries()) {
      await page.evaluate((given) => window.driver.play(given), file);
      await waitForDub(page);
      await page.evaluate((ms) => window.meter.timeFrames(ms), SETTLE_MS);
      rounds[index].push(await page.evaluate((ms) => window.meter.timeFrames(ms), TIMING_MS));
    }
  }
  const times = rounds.map(median);
  const growth = times[2] / times[1];
  printTable('A frame, as the stage grows', [
    ['', 'ms', 'against a tenth, at most 10x'],
    [`${busiest.id}, the busiest built in`, figure(times[0]), ''],
    ['a tenth of the limits', figure(times[1]), ''],
    ['at the limits', figure(times[2]), judged(ratio(growth), growth <= 10)],
  ]);
}
