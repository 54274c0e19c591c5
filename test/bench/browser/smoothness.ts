import type { Page } from 'playwright-core';
import { STAGE_IDS } from '../../../src/stages/index.ts';
import { figure, judged, median, printTable } from '../report.ts';
import { VIEWPORT, waitForDub } from './chromium.ts';
import { LARGE_STAGES } from './pages/stages.ts';

const MOST_DRAWS = 40;
const MOST_CLEARS = 1;
/** The loop catches up by this much, so a frame within it loses no play. */
const STALL_MS = 100;
/** Long enough for the paint to be redone, and the curtain to open. */
const WATCH_MS = 800;
const WINDOWS = [
  [1000, 700],
  [1400, 600],
  [900, 900],
  [1366, 768],
  [VIEWPORT.width, VIEWPORT.height],
];

/** What a frame asks of WebGL, and the longest frame while the picture is being painted again. */
export async function printSmoothness(page: Page) {
  await page.evaluate(() => window.meter.wake());
  const calls: { draws: number; clears: number }[] = [];
  for (const id of [...STAGE_IDS, ...LARGE_STAGES.map((stage) => stage.id)]) {
    calls.push(
      await page.evaluate((stage) => window.meter.countCalls(() => window.driver.visit(stage)), id),
    );
  }
  const [draws, clears] = (['draws', 'clears'] as const).map((name) =>
    Math.max(...calls.map((count) => count[name])),
  );

  const changes: number[] = [];
  for (const id of await page.evaluate(() => window.driver.samples())) {
    await waitForDub(page);
    changes.push(
      await page.evaluate(
        ([stage, ms]) => window.meter.longestFrame(ms, () => window.driver.open(stage)),
        [id, WATCH_MS] as const,
      ),
    );
  }
  await page.evaluate(() => window.driver.visit('1'));
  await waitForDub(page);
  const resizes: number[] = [];
  for (const [width, height] of WINDOWS) {
    const longest = page.evaluate((ms) => window.meter.longestFrame(ms), WATCH_MS);
    await page.setViewportSize({ width, height });
    resizes.push(await longest);
  }

  const stall = (times: number[]) => [
    judged(figure(median(times)), median(times) <= STALL_MS),
    figure(Math.max(...times)),
  ];
  printTable('Calls and stalls', [
    ['', 'median', 'most'],
    [
      'draw calls in a stage’s busiest frame',
      figure(median(calls.map((count) => count.draws))),
      judged(figure(draws), draws <= MOST_DRAWS),
    ],
    [
      'clears in a stage’s busiest frame',
      figure(median(calls.map((count) => count.clears))),
      judged(figure(clears), clears <= MOST_CLEARS),
    ],
    ['longest frame of a change of place, ms', ...stall(changes)],
    ['longest frame of a resize, ms', ...stall(resizes)],
  ]);
}
