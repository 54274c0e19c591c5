import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import type { PadButton } from '../../src/input/pad-codes.ts';
import { writeCode } from '../../src/stages/code.ts';
import { STAGES } from '../../src/stages/index.ts';
import type { StageFile } from '../../src/stages/schema.ts';
import { DOORS, LIFT, liftUpTo, ORACLE, WAIT_THEN_RISE } from '../stages/function-stages.ts';
import { test, type Player } from './player.ts';

test.use({ reducedMotion: 'reduce' });

async function begin(player: Player, file: StageFile) {
  await player.open(`#code=${encodeURIComponent(writeCode(file))}`);
  await expect(player.page.getByRole('heading', { name: file.name as string })).toBeVisible();
  await player.ticks(2);
}

async function openTerminal(player: Player) {
  await player.play('use 1');
  // A cell has the focus for a moment, until the code is there to take it.
  const first = player.device === 'pad' ? '.function-editor:has(.cm-content) .cell' : '.cm-content';
  await expect(player.page.locator(first).first()).toBeFocused();
}

async function retype(page: Page, body: string) {
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type(body);
}

const cellsOf = (page: Page) => page.locator('.cell b');
const times = (count: number, button: PadButton) => Array<PadButton>(count).fill(button);

test('typed code is previewed, a fault changes nothing, and what runs moves the lift', async ({
  player,
  page,
}) => {
  await begin(player, LIFT);
  await openTerminal(player);
  await retype(page, 't as i32 * 50');
  const rising = ['0', '50', '100', '150', '200', '250', '300', '350'];
  await expect(cellsOf(page)).toHaveText(rising);

  for (const [body, reply] of [
    ['t * 50', /E0308/],
    ['(3 - t) as i32', /height\(4\).*beyond the range/],
    ['[0, 300][t as usize]', /height\(2\).*index/],
    ['while t == 5 {} 0', /height\(5\).*never/],
  ] as const) {
    await retype(page, body);
    await player.keys('F5');
    await expect(page.locator('.verdict')).toHaveText(reply);
    await player.shows('screen', 'editor');
  }
  expect(await page.evaluate(() => window.findGame().store.getState().run.world.tables.size)).toBe(
    0,
  );

  await retype(page, WAIT_THEN_RISE);
  await player.keys('ControlOrMeta+Enter');
  await player.shows('screen', 'play');
  await player.play(LIFT.solution!.slice(1).join('\n'));
  await player.shows('cleared', true);
});

test('typing goes on while a preview never comes back', async ({ player, page }) => {
  await page.route(/tabulate-worker/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'onmessage = () => { for (;;); };' }),
  );
  await begin(player, liftUpTo(1023));
  const started = page.waitForEvent('worker');
  await openTerminal(player);
  const worker = await started;
  await retype(page, 't as i32');
  await expect(page.locator('.cm-body')).toHaveText('t as i32');
  await expect(cellsOf(page).nth(1)).toHaveText('0');
  await Promise.all([worker.waitForEvent('close'), player.keys('Escape')]);
});

test('a pad alone sets cells and rides the lift', async ({ player, page }) => {
  await begin(player, LIFT);
  await player.usePad();
  await openTerminal(player);
  await player.buttons(...times(4, 'right'), 'down', ...times(30, 'right'), 'down', 'south');
  await expect(cellsOf(page)).toHaveText(['0', '0', '0', '0', '300', '300', '300', '300']);
  await player.buttons('down', 'south');
  await player.shows('screen', 'play');
  await player.play(LIFT.solution!.slice(1).join('\n'));
  await player.shows('cleared', true);
});

test('a pad alone picks a snippet that no cells can give', async ({ player }) => {
  const file = structuredClone(LIFT);
  const snippet = WAIT_THEN_RISE.replace('300', '305');
  Object.assign(file.pieces[0], { snippets: ['0', snippet, '300'] });
  await begin(player, file);
  await player.usePad();
  await player.play(LIFT.solution!.join('\n').replace(WAIT_THEN_RISE, snippet));
  await player.shows('cleared', true);
});

test('a long snippet leaves its own button in view', async ({ player, page }) => {
  const file = structuredClone(LIFT);
  const snippets = [1, 2, 3, 4, 5, 6].map((top) => `${'// Going up\n'.repeat(8)}${top}`);
  Object.assign(file.pieces[0], { snippets });
  await begin(player, file);
  await player.usePad();
  await openTerminal(player);
  await player.buttons('up', 'south');
  await expect(page.locator('.cm-body').last()).toHaveText('6');
  await expect(page.locator('.candidate:focus')).toBeInViewport({ ratio: 0.9 });
});

test('a pad alone dials the oracle’s digits', async ({ player }) => {
  await begin(player, ORACLE);
  await player.usePad();
  await player.play(ORACLE.solution!.join('\n'));
  await player.shows('cleared', true);
});

for (const { id } of STAGES.filter(({ pieces }) =>
  pieces.some(({ kind }) => kind === 'function'),
)) {
  test(`a pad alone clears ${id}`, async ({ player }) => {
    await player.open(`?stage=${id}`);
    await player.usePad();
    await player.solve(id);
    await player.shows('cleared', true);
  });
}

for (const locale of ['en-GB', 'ja-JP']) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 1920, height: 1080 } });

    test('a function’s terminal passes axe, and keeps its parts in view at any size', async ({
      player,
      page,
    }) => {
      await begin(player, DOORS);
      await openTerminal(player);
      await retype(page, '(1 - rewinds) as u8');
      await expect(page.locator('.verdict')).toContainText('door(false, 2)');
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect(violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`)).toEqual([]);
      const sizes = await page
        .locator('.function-editor *')
        .evaluateAll((all) =>
          all.flatMap((each) =>
            each.textContent ? parseFloat(getComputedStyle(each).fontSize) : [],
          ),
        );
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(18);

      for (const [width, height] of [
        [1280, 720],
        [960, 540],
        [640, 360],
      ]) {
        await page.setViewportSize({ width, height });
        for (const part of ['.cm-body', '.verdict', '.cell', '.effect', '.editor-check']) {
          await expect(page.locator(part).first(), part).toBeInViewport({ ratio: 0.9 });
        }
      }
    });
  });
}
