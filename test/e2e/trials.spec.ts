import { expect } from '@playwright/test';
import { STORAGE_KEY } from '../../src/store/storage.ts';
import { test, type Player } from './player.ts';

// Faults that players of similar games have reported. The ones that need no browser are with the
// rules (test/stages) and the store (test/store); the music's seam is in sound.spec.ts.

async function openEditor(player: Player) {
  await player.open('?stage=4');
  await player.play('right 42\nwait 20');
  await player.keys('KeyE');
  await expect(player.page.getByRole('textbox')).toBeFocused();
}

/** A key as another layout, or an input method, reports it. */
async function rawKey(player: Player, type: 'rawKeyDown' | 'keyDown' | 'keyUp', key: object) {
  const devTools = await player.page.context().newCDPSession(player.page);
  await devTools.send('Input.dispatchKeyEvent', { type, ...key });
  await devTools.detach();
}

test('losing focus pauses, and nothing is still held on return', async ({ player, page }) => {
  await player.open('?stage=1');
  await page.keyboard.down('KeyD');
  await player.ticks(10);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await player.shows('screen', 'pause');
  await player.keys('Enter');
  await player.ticks(15);
  expect(await player.runner()).toMatchObject({ vx: 0, frames: 25 });
});

test('keys go by position on any layout, and prompts show the layout’s letters', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    navigator['keyboard'].getLayoutMap = async () =>
      new Map([
        ['KeyA', 'q'],
        ['KeyD', 'd'],
      ]);
  });
  await player.open('?stage=1');
  await expect(page.locator('.notice kbd')).toHaveText(['Q', 'D']);

  const SHIFT = 8;
  const cases = [
    [{ code: 'KeyD', key: 'e' }, 312], // Dvorak
    [{ code: 'KeyA', key: 'q' }, -312], // AZERTY
    [{ code: 'KeyD', key: 'D', modifiers: SHIFT }, 312], // Shift, or Caps Lock
    [{ code: 'KeyQ', key: 'a' }, 0], // AZERTY's A is not where A belongs
  ] as const;
  for (const [key, vx] of cases) {
    await rawKey(player, 'rawKeyDown', key);
    await player.ticks(18);
    expect(await player.runner()).toMatchObject({ vx });
    await rawKey(player, 'keyUp', key);
  }
});

test('an input method keeps its own Enter and Esc, and Space jumps after the editor', async ({
  player,
  page,
}) => {
  await openEditor(player);
  const devTools = await page.context().newCDPSession(page);
  const composing = { key: 'Process', windowsVirtualKeyCode: 229 };
  await devTools.send('Input.imeSetComposition', {
    text: 'ときをもどす',
    selectionStart: 6,
    selectionEnd: 6,
  });
  await rawKey(player, 'rawKeyDown', { ...composing, key: 'Escape', code: 'Escape' });
  await rawKey(player, 'rawKeyDown', { ...composing, key: 'Enter', code: 'Enter' });
  await devTools.send('Input.insertText', { text: '時を戻す' });
  await player.shows('screen', 'editor');
  await expect(page.locator('.cm-body')).toHaveText(['    let past = timeline;時を戻す']);

  await player.keys('Escape');
  await expect(player.main).toBeFocused();
  await rawKey(player, 'rawKeyDown', { ...composing, code: 'Space' });
  await player.ticks(3);
  expect(await player.runner()).toMatchObject({ pose: 'rise' });
});

test('typing in the editor is no game action, and F5 loses nothing', async ({ player, page }) => {
  await openEditor(player);
  const before = await player.runner();
  await player.keys('ControlOrMeta+a');
  await page.keyboard.type('match red waves');
  await player.keys('Backspace', 'ShiftLeft');
  const ALT_GR = 3;
  await rawKey(player, 'keyDown', { code: 'Digit7', key: '{', text: '{', modifiers: 0 });
  await rawKey(player, 'rawKeyDown', { code: 'KeyM', key: 'µ', modifiers: ALT_GR });
  await player.keys('F5');
  await player.ticks(30);
  await expect(page.locator('.cm-body')).toHaveText('match red wave{');
  await expect(page.locator('.verdict')).toBeVisible();
  await player.shows('muted', false);
  expect(await player.runner()).toEqual(before);
});

