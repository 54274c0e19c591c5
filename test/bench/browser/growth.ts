import type { CDPSession, Page } from 'playwright-core';
import { STAGE_IDS } from '../../../src/stages/index.ts';
import { figure, judged, printTable } from '../report.ts';
import { waitForDub } from './chromium.ts';

/** Whole tours of the stages, so that both readings are taken on the same one. */
const CHANGES = Math.ceil(100 / STAGE_IDS.length) * STAGE_IDS.length;
/** Compiled code lives on the heap too, and goes on changing a little. One leaked trail is 7 KB. */
const NOISE_KB = 200;
/** For the last sounds to end, and the last dub to reach a bar line and be mixed in. */
const QUIET_MS = 4000;

/** Does the page hold more after many changes of stage than before them? */
export async function printGrowth(page: Page) {
  const session = await page.context().newCDPSession(page);
  await page.evaluate(() => window.meter.wake());
  const readings: Record<string, number>[] = [];
  // The first round lets the buffers reach their size and the compiler settle.
  while (readings.length < 2) {
    await page.evaluate((changes) => window.driver.tour(changes), CHANGES);
    // The last stage's pieces make sounds by themselves, and each is a node while it plays.
    await page.evaluate(() => window.driver.visit('1'));
    // A mix that is under way must end before the last dub is rendered.
    await page.waitForTimeout(QUIET_MS);
    await waitForDub(page);
    await page.waitForTimeout(QUIET_MS);
    readings.push(await read(page, session));
  }
  const [before, after] = readings;
  const rows = Object.keys(before).map((name) => {
    const holds = after[name] - before[name] <= (name.endsWith('KB') ? NOISE_KB : 0);
    return [name, figure(before[name]), judged(figure(after[name]), holds)];
  });
  printTable(`What the page holds, over ${CHANGES} changes of stage`, [
    ['', 'before', 'after'],
    ...rows,
  ]);
}

async function read(page: Page, session: CDPSession) {
  const counts: Record<string, number> = {};
  for (const name of await page.evaluate(() => Object.keys(window.driver.prototypes))) {
    counts[name] = await countLiving(session, `driver.prototypes[${JSON.stringify(name)}]`);
  }
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const textureBytes = await page.evaluate(() => window.meter.textureBytes());
  return {
    'heap and buffers, KB': (usedSize + backingStorageSize) / 1000,
    'textures, KB': textureBytes / 1000,
    ...counts,
  };
}

/** The objects with this prototype that survive a collection. */
async function countLiving(session: CDPSession, expression: string): Promise<number> {
  const objectGroup = 'count';
  const prototype = await session.send('Runtime.evaluate', { expression, objectGroup });
  const { objects } = await session.send('Runtime.queryObjects', {
    prototypeObjectId: prototype.result.objectId!,
    objectGroup,
  });
  const { result } = await session.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    // The prototypes of subclasses are found too.
    functionDeclaration: `function () { return this.filter((o) => !Object.hasOwn(o, 'constructor')).length; }`,
  });
  await session.send('Runtime.releaseObjectGroup', { objectGroup });
  return result.value;
}
