import { expect } from '@playwright/test';
import { STAGE_IDS, WORLDS } from '../../src/stages/index.ts';
import { PUZZLES, TERMINAL_IDS } from '../../src/terminals/puzzles.ts';
import { test } from './player.ts';

test.describe('with sound', () => {
  test.use({ hasSound: true });

  test('a keyboard plays from the title, through all four stages, into the remixes', async ({
    player,
    page,
  }) => {
    await player.open();
    await player.shows('screen', 'title');
    await player.keys('Enter');

    for (const id of ['1', '2', '3'] as const) {
      await player.shows('stage', id);
      await player.shows('crystal', false);
      await player.solve(id);
      for (const fact of ['crystal', 'gate-open', 'cleared']) await player.shows(fact, true);
      await expect(page.getByRole('heading', { name: 'Stage clear' })).toBeVisible();
      await player.keys('Enter');
    }

    await player.shows('stage', '4');
    await player.solve('4', async (body) => {
      await expect(page.getByRole('textbox')).toBeFocused();
      await player.keys('F5');
      await expect(page.locator('.verdict')).toHaveAttribute(
        'data-verdict',
        /compile-error|wrong-result/,
      );
      await player.keys('ControlOrMeta+a');
      await page.keyboard.type(body);
      await player.keys('Control+Enter');
      await expect(page.locator('.verdict')).toHaveAttribute('data-verdict', 'correct');
      await player.keys('Escape');
      await player.shows('screen', 'play');
    });
    await player.shows('cleared', true);

    await player.keys('Enter');
    await player.shows('screen', 'ending');
    await expect(page.getByText(/^4 of \d+ stages cleared/)).toBeVisible();
    await player.keys('Enter');
    await player.shows('stage', 'r1');
    await player.shows('screen', 'play');
  });
});

test('a pad alone plays from the title to the ending, the bonus stage included', async ({
  player,
  page,
}) => {
  await player.open();
  await player.usePad();
  await player.buttons('south');

  for (const id of ['1', '2', '3'] as const) {
    await player.shows('stage', id);
    await player.solve(id);
    await player.shows('cleared', true);
    await player.ticks(31);
    await player.buttons('south');
  }

  const puzzles = TERMINAL_IDS.map((id) => PUZZLES[id]);
  await player.solve('4', async () => {
    const { candidates, answer } = puzzles.shift()!;
    await expect(page.getByRole('button', { name: 'hint 1 of 3' })).toBeFocused();
    await player.buttons('south', 'south', 'south');
    for (let row = candidates.length; row > candidates.indexOf(answer); row--)
      await player.buttons('up');
    await player.buttons('south');
    await expect(page.locator('.verdict')).toHaveAttribute('data-verdict', 'correct');
    await player.buttons('east');
  });
  await player.ticks(31);
  await player.buttons('south');
  await player.shows('screen', 'ending');
});

for (const { id: world, stages } of WORLDS.slice(1)) {
  const next = STAGE_IDS.at(STAGE_IDS.indexOf(stages.at(-1)!.id) + 1);

  test(`real keys clear each stage of ${world}, and go on to ${next ?? 'the ending'}`, async ({
    player,
  }) => {
    await player.open(`?stage=${stages[0].id.toUpperCase()}`);
    for (const { id } of stages) {
      await player.shows('stage', id);
      await player.solve(id);
      await player.shows('cleared', true);
      await player.keys('Enter');
    }
    await (next ? player.shows('stage', next) : player.shows('screen', 'ending'));
  });
}

test('an unknown stage gets the error screen, and a way to the title', async ({ player, page }) => {
  await player.open('?stage=<b>9</b>');
  await player.shows('screen', 'error');
  await expect(page.getByText('<b>9</b>')).toBeVisible();
  await player.keys('Enter');
  await player.shows('screen', 'title');
});