test('a held E opens the editor and types nothing into it', async ({ player, page }) => {
  await player.open('?stage=4');
  await player.play('right 42\nwait 20');
  await page.keyboard.down('KeyE');
  await expect(page.getByRole('textbox')).toBeFocused();
  await page.keyboard.down('KeyE');
  await expect(page.locator('.cm-body')).toHaveText('let past = timeline;');
});

test('Ctrl+R, Ctrl+W and F5 are kept from the browser, in play and in menus', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    window['passed'] = [];
    addEventListener(
      'keydown',
      (event) => event.defaultPrevented || window['passed'].push(event.key),
    );
  });
  await player.open('?stage=1');
  await player.keys('Control+r', 'Control+w', 'F5', 'Escape', 'Control+r', 'Control+w', 'F5');
  expect(new Set(await page.evaluate(() => window['passed']))).toEqual(new Set(['Control']));
});

test('displays of 30 to 240 Hz run at one speed, and a stall brings no burst', async ({
  player,
  page,
}) => {
  await player.open('?stage=1');
  const ticksIn = async (count: number, ms: number) => {
    const before = (await player.runner()).frames;
    await page.evaluate(([frames, each]) => window.runFrames(frames, each), [count, ms]);
    return (await player.runner()).frames - before;
  };
  for (const hz of [30, 60, 144, 240]) expect(await ticksIn(hz, 1000 / hz)).toBe(60);
  expect(await ticksIn(1, 10_000)).toBe(6);
});

test('a pad can join mid-game, does not drift, and pauses when unplugged', async ({
  player,
  page,
}) => {
  await player.open('?stage=1');
  await player.setPad({ connected: true, axes: [0.2, 3.29, 3.29, 0] });
  await player.ticks(20);
  expect(await player.runner()).toMatchObject({ x: 82 * 72 });
  await expect(page.locator('.notice kbd')).toHaveText(['A', 'D']);

  await player.setPad({ axes: [1, 0] });
  await player.ticks(10);
  expect(await player.runner()).toMatchObject({ vx: 312 });
  await expect(page.locator('.notice kbd')).toHaveText(['←', '→']);
  await player.setPad({ connected: false });
  await player.shows('screen', 'pause');
});

test('play pauses, and is drawn again, when the graphics context is lost and comes back', async ({
  player,
  page,
}) => {
  await player.open('?stage=1');
  await player.play('right 40\nright+jump 75');
  const colours = await page.evaluate(async () => {
    const canvas = document.querySelector('canvas')!;
    const gl = canvas.getContext('webgl2')!;
    const context = gl.getExtension('WEBGL_lose_context')!;
    const next = (name) =>
      new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
    context.loseContext();
    await next('webglcontextlost');
    window.runFrames(5, 1000 / 60);
    context.restoreContext();
    await next('webglcontextrestored');
    window.runFrames(5, 1000 / 60);
    const pixels = new Uint8Array(canvas.width * canvas.height * 4);
    gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return new Set(new Uint32Array(pixels.buffer)).size;
  });
  expect(colours).toBeGreaterThan(500);
  await player.shows('crystal', true);
  await player.shows('screen', 'pause');
  await player.keys('Enter');
  await player.ticks(10);
  expect(await player.runner()).toMatchObject({ frames: 125 });
});

for (const [missing, remove, words] of [
  ['WebGL', () => void (HTMLCanvasElement.prototype.getContext = () => null), /WebGL 2/],
  ['WebAssembly', () => void Reflect.deleteProperty(window, 'WebAssembly'), /WebAssembly/],
] as const) {
  test(`without ${missing}, a screen names the cause`, async ({ player, page }) => {
    await page.addInitScript(remove);
    await player.open();
    await player.shows('screen', 'error');
    await expect(page.getByRole('dialog')).toContainText(words);
  });
}

test('the picture follows the pixel ratio at once', async ({ player, page }) => {
  await player.open('?stage=1');
  const devTools = await page.context().newCDPSession(page);
  for (const ratio of [1.5, 2, 3, 1]) {
    await devTools.send('Emulation.setDeviceMetricsOverride', {
      width: 640,
      height: 360,
      deviceScaleFactor: ratio,
      mobile: false,
    });
    await expect
      .poll(() => page.evaluate(() => document.querySelector('canvas')!.width))
      .toBe(640 * ratio);
  }
});

