import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { test } from './player.ts';

for (const [locale, play] of [
  ['en-GB', 'Play'],
  ['ja-JP', 'はじめる'],
]) {
  test.describe(locale, () => {
    test.use({ locale, reducedMotion: 'reduce', viewport: { width: 1920, height: 1080 } });

    test('every screen passes axe, shows its focus, and has no text under 18 px at 1080p', async ({
      player,
      page,
    }) => {
      const inspect = async (screen: string) => {
        await player.shows('screen', screen);
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect(violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].html}`)).toEqual(
          [],
        );
        const small = await page
          .locator('main *')
          .evaluateAll((all) =>
            all
              .filter(
                (each) => each.textContent && parseFloat(getComputedStyle(each).fontSize) < 18,
              )
              .map((each) => each.outerHTML),
          );
        expect(small).toEqual([]);
        if (screen !== 'play') await expect(page.locator('dialog[open] :focus')).toBeInViewport();
      };

      await player.open();
      await player.shows('reduced-motion', true);
      await expect(page.getByRole('button', { name: play })).toBeFocused();
      await inspect('title');
      await player.keys('ArrowDown', 'Enter');
      await inspect('stages');
      await player.keys('Escape', 'ArrowDown', 'Enter');
      await inspect('settings');

      await player.open('?stage=4');
      await inspect('play');
      await player.keys('Escape');
      await inspect('pause');
      await player.keys('Escape');
      let first = true;
      await player.solve('4', async (body) => {
        await expect(page.getByRole('textbox')).toBeFocused();
        await player.keys('F5', 'F1', 'F1', 'F1');
        if (first) await inspect('editor');
        first = false;
        await player.keys('ControlOrMeta+a');
        await page.keyboard.insertText(body);
        await player.keys('F5', 'Escape');
      });
      await player.shows('cleared', true);
      await inspect('play');
      await player.keys('Enter');
      await inspect('ending');

      await player.open('?stage=0');
      await inspect('error');
    });
  });
}
