import type { Page } from 'playwright-core';
import { stageById } from '../../../src/stages/index.ts';
import type { StageFile } from '../../../src/stages/schema.ts';
import { crowdedStage } from '../crowded-stage.ts';
import { figure, judged, median, printTable, ratio } from '../report.ts';
import { launchBrowser, openGame, rendererOf, waitForDub } from './chromium.ts';
import { openSite } from './site.ts';

const ROUNDS = 5;
const TIMING_MS = 600;
const MOST_RATIO = 2;

interface Drag {
  name: string;
  file: StageFile;
  /** The rectangle that is taken hold of, by its middle. */
  held: readonly number[];
  selectsAll?: boolean;
  isSolving?: boolean;
}

const small = stageById('r3').file;
/** With room for all of it to move. */
const largest: StageFile = { ...crowdedStage(1).file, size: [5120, 2160] };
const crate = largest.pieces[1].rect;
const DRAGS: Drag[] = [
  { name: 'stage r3, a piece', file: small, held: small.pieces[0].rect },
  { name: 'stage r3, a solid', file: small, held: small.solids[1] },
  { name: 'at the limits, a piece', file: largest, held: crate },
  { name: 'at the limits, everything', file: largest, held: crate, selectsAll: true },
  { name: 'at the limits, while solving', file: largest, held: crate, isSolving: true },
];

/** A frame of a drag in the workshop, against a frame of the same board at rest. */
export async function workshop() {
  const site = await openSite();
  const chromium = await launchBrowser();
  try {
    const page = await openGame(chromium, site.game);
    console.log(`\nChromium ${chromium.version()}, drawing with ${await rendererOf(page)}.`);
    const rows: string[][] = [];
    for (const drag of DRAGS) rows.push(await timeDrag(page, drag));
    printTable(`Dragging in the workshop: medians of ${ROUNDS} rounds`, [
      ['', 'dragging, ms', 'at rest, ms', 'ratio', 'the drop, ms'],
      ...rows,
    ]);
  } finally {
    await chromium.close();
    await site.close();
  }
}

async function timeDrag(page: Page, { name, file, held, selectsAll, isSolving }: Drag) {
  await page.evaluate(() => void window.driver.open('1'));
  await page.locator('.workshop').waitFor({ state: 'detached' });
  await page.evaluate((given) => window.driver.edit(given), file);
  const board = page.getByRole('application');
  await board.waitFor();
  await waitForDub(page);
  await page.evaluate(() => window.meter.timeFrames(2000));
  const [x, y] = await board.evaluate((surface, [left, top, width, height]) => {
    const corner = surface.getBoundingClientRect();
    const view = window.findGame().frame.board!;
    return [
      corner.x + (left + width / 2 - view.x) * view.scale,
      corner.y + (top + height / 2 - view.y) * view.scale,
    ];
  }, held);

  const times = { rest: [] as number[], drag: [] as number[], drop: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    times.rest.push(await page.evaluate((ms) => window.meter.timeFrames(ms), TIMING_MS));
    if (isSolving) {
      await page.getByRole('button', { name: 'Solve' }).click();
      await page.getByText(/^searching/).waitFor();
    }
    await page.keyboard.press(selectsAll ? 'a' : 'Escape');
    await page.mouse.move(x, y);
    await page.mouse.down();
    const { frame, drop } = await page.evaluate(
      ([ms, atX, atY]) => window.driver.drag(ms, atX, atY),
      [TIMING_MS, x, y],
    );
    await page.mouse.up();
    if (isSolving) await page.getByRole('button', { name: 'Cancel' }).click();
    times.drag.push(frame);
    times.drop.push(drop);
    await page.keyboard.press('z');
    await page.evaluate(() => window.meter.timeFrames(300));
  }
  const slowing = median(times.drag.map((ms, round) => ms / times.rest[round]));
  return [
    name,
    figure(median(times.drag)),
    figure(median(times.rest)),
    judged(ratio(slowing), slowing <= MOST_RATIO),
    figure(median(times.drop)),
  ];
}
