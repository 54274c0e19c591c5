import { expect, type Page } from '@playwright/test';
import { Player, test } from './player.ts';

// What the menus and the page do that needs a browser's layout, focus or second tab.

test.use({ reducedMotion: 'reduce' });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const placesOf = (page: Page, selector: string) =>
  page
    .locator(selector)
    .evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));

for (const language of ['en', 'ja'] as const) {
  test(`a hint comes into view and moves no choice, in ${language} at 150%`, async ({
    player,
    page,
  }) => {
    await player.prefer({ language, textSize: 150 });
    await player.open('?stage=r3');
    await player.keys('Escape');
    const hint = page.locator('.pause button').nth(2);
    for (const [width, height] of [
      [500, 400],
      [640, 360],
      [480, 900],
    ]) {
      await page.setViewportSize({ width, height });
      await hint.focus();
      const before = await placesOf(page, '.pause button');
      for (const shown of [1, 2, 0]) {
        await player.keys('Enter');
        await expect(page.locator('.pause-hint')).toHaveCount(shown);
        if (shown) await expect(page.locator('.pause-hint').last()).toBeInViewport({ ratio: 0.98 });
        expect(await placesOf(page, '.pause button')).toEqual(before);
      }
    }
  });
}

test('the settings hold still under a dragged text size and a remap', async ({ player, page }) => {
  await player.open();
  await player.keys('ArrowDown', 'ArrowDown', 'Enter');
  const before = await placesOf(page, '.settings :is(button, input)');
  for (const action of ['Jump', 'Use', 'Mute']) {
    await page.getByRole('button', { name: `${action}, Keyboard 1` }).click();
    await player.keys('Backspace');
    expect(await placesOf(page, '.settings :is(button, input)')).toEqual(before);
  }

  const slider = page.getByRole('slider', { name: 'Text size' });
  const { x, y, width, height } = (await slider.boundingBox())!;
  await page.mouse.move(x + 4, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 30, y + height, { steps: 6 });
  expect(await placesOf(page, '.settings :is(button, input)')).toEqual(before);
  await page.mouse.up();
  await expect(slider).toHaveValue('150');
  await expect(slider).toBeInViewport({ ratio: 0.98 });
  expect((await slider.boundingBox())!.height).toBeGreaterThan(height * 1.4);
});

test('dialogs are modal, keep their focus, and outlast Esc and full screen', async ({
  player,
  page,
}) => {
  await player.open('?stage=1');
  await expect(page.locator('html')).toHaveAttribute('translate', 'no');
  await player.keys('Tab');
  await expect(player.main).toBeFocused();
  await player.keys('Escape', 'Tab');
  await expect(page.locator('dialog:modal')).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(button(page, 'Reset stage')).toBeFocused();

  await button(page, 'Settings').click();
  await expect(button(page, 'Resume')).toBeHidden();
  await player.keys('F11');
  await page.waitForFunction(() => document.fullscreenElement, undefined, { polling: 50 });
  await button(page, 'Toggle').click();
  await player.keys('Escape');
  await expect(button(page, 'Settings')).toBeFocused();
  // This tab has shown a blank page before, so it cannot close itself.
  await expect(button(page, 'Quit game')).toHaveCount(0);
});

test('a second tab follows the first one’s settings', async ({ player, context }) => {
  const other = new Player(await context.newPage());
  await other.prepare();
  await other.open();
  await player.open();
  await player.keys('KeyM');
  await other.shows('muted', true);
});
