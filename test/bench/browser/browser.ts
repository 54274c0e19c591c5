import { launchBrowser, openGame, openPage, rendererOf } from './chromium.ts';
import { printCrowding } from './crowding.ts';
import { printGrowth } from './growth.ts';
import { openSite } from './site.ts';
import { printSmoothness } from './smoothness.ts';
import { printTimings, timeFirstFrame, timeFrames } from './timings.ts';

/** The built game in Chromium: how fast it starts and draws, and whether it leaks. */
export async function browser() {
  const site = await openSite();
  const chromium = await launchBrowser();
  try {
    const firstFrame = await timeFirstFrame(chromium, site);
    const game = await openGame(chromium, site.game);
    const { page: bare } = await openPage(chromium, site.bare);
    console.log(`\nChromium ${chromium.version()}, drawing with ${await rendererOf(bare)}.`);
    printTimings([...(await timeFrames(game, bare)), firstFrame]);
    await printCrowding(game);
    await printSmoothness(game);
    await printGrowth(game);
  } finally {
    await chromium.close();
    await site.close();
  }
}
