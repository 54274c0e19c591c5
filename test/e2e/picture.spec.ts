import { expect, type Page } from '@playwright/test';
import { writeCode } from '../../src/stages/code.ts';
import { test } from './player.ts';

/** A step in green from one pixel to the next, which the edge of a lit window makes only if sharp. */
const STEEP = 60;

// With reduced motion nothing moves, so any two frames can be compared.
test.use({ viewport: { width: 640, height: 360 } });

/** Draws frames, and returns the green of each pixel of the last that the HUD leaves in sight, from the bottom left. */
async function greensAfter(page: Page, frames: number, isNudged = false) {
  const text = await page.evaluate(
    ([count, nudge]) => {
      const { frame } = window.findGame();
      const { insets } = frame;
      if (nudge) {
        frame.insets = { top: 90, bottom: 0 };
        window.runFrames(1, 0);
        frame.insets = insets;
      }
      window.runFrames(count, 0);
      const canvas = document.querySelector('canvas')!;
      const gl = canvas.getContext('webgl2')!;
      const height = canvas.height - Math.floor((frame.hiddenTop ?? 0) * devicePixelRatio);
      const pixels = new Uint8Array(canvas.width * height * 4);
      gl.readPixels(0, 0, canvas.width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      const greens = pixels.filter((_, at) => at % 4 === 1);
      return Array.from(greens, (green) => String.fromCharCode(green)).join('');
    },
    [frames, isNudged] as const,
  );
  return Buffer.from(text, 'latin1');
}

test.beforeEach(({ player }) => player.prefer({ motion: 'reduced', muted: true }));

test('a picture that is frozen at rest is the same as one drawn layer by layer', async ({
  player,
  page,
}) => {
  await player.open('?stage=3');
  const frozen = await greensAfter(page, 12);
  const layered = await greensAfter(page, 1, true);
  expect(new Set(frozen).size).toBeGreaterThan(200);
  expect(frozen.filter((green, at) => Math.abs(green - layered[at]) > 2).length).toBe(0);
});

test('frames that draw only what has moved leave the same picture as a whole one', async ({
  player,
  page,
}) => {
  await player.prefer({ motion: 'full', muted: true });
  await player.open('?stage=r3');
  await page.keyboard.down('KeyD');
  const { moved, wrong, clears } = await page.evaluate(() => {
    const gl = document.querySelector('canvas')!.getContext('webgl2')!;
    let now = performance.now();
    performance.now = () => now;
    const { hiddenTop = 0 } = window.findGame().frame;
    let cleared = 0;
    const clear = gl.clear.bind(gl);
    gl.clear = (buffers) => {
      cleared++;
      clear(buffers);
    };
    const pictureAfter = (frames: number, ms: number, isEachDrawn: boolean) => {
      for (let frame = 0; frame < frames; frame++) {
        now += ms;
        window.runFrames(isEachDrawn ? 1 : 2, ms);
      }
      const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight - hiddenTop];
      const pixels = new Uint8Array(width * height * 4);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return pixels;
    };
    const differences = (a: Uint8Array, b: Uint8Array) =>
      a.filter((value, at) => Math.abs(value - b[at]) > 2).length;
    // By then the skyline has risen, and the picture is at rest.
    const first = pictureAfter(24, 100, false);
    cleared = 0;
    const patched = pictureAfter(20, 34, true);
    const clearsMeanwhile = cleared;
    const whole = pictureAfter(1, 0, false);
    return {
      moved: differences(first, patched),
      wrong: differences(patched, whole),
      clears: [clearsMeanwhile, cleared > 0],
    };
  });
  expect(moved).toBeGreaterThan(2000);
  expect(clears).toEqual([0, true]);
  expect(wrong).toBe(0);
});

test('terrain that has scrolled in strip by strip is the same as terrain drawn whole', async ({
  player,
  page,
}) => {
  const roofs = Array.from({ length: 24 }, (_, at) => [200 * at, 760 + 60 * (at % 3), 160, 100]);
  const code = writeCode({
    format: 1,
    name: 'Long way down',
    size: [5120, 2160],
    spawn: [160, 100],
    solids: [[0, 1100, 5120, 200], [0, 160, 700, 40], ...roofs.slice(6)],
    pieces: [{ kind: 'exit', layer: 'recorded', rect: [5000, 976, 72, 124] }],
  });
  await player.open(`#code=${code}`);
  await page.keyboard.down('KeyD');
  const view = await page.evaluate(() => {
    let now = performance.now();
    performance.now = () => now;
    for (let frame = 0; frame < 100; frame++) {
      now += 100;
      window.runFrames(1, 100, false);
    }
    return window.findGame().frame.view;
  });
  expect(Math.min(view.x - 1600, view.y - 500)).toBeGreaterThan(0);
  const scrolled = await greensAfter(page, 1);
  const whole = await greensAfter(page, 1, true);
  // A pixel midway between two texels may take either. A bad strip would be hundreds of them.
  expect(scrolled.filter((green, at) => Math.abs(green - whole[at]) > 2).length).toBeLessThan(5);
});

for (const ratio of [1.5, 3]) {
  test.describe(() => {
    test.use({ deviceScaleFactor: ratio });

    test(`at pixel ratio ${ratio}, the backdrop and the walls have edges one pixel wide`, async ({
      player,
      page,
    }) => {
      await player.open('?stage=1');
      const greens = await greensAfter(page, 1);
      const [width, height] = [640 * ratio, 360 * ratio];
      // Shares of the window, from the bottom left, with lit windows in them and no pieces.
      for (const [top, foot] of [
        [0.5, 0.38],
        [0.09, 0.04],
      ]) {
        // An enlarged picture has either no steep step, or steps only in some columns of every three.
        const steepest = [0, 0, 0];
        for (let row = Math.round(foot * height); row < top * height; row++) {
          for (let column = 0.1 * width; column < 0.35 * width; column++) {
            const at = row * width + column;
            steepest[column % 3] = Math.max(
              steepest[column % 3],
              Math.abs(greens[at + 1] - greens[at]),
            );
          }
        }
        expect(Math.min(...steepest)).toBeGreaterThan(STEEP);
      }
    });
  });
}
