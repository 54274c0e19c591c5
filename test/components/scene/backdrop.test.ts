import { describe, expect, test } from 'vitest';
import { MOST_LAYERS } from '../../../components/scene/backdrop/backdrop.ts';
import { Coverage } from '../../../components/scene/backdrop/coverage.ts';
import { Living } from '../../../components/scene/backdrop/living.ts';
import { Clock } from '../../../components/scene/clock.ts';
import { Mask } from '../../../components/scene/backdrop/mask.ts';
import { Camera } from '../../../components/scene/camera.ts';
import { blueOf, greenOf, redOf } from '../../../components/scene/ink/colour.ts';
import { Pen } from '../../../components/scene/ink/pen.ts';
import { Sheet } from '../../../components/scene/ink/sheet.ts';
import { CYAN, MINT, PURPLE, RED, YELLOW } from '../../../components/scene/palette.ts';
import { PLACES } from '../../../components/scene/places/index.ts';
import { LEFT, SPAN, TOP, type Life } from '../../../components/scene/places/place.ts';
import { Atlas } from '../../../components/scene/print/atlas.ts';
import { Stamper } from '../../../components/scene/print/stamper.ts';
import { findBands } from '../../../components/scene/print/survey.ts';
import { viewportOf } from '../../../components/scene/viewport.ts';
import { overlap, rect } from '../../../src/game/geometry.ts';
import { stubCanvas } from './canvas.ts';

stubCanvas();

test('a layer covers an area wholly, partly or not at all, wherever it repeats', () => {
  // Samples are 4 px: ground from 800 px down, and a see-through tower at the layer's left end.
  const coverage = new Coverage((column, row) =>
    row >= 200 ? 255 : column < 4 && row >= 100 ? 90 : 0,
  );
  for (const shift of [0, SPAN, -3 * SPAN]) {
    const of = (x: number, y: number) => coverage.of(LEFT + x + shift, TOP + y, 30, 20);
    expect([of(100, 500), of(-20, 500), of(100, 790), of(-20, 800)]).toEqual([
      'none',
      'some',
      'some',
      'all',
    ]);
    expect([of(0, -900), of(100, 5000)]).toEqual(['none', 'all']);
  }
});

test('the lowest samples of a cloud are not trusted to be opaque', () => {
  const coverage = new Coverage((_, row) => (row >= 100 && row < 110 ? 255 : 0));
  const covers = [432, 436].map((y) => coverage.of(LEFT, TOP + y, 8, 4));
  expect(covers).toEqual(['all', 'some']);
});

test('a solid hides only the cells that lie wholly inside it', () => {
  const mask = new Mask();
  const viewport = viewportOf(10 * mask.columns, 10 * mask.rows, 1);
  mask.reset(viewport, false);
  mask.hideArea(rect(75, 7.5, 39.5, 10), new Camera().aim(viewport, 100, 0, 2));
  const hidden = [0, 1, 2, 3].flatMap((row) =>
    [0, 1, 2, mask.columns - 1]
      .filter((column) => mask.isHidden(column, row))
      .map((column) => [column, row]),
  );
  expect(hidden).toEqual([
    [0, 2],
    [1, 2],
  ]);
});

test('a stamp that is cut to an area, and moved, keeps its texels', () => {
  const [whole, cut] = [0, 1].map(() => new Stamper(new Atlas(), { value: 0 }).sheet);
  for (const [x, y] of [
    [100, 0],
    [140, 0],
    [140, 20],
    [100, 20],
  ])
    whole.corner(x, y, 2 * x, 3 * y);
  cut.addPart(whole, 0, rect(110, 5, 10, 30), -100, 1);
  cut.addPart(whole, 0, rect(140, 0, 50, 50), 0, 0);
  expect(cut.count).toBe(1);
  expect(cut.boundsOf(0)).toEqual(rect(10, 6, 10, 15));
  expect([...cut.floats.slice(2, 4), ...cut.floats.slice(14, 16)]).toEqual([220, 15, 240, 60]);
});

