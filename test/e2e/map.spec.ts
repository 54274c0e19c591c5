import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { Player, test } from './player.ts';

test.use({ reducedMotion: 'reduce' });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** The picture's pixels, once it has caught up with the chosen stage. */
async function pictureOf(page: Page) {
  const picture = page.locator('.map-picture[data-stale="false"]');
  return picture.evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(data.buffer);
    return { colours: new Set(pixels).size, sum: pixels.reduce((sum, pixel) => sum ^ pixel) };
  });
}

test('the map paints each stage, and keeps its controls in view at any size', async ({
  player,
  page,
}) => {
  await player.prefer({ language: 'ja', textSize: 150 });
  await player.open();
  await player.keys('ArrowDown', 'Enter');
  const first = await pictureOf(page);
  await player.keys('ArrowRight');
  const second = await pictureOf(page);
  expect(Math.min(first.colours, second.colours)).toBeGreaterThan(500);
  expect(second.sum).not.toBe(first.sum);

  for (const [width, height] of [
    [640, 360],
    [480, 900],
  ]) {
    await page.setViewportSize({ width, height });
    for (const key of ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowDown']) {
      await player.keys(key);
      await expect(page.locator('.map-world :focus')).toBeInViewport({ ratio: 0.98 });
    }
    for (const part of await page.locator('.map-actions button, .world-map footer p').all())
      await expect(part).toBeInViewport({ ratio: 0.98 });
  }
});

test('progress reaches a second tab, and comes back from a file after it is erased', async ({
  player,
  page,
  context,
}) => {
  await player.open('?stage=r1');
  await player.solve('r1');
  await player.keys('KeyE');
  const other = new Player(await context.newPage());
  await other.prepare();
  await other.open();
  await other.keys('ArrowDown', 'Enter');
  const tally = other.page.locator('.world-map header p');
  await expect(tally).toHaveText(/^1 of/);

  await player.keys('Escape');
  await button(page, 'Settings').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  const file = await download.path();
  expect(JSON.parse(await readFile(file, 'utf8')).bests.r1.script).toContain('rewind');

  await button(page, 'Erase').click();
  await button(page, 'Erase it all').click();
  await expect(tally).toHaveText(/^0 of/);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Import').click(),
  ]);
  await chooser.setFiles(file);
  await expect(page.getByText('has been added')).toBeVisible();
  await expect(tally).toHaveText(/^1 of/);
});
