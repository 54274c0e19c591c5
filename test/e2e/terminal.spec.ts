import { expect } from '@playwright/test';
import { test } from './player.ts';

test.use({ reducedMotion: 'reduce' });

test('what appears in a terminal is in view with the editable lines, at any size', async ({
  player,
  page,
}) => {
  await player.prefer({ textSize: 150 });
  await player.open('?stage=4');
  await player.play('right 42\nwait 20\nright 27\nright+jump 36\nwait 20');
  await player.keys('KeyE');
  await expect(page.getByRole('textbox')).toBeFocused();
  const inView = (selector: string, ratio = 0.95) =>
    expect(page.locator(selector).first(), selector).toBeInViewport({ ratio });

  // The last is 1280 x 720 at 300% zoom, where a long reply has to scroll.
  for (const [width, height, ratio] of [
    [1280, 720, 0.95],
    [640, 360, 0.95],
    [427, 240, 0.5],
  ]) {
    await page.setViewportSize({ width, height });
    for (const [key, reply] of [
      ['F1', '.hints p'],
      ['F5', '.verdict'],
      ['F1', '.hints p'],
      ['F1', '.hints p'],
    ]) {
      await player.keys(key);
      await inView(reply, ratio);
      for (const line of await page.locator('.cm-body').all()) {
        await expect(line).toBeInViewport({ ratio: 0.95 });
      }
      await inView('.editor-check');
    }
    await player.keys('F1');
  }

  await player.keys('ControlOrMeta+a');
  await page.keyboard.insertText(`let a = nothing;${'\n'.repeat(30)}Gate::Open`);
  await player.keys('F5');
  await inView('.cm-lintRange-error');
});

test('typing reaches the code from any button, a mark explains itself, and leaving asks', async ({
  player,
  page,
}) => {
  await player.open('?stage=4');
  await player.play('right 42\nwait 20');
  await player.keys('KeyE');
  await page.getByRole('button', { name: 'CHECK' }).click();
  await page.locator('.cm-lintRange-error').hover();
  await expect(page.locator('.cm-tooltip code').first()).toHaveText('timeline');
  await expect(page.locator('.cm-tooltip')).not.toContainText('`');

  await page.keyboard.type(' // a');
  await player.keys('F6');
  await page.keyboard.type('b c');
  await expect(page.locator('.cm-body')).toHaveText('let past = timeline; // ab c');

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
  await expect(page.locator('.cm-body')).toContainText('// ab c');
});
