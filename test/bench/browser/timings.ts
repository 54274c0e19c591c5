import type { Browser, Page } from 'playwright-core';
import { figure, judged, median, printTable } from '../report.ts';
import { openPage, waitForDub } from './chromium.ts';
import { LARGE_STAGES } from './pages/stages.ts';
import type { Site } from './site.ts';

const ROUNDS = 11;
/** A page's start varies more than its frames do, and is quicker to measure. */
const FIRST_FRAME_ROUNDS = 21;
const TIMING_MS = 600;
/** Enough to rank the stages. */
const SURVEY_MS = 250;
/** The violet has come in or gone, and the camera has caught up. */
const SETTLE_MS = 500;

type Activity = 'playing' | 'rewinding';

/** One figure from each round, in ms. */
interface Timing {
  name: string;
  game: number[];
  bare: number[];
  required: number;
}

export async function timeFirstFrame(browser: Browser, site: Site): Promise<Timing> {
  const timing: Timing = { name: 'first frame', game: [], bare: [], required: 1.5 };
  // Round 0 warms the browser up, and is not counted.
  for (let round = 0; round <= FIRST_FRAME_ROUNDS; round++) {
    for (const name of round % 2 ? (['game', 'bare'] as const) : (['bare', 'game'] as const)) {
      const { page, firstFrame } = await openPage(
        browser,
        name === 'game' ? site.shipped : site.bare,
      );
      await page.close();
      if (round > 0) timing[name].push(firstFrame);
    }
  }
  return timing;
}

/** Times the built-in stage whose frames are slowest, and the large ones as they scroll. */
export async function timeFrames(game: Page, bare: Page): Promise<Timing[]> {
  await bare.evaluate(() => window.meter.rest());
  const busiest = await findBusiest(game);
  const timings = await timeStage(game, bare, busiest, `stage ${busiest}`);
  for (const { id } of LARGE_STAGES)
    timings.push(...(await timeStage(game, bare, id, `a stage ${id}`)));
  return timings;
}

/** Turn about with the bare page. */
async function timeStage(game: Page, bare: Page, id: string, name: string): Promise<Timing[]> {
  const times = { playing: [] as number[], rewinding: [] as number[], bare: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    times.playing.push(await timeGame(game, id, 'playing', TIMING_MS));
    times.bare.push(await timePage(bare, TIMING_MS));
    times.rewinding.push(await timeGame(game, id, 'rewinding', TIMING_MS));
  }
  return (['playing', 'rewinding'] as const).map((activity) => ({
    name: `a frame of ${name}, ${activity}`,
    game: times[activity],
    bare: times.bare,
    required: 3,
  }));
}

/** Other programs only ever add time, so a stage is judged by the quicker of two turns. */
async function findBusiest(game: Page): Promise<string> {
  const ids = await game.evaluate(() => window.driver.samples());
  const times: number[] = [];
  for (const id of ids) {
    const turn = () => timeGame(game, id, 'rewinding', SURVEY_MS);
    times.push(Math.min(await turn(), await turn()));
  }
  return ids[times.indexOf(Math.max(...times))];
}

async function timeGame(page: Page, id: string, activity: Activity, duration: number) {
  await page.evaluate(async (stage) => {
    await window.meter.wake();
    await window.driver.visit(stage);
    await window.meter.rest();
  }, id);
  await page.evaluate(([start, stage]) => window.driver[start](stage), [activity, id] as const);
  await waitForDub(page);
  const ms = await timePage(page, duration);
  const seen = await page.evaluate(() => window.driver.activity());
  if (seen !== activity) throw new Error(`Stage ${id} should have been ${activity}, not ${seen}.`);
  return ms;
}

async function timePage(page: Page, duration: number) {
  return page.evaluate(
    async ([settle, timed]) => {
      await window.meter.wake();
      await window.meter.timeFrames(settle);
      const ms = await window.meter.timeFrames(timed);
      await window.meter.rest();
      return ms;
    },
    [SETTLE_MS, duration],
  );
}

export function printTimings(timings: Timing[]) {
  const rows = timings.map(({ name, game, bare, required }) => {
    const ratios = game.map((ms, round) => ms / bare[round]);
    const times = (value: number) => `${value.toFixed(2)}x`;
    return [
      name,
      String(ratios.length),
      figure(median(game)),
      figure(median(bare)),
      judged(times(median(ratios)), median(ratios) <= required),
      `${times(Math.min(...ratios))} to ${times(Math.max(...ratios))}`,
    ];
  });
  printTable('Drawing at 1280 x 720, against a bare fiber page: medians', [
    ['', 'rounds', 'game, ms', 'bare, ms', 'ratio', 'range'],
    ...rows,
  ]);
}
