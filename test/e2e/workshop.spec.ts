import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { readCode } from '../../src/stages/code.ts';
import { stageById } from '../../src/stages/index.ts';
import { Player, test } from './player.ts';

type Spot = [x: number, y: number];

const SEARCH = { timeout: 90_000 };
/** Into the airlock, back to the lever, and a rewind into the airlock again. */
const THROUGH_THE_AIRLOCK = 'right 110\nleft 140\nleft+jump 60\nrewind 200\nright 140';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Where a point of the stage is in the window. */
function onScreen(page: Page, spot: Spot): Promise<Spot> {
  return page.getByRole('application').evaluate((board, [x, y]): Spot => {
    const { left, top } = board.getBoundingClientRect();
    const view = window.findGame().frame.board!;
    return [left + (x - view.x) * view.scale, top + (y - view.y) * view.scale];
  }, spot);
}

async function pickUp(page: Page, from: Spot, to: Spot) {
  await page.mouse.move(...(await onScreen(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, to)), { steps: 2 });
}

async function drag(page: Page, from: Spot, to = from) {
  await pickUp(page, from, to);
  await page.mouse.up();
}

async function openWorkshop(player: Player, query = '') {
  await player.open(`?workshop=1${query}`);
  await expect(player.page.getByRole('application')).toBeFocused();
  await player.ticks(1);
}

test.use({ reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] });

test('a newcomer makes, plays, proves and shares an airlock with the mouse', async ({
  browser,
  page,
  player,
}) => {
  test.slow();
  const fetched: string[] = [];
  page.on('request', (request) => void fetched.push(request.url()));
  await player.open();
  expect(fetched.join()).not.toMatch(/Workshop|solver/);
  await button(page, 'Workshop').click();

  await button(page, 'Solid').click();
  await drag(page, [600, 0], [960, 460]);
  await drag(page, [0, 560], [160, 620]);
  await button(page, 'Select').click();
  await expect(page.getByText('The runner starts inside something solid.')).toBeVisible();
  await drag(page, [115, 596], [335, 596]);
  for (const [kind, x] of [
    ['Lever', 40],
    ['Door', 615],
    ['Door', 935],
  ] as const) {
    await button(page, kind).click();
    await drag(page, [x, 530]);
  }
  await expect(page.getByText('It has no wire')).toHaveCount(2);
  await button(page, 'Wire').click();
  await drag(page, [40, 530], [935, 540]);
  await drag(page, [40, 530], [615, 540]);
  await page.getByLabel('Invert the signal').check();

  await button(page, 'Play').click();
  await player.play(THROUGH_THE_AIRLOCK);
  await page.getByRole('button', { name: 'Back to the workshop' }).click();
  await expect(page.getByText(/^Your clear: .*rewinds: 1$/)).toBeVisible();

  await button(page, 'Solve').click();
  await expect(page.getByText(/^Found: /)).toBeVisible(SEARCH);
  await button(page, 'Keep as the solution').click();
  await button(page, 'Audit').click();
  await expect(page.getByText('No way was found to clear it without rewinding.')).toBeAttached(
    SEARCH,
  );

  await button(page, 'Share').click();
  await expect(page.getByText('Proven: its solution clears it.')).toBeVisible();
  await button(page, 'Copy the code').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  expect(code.length).toBeLessThan(2000);

  const friend = new Player(await (await browser.newContext()).newPage());
  await friend.prepare();
  await friend.open(`#code=${code}`);
  await expect(friend.page.getByText(/· PROVEN$/)).toBeVisible();
  await friend.play(readCode(code).stage!.solution!);
  await friend.shows('cleared', true);
  await friend.page.context().close();
});

test('the keyboard alone places, wires, plays, solves and shares', async ({ page, player }) => {
  const type = (keys: string) => player.keys(...keys.split(' '));
  await player.open();
  await type('ArrowDown ArrowDown ArrowDown Enter');
  await expect(page.getByRole('application')).toBeFocused();

  // A lever, and then a door, each chosen in the palette and stood on the floor.
  await type('t ArrowRight ArrowRight ArrowRight ArrowRight ArrowRight Enter');
  await type('Shift+ArrowDown Shift+ArrowDown Shift+ArrowLeft Enter');
  await type('t ArrowRight ArrowRight ArrowRight ArrowRight ArrowRight ArrowRight Enter');
  await type('Shift+ArrowRight Shift+ArrowRight Enter ArrowRight Shift+ArrowRight');
  await type('d z p');
  await expect(page.getByText('Mend the problems below first.')).toBeVisible();
  await type('w Shift+N Enter n Enter Escape Escape i ControlOrMeta+a');
  await page.keyboard.type('By keys');
  await type('Escape p');
  await player.play('right 300');
  await player.shows('cleared', true);
  await type('Enter');
  await expect(page.getByRole('application')).toBeFocused();

  const press = async (name: string, key: string) => {
    const isFocused = () => button(page, name).evaluate((self) => self === document.activeElement);
    await expect(button(page, name)).toBeVisible();
    for (let tabs = 0; tabs < 40 && !(await isFocused()); tabs++) await type(key);
    await type('Enter');
  };
  await press('Solve', 'Shift+Tab');
  await expect(page.getByText(/^Found: /)).toBeVisible(SEARCH);
  await press('Keep as the solution', 'Tab');
  await press('Share', 'Shift+Tab');
  await expect(page.getByText('Proven: its solution clears it.')).toBeVisible();
  const { stage } = readCode(await page.getByRole('textbox', { name: /Its code/ }).inputValue());
  expect(stage?.file).toMatchObject({
    name: 'By keys',
    pieces: [
      { kind: 'exit' },
      { kind: 'lever', rect: [520, 560, 40, 60] },
      { kind: 'door', rect: [740, 460, 50, 160], input: 'lever' },
    ],
  });
});

test('a page killed in the middle of a drag loses only that drag', async ({
  context,
  page,
  player,
}) => {
  await openWorkshop(player, '&stage=1');
  await button(page, 'Crate').click();
  await drag(page, [430, 200]);
  await pickUp(page, [430, 200], [800, 200]);
  const crashed = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
  await crashed;

  const again = new Player(await context.newPage());
  await again.prepare();
  await openWorkshop(again);
  await button(again.page, 'Share').click();
  const download = again.page.waitForEvent('download');
  await button(again.page, 'Save as a file').click();
  const { file } = stageById('1');
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toEqual({
    ...file,
    pieces: [...file.pieces, { kind: 'crate', layer: 'recorded', rect: [400, 160, 60, 60] }],
  });
});

for (const [locale, viewport] of [
  ['en-GB', { width: 1280, height: 720 }],
  ['ja-JP', { width: 800, height: 600 }],
] as const) {
  test.describe(locale, () => {
    test.use({ locale, viewport });

    test('the workshop and its dialogs pass axe', async ({ page, player }) => {
      const inspect = async () => {
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect(violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`)).toEqual([]);
      };
      await openWorkshop(player, '&stage=r3');
      await expect(page.getByRole('slider')).toBeVisible();
      await inspect();
      await player.keys('n', 'n', 'Delete', 'n', 'n');
      await inspect();
      for (const opener of [
        '.workshop-top > :nth-child(3)',
        '.workshop-actions > :last-child',
        '.board-keys > :last-child',
      ]) {
        await page.locator(opener).click();
        await expect(page.locator('dialog[open] :focus')).toBeInViewport();
        await inspect();
        await player.keys('Escape');
      }
    });
  });
}
