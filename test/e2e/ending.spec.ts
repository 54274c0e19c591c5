import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { test } from './player.ts';

for (const locale of ['en-GB', 'ja-JP']) {
  test.describe(locale, () => {
    test.use({ locale, reducedMotion: 'reduce', viewport: { width: 640, height: 360 } });

    test('the last ending fits the smallest window at the largest text, and passes axe', async ({
      player,
      page,
    }) => {
      await player.prefer({ textSize: 150 });
      await player.open('?stage=merge');
      await page.evaluate(() => window.findGame().store.setState({ screen: 'ending' }));
      const whole = page.locator('.finale-words p, blockquote, .finale footer :is(button, span)');
      await expect(whole).toHaveCount(6);
      for (const part of await whole.all()) await expect(part).toBeInViewport({ ratio: 1 });
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect(violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`)).toEqual([]);

      const thanks = page.locator('.finale-log > p');
      await expect(thanks).toBeInViewport();
      await player.keys(...Array<string>(6).fill('ArrowUp'));
      await expect(thanks).not.toBeInViewport();
      await player.keys('ArrowRight', 'Enter');
      await player.shows('screen', 'title');
    });
  });
}