test('the bands of a drawing hold all of its paint, and leave out most of what is clear', () => {
  const isPainted = (column: number, row: number) => row >= 4 && Math.abs(column - 50) < row;
  const bands = findBands(100, 45, (column, row) => Number(isPainted(column, row)));
  const samples = Array.from({ length: 4500 }, (_, at) =>
    rect(at % 100, Math.floor(at / 100), 1, 1),
  );
  const timesCovered = (sample) => bands.filter((band) => overlap(band, sample)).length;
  const painted = samples.filter(({ x, y }) => isPainted(x, y));
  expect(new Set(painted.map(timesCovered))).toEqual(new Set([1]));
  expect(samples.filter(timesCovered).length).toBeLessThan(1.25 * painted.length);
});

const channelsOf = (colour: number) => [redOf(colour), greenOf(colour), blueOf(colour)];
const greyOf = (colour: number) =>
  0.3 * redOf(colour) + 0.59 * greenOf(colour) + 0.11 * blueOf(colour);

describe.each(Object.entries(PLACES))('%s', (_, { layers, weather, palette }) => {
  test('has its layers in order of depth, and few enough', () => {
    const depths = layers.map(({ depth }) => depth);
    expect(depths).toEqual(depths.toSorted((a, b) => a - b));
    expect(layers.length).toBeLessThanOrEqual(MOST_LAYERS);
  });

  test('keeps solids darker than supports and floors bright, in greyscale', () => {
    expect(greyOf(palette.near) - greyOf(palette.wall)).toBeGreaterThan(8);
    expect(greyOf(palette.top) - greyOf(palette.haze)).toBeGreaterThan(60);
  });

  test('uses no colour that means something', () => {
    const distances = Object.values(palette).flatMap((own) =>
      [YELLOW, PURPLE, CYAN, MINT, RED].map((meant) =>
        Math.hypot(...channelsOf(own).map((channel, at) => channel - channelsOf(meant)[at])),
      ),
    );
    expect(Math.min(...distances)).toBeGreaterThan(30);
  });

  test('moves, and comes back to the same picture when time runs back', () => {
    const atlas = new Atlas();
    atlas.prepare(palette, 1);
    const stillAt = (time: number) => {
      const [pen, stamper] = [new Pen(new Sheet()), new Stamper(atlas, { value: 0 })];
      for (const live of [...layers.map((layer) => layer.live), weather])
        live?.({ pen, stamper, time, pulse: 0 });
      return [pen, stamper].map(({ sheet }) => sheet.floats.join()).join();
    };
    const [before, later, after] = [-2, 5, -2].map(stillAt);
    expect([later === before, after === before]).toEqual([false, true]);
  });
});

test('quads cover each chosen cell once, and no other', () => {
  const mask = new Mask();
  mask.reset(viewportOf(mask.columns, mask.rows, 1), false);
  const cells = Array.from({ length: mask.columns * mask.rows }, (_, at) =>
    rect(at % mask.columns, Math.floor(at / mask.columns), 1, 1),
  );
  const isChosen = ({ x, y }) => y > 30 + 12 * Math.sin(x / 5) || (x + 3 * y) % 41 === 0;
  for (const { x, y } of cells.filter(isChosen)) mask.choose(x, y);
  const { sheet } = new Stamper(new Atlas(), { value: 0 });
  mask.addQuads(sheet, 0, 0, 1, 1);
  const quads = Array.from({ length: sheet.count }, (_, quad) => ({ ...sheet.boundsOf(quad) }));
  const timesCovered = cells.map((cell) => quads.filter((quad) => overlap(quad, cell)).length);
  expect(timesCovered).toEqual(cells.map((cell) => Number(isChosen(cell))));
});

test('what moves in a layer is left out only where all of it is hidden', () => {
  const view = new Camera().aim({ width: 1280, height: 720, ratio: 1 }, 0, 0, 1);
  const mask = new Mask();
  mask.reset(view.viewport, false);
  mask.hideArea(rect(200, 0, 200, 720), view);
  const living = new Living(new Atlas(), { value: 0 });
  const lefts = [100, 250, 390, 300, 500];
  let sheet!: Sheet;
  const live = ({ pen }: Life) => {
    sheet = pen.sheet;
    for (const x of lefts) pen.ink(RED).block(x, 300, 30, 30);
  };
  living.draw(live, view, new Clock(), mask);
  const kept = Array.from({ length: sheet.count }, (_, quad) => sheet.boundsOf(quad).x);
  expect(kept).toEqual([100, 390, 500]);
});
