import { expect } from '@playwright/test';
import { inWindow, shareCovered } from '../../components/hud/areas.ts';
import { rect, toPx } from '../../src/game/geometry.ts';
import { stageById } from '../../src/stages/index.ts';
import { areasOf } from '../../src/store/landmarks.ts';
import { test } from './player.ts';

// hud-layout.test.ts tries every stage with modelled sizes. These try real text and the real camera.

test.use({ reducedMotion: 'reduce' });

for (const [id, script, language, textSize] of [
  ['3', 'wait 5', 'en', 100],
  ['r10', 'wait 5', 'ja', 150],
  ['2', 'right 100\nwait 1000', 'en', 150],
] as const) {
  test(`in stage ${id}, in ${language} at ${textSize}%, the HUD covers no piece and not the runner`, async ({
    player,
    page,
  }) => {
    await player.prefer({ language, textSize });
    await player.open(`?stage=${id}`);
    await player.play(script);
    const { x, y } = await player.runner();
    const areas = [rect(toPx(x), toPx(y), 30, 48), ...stageById(id).pieces.flatMap(areasOf)];

    for (const [width, height] of [
      [640, 360],
      [800, 600],
      [720, 1280],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(async () => {
        await player.ticks(0);
        const { view, boxes } = await page.evaluate(() => ({
          view: window.findGame().frame.view,
          boxes: [...document.querySelectorAll('.meter, .badge, .notice')].map((each) =>
            each.getBoundingClientRect().toJSON(),
          ),
        }));
        expect(boxes).toHaveLength(3);
        for (const box of boxes) {
          expect(shareCovered(box, rect(0, 0, width, height))).toBeCloseTo(1);
          const covered = areas.filter((area) => shareCovered(inWindow(area, view), box) > 0.005);
          expect(covered, `${width} x ${height}`).toEqual([]);
        }
      }).toPass({ timeout: 15_000 });
    }
  });
}

test('every word of the HUD has 4.5:1 contrast, even over pure white', async ({ player, page }) => {
  await player.open('?stage=2');
  await player.play('right 400\nwait 700');
  await page.locator('canvas').evaluate((canvas) => {
    canvas.style.visibility = 'hidden';
    canvas.closest('main')!.style.background = 'white';
  });

  for (const [width, height, form] of [
    [1280, 720, 'full'],
    [560, 315, 'compact'],
  ] as const) {
    await page.setViewportSize({ width, height });
    const hud = page.locator('.hud');
    await expect(hud).toHaveAttribute('data-form', form);
    const words = await hud.evaluate(wordsIn);
    const shot = async (fill: string) => {
      await hud.evaluate(
        (root, ink) => root.style.setProperty('-webkit-text-fill-color', ink),
        fill,
      );
      return (await page.screenshot()).toString('base64');
    };
    const shots = [await shot('transparent'), await shot('currentcolor')];
    const contrasts = await page.evaluate(worstContrasts, { shots, words });
    expect(contrasts.length).toBeGreaterThan(8);
    expect(contrasts.filter(({ ratio }) => ratio < 4.5)).toEqual([]);
  }
});

function wordsIn(root: Element) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const words: { text: string; ink: number[]; box: DOMRect }[] = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const range = new Range();
    range.selectNode(node);
    const box = range.getBoundingClientRect().toJSON();
    const text = node.textContent!.trim();
    const ink = getComputedStyle(node.parentElement!).color.match(/\d+/g)!.map(Number);
    if (text && box.width > 0) words.push({ text, ink, box });
  }
  return words;
}

/** Each word's ink against the lightest thing behind any pixel that its letters touch. */
async function worstContrasts({
  shots,
  words,
}: {
  shots: string[];
  words: ReturnType<typeof wordsIn>;
}) {
  const [bare, inked] = await Promise.all(
    shots.map(async (shot) => {
      const png = Uint8Array.from(atob(shot), (letter) => letter.charCodeAt(0));
      const picture = await createImageBitmap(new Blob([png]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d')!;
      context.drawImage(picture, 0, 0);
      return context;
    }),
  );
  const light = (colour: Iterable<number>) => {
    const [r, g, b] = [...colour].map((part) =>
      part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  return words.map(({ text, ink, box: { x, y, width, height } }) => {
    const [behind, shown] = [bare, inked].map(
      (each) => each.getImageData(x, y, width, height).data,
    );
    let lightest = 0;
    for (let at = 0; at < behind.length; at += 4) {
      if (shown[at + 1] - behind[at + 1] < 8) continue;
      lightest = Math.max(lightest, light(behind.subarray(at, at + 3)));
    }
    // A word that left no mark fails too.
    return { text, ratio: lightest && light(ink) / lightest };
  });
}