for (const language of ['en', 'ja']) {
  test(`the HUD stays whole and apart at any size of window, in ${language}`, async ({
    player,
    page,
  }) => {
    const preferences = JSON.stringify({ version: 1, language, textSize: 150, muted: true });
    await page.addInitScript(
      ([key, text]) => localStorage.setItem(key, text),
      [STORAGE_KEY, preferences],
    );
    await player.open('?stage=1');
    await player.play('right 40\nright+jump 75');

    for (const [width, height] of [
      [640, 360],
      [2560, 720],
      [480, 900],
      [1280, 720],
    ]) {
      // No window can be given zero height from outside, so the page is.
      await player.main.evaluate((main) => main.style.setProperty('height', '0'));
      await page.setViewportSize({ width: 800, height: 1 });
      await player.ticks(1);
      await player.main.evaluate((main) => main.style.removeProperty('height'));
      await page.setViewportSize({ width, height });
      await expect
        .poll(() => page.locator('canvas').boundingBox())
        .toEqual({ x: 0, y: 0, width, height });

      const [meter, badge, notice] = await page
        .locator('.meter, .badge, .notice')
        .evaluateAll((parts) =>
          parts.map((part) => ({
            ...part.getBoundingClientRect().toJSON(),
            spills: part.scrollWidth > part.clientWidth + 1,
          })),
        );
      expect(meter.right).toBeLessThan(badge.left);
      expect(Math.max(meter.bottom, badge.bottom)).toBeLessThan(notice.top);
      for (const box of [meter, badge, notice]) {
        expect(
          box.left >= 0 && box.right <= width && box.bottom <= height && !box.spills,
          `${width} x ${height}`,
        ).toBe(true);
      }
    }
  });
}

test('preferences come back after a restart, and a newer version’s are read', async ({
  player,
  page,
}) => {
  await player.open('?stage=1');
  await player.keys('KeyM');
  await player.open('?stage=1');
  await player.shows('muted', true);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([STORAGE_KEY]);

  await page.evaluate(
    (key) => localStorage.setItem(key, '{"version":9,"language":"ja","speed":-4}'),
    STORAGE_KEY,
  );
  await player.open();
  await expect(page.getByRole('button', { name: 'はじめる' })).toBeFocused();
});

test('the game starts, and settings work, where storage is forbidden', async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  });
  await player.open();
  await player.keys('ArrowDown', 'ArrowDown', 'Enter', 'ArrowLeft');
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('70');
  await expect(page.getByText('cannot be saved')).toBeVisible();
});

test('a damaged blob gets a message and an offer to reset, not a wrong state', async ({
  player,
  page,
}) => {
  await player.open('?stage=1');
  await player.play('right 30');
  const before = await player.runner();
  await page.evaluate(() => {
    const { history } = window.findGame().store.getState().run.past;
    const blobs = history['blobs'];
    blobs['arena'][blobs['offsets'][history['ring'].newest]] ^= 1;
  });
  await player.play('rewind 5');
  await expect(page.getByRole('alert')).toContainText('history is damaged');
  expect(await player.runner()).toEqual(before);
  await player.keys('Enter');
  await player.shows('screen', 'play');
});

test('mashing real keys through the menus and play breaks nothing', async ({ player, page }) => {
  await page.addInitScript(() => void (window.close = () => {}));
  await player.open();
  const keys =
    'KeyA KeyD KeyD Space KeyR KeyS KeyE KeyM Enter Enter Escape Backspace ArrowDown ArrowUp Tab'.split(
      ' ',
    );
  const seen = new Set();
  for (let count = 0, seed = 7; count < 250; count++) {
    seed = (seed * 48271) % 2147483647;
    const key = keys[seed % keys.length];
    await page.keyboard.down(key);
    seen.add(await page.evaluate(() => document.querySelector('main')!.dataset.screen));
    if (count % 10 === 0) await player.ticks(20);
    await page.keyboard.up(key);
  }
  expect(seen.size).toBeGreaterThan(3);
  expect(seen).not.toContain('error');
});
