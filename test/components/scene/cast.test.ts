import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { castOf } from '../../../components/scene/cast.ts';
import { Clock } from '../../../components/scene/clock.ts';
import { Pen } from '../../../components/scene/ink/pen.ts';
import { Sheet, VERTEX_FLOATS } from '../../../components/scene/ink/sheet.ts';
import { CYAN, RED, YELLOW } from '../../../components/scene/palette.ts';
import { Figure } from '../../../components/scene/runner/figure.ts';
import { Forecast } from '../../../components/scene/runner/forecast.ts';
import { runnerView } from '../../../components/scene/runner/runner.ts';
import { threadView } from '../../../components/scene/runner/thread.ts';
import { tintOf } from '../../../components/scene/views/cell.ts';
import { viewsOf } from '../../../components/scene/views/index.ts';
import type { Draw } from '../../../components/scene/views/view.ts';
import { overlap, rect, toPx } from '../../../src/game/geometry.ts';
import { KINDS } from '../../../src/game/mechanics/index.ts';
import { mechanicOf } from '../../../src/game/pieces.ts';
import type { Run } from '../../../src/game/run.ts';
import { World } from '../../../src/game/world.ts';
import { stageOf } from '../../../src/stages/stage.ts';
import { placeOf, play, randomScript, replayOf } from '../../game/play.ts';
import { randomStageFile } from '../../game/random-stage.ts';
import * as kit from '../../game/stage-kit.ts';
import { boundsOf, shownBy } from './quads.ts';

const { stageWith } = kit;

function draw(views: Draw[], clock = new Clock(), pen = new Pen(new Sheet())) {
  pen.begin();
  for (const view of views) view(pen, clock);
  pen.sheet.show();
  return pen;
}

function clockFor(run: Run, fraction = 1) {
  const clock = new Clock();
  clock.advance(run, { fraction, beat: undefined }, 0);
  return clock;
}

/** Plays a script with the picture looking on, and calls back with each frame. */
function watch(stage, script: string, look: (pen: Pen) => void, every = 1) {
  const replay = replayOf(stage, script);
  const cast = castOf(stage, replay.run);
  const clock = new Clock();
  const pen = new Pen(new Sheet());
  while (replay.next()) {
    if (replay.ticks % every !== 0) continue;
    clock.advance(replay.run, { fraction: 0.5, beat: undefined }, every / 60);
    look(draw(cast, clock, pen));
  }
}

/** Where the runner's figure is drawn: the top left of its box. */
function drawnPlace(run: Run, fraction: number) {
  const spy = vi.spyOn(Figure.prototype, 'draw');
  draw([runnerView(run)], clockFor(run, fraction));
  const { x, y } = spy.mock.contexts[0] as Figure;
  spy.mockRestore();
  return { x: x - 15, y: y - 48 };
}

/** The summed opacity of the vertices that are of one colour. */
function amountOf(colour: number, { sheet }: Pen) {
  const floats = shownBy(sheet);
  const wanted = [16, 8, 0].map((shift) => ((colour >> shift) & 255) / 255);
  let sum = 0;
  for (let at = VERTEX_FLOATS - 4; at < floats.length; at += VERTEX_FLOATS) {
    const alpha = floats[at + 3];
    if (wanted.every((part, index) => Math.abs(floats[at + index] - part * alpha) < 1e-4))
      sum += alpha;
  }
  return sum;
}

const SOCKETS = [kit.socket('reactive', 280), kit.socket('reactive', 480)];
const MAKE_PATCH = 'right 46; wait 20; rewind 66';

test('a key is drawn in front of the runner and an echo, so that neither hides it', () => {
  const stage = stageWith([
    { kind: 'branch', layer: 'recorded', rect: [0, 612, 400, 8] },
    kit.key('fixed', 600),
  ]);
  const replay = replayOf(stage, 'wait 30; rewind 20; wait 5');
  while (replay.next());
  const figures = vi.spyOn(Figure.prototype, 'draw');
  const pen = new Pen(new Sheet());
  const inks = vi.spyOn(pen, 'ink');
  draw(castOf(stage, replay.run), clockFor(replay.run), pen);
  const figuresAt = [...figures.mock.invocationCallOrder];
  figures.mockRestore();
  const keyAt = inks.mock.invocationCallOrder[inks.mock.calls.findIndex(([ink]) => ink === YELLOW)];
  expect(figuresAt).toHaveLength(2);
  expect(keyAt).toBeGreaterThan(Math.max(...figuresAt));
});

test('any stage, however it is played, is drawn in finite numbers, and leaves the pen as it was', () => {
  const isSound = (pen: Pen) => {
    const probe = boundsOf(pen.ink(RED).block(1, 2, 3, 4)).at(-1);
    const isPlain = pen.opacity === 1 && probe?.x === 1 && probe.height === 4;
    return isPlain && shownBy(pen.sheet).every(Number.isFinite);
  };
  const property = fc.property(randomStageFile, randomScript, (file, script) => {
    let isGood = true;
    watch(stageOf(file), script, (pen) => (isGood &&= isSound(pen)), 29);
    expect(isGood).toBe(true);
  });
  fc.assert(property, { seed: 14, numRuns: 15, endOnFailure: true });
});

describe.each(KINDS)('a %s', (kind) => {
  const { layers, size: own } = mechanicOf(kind);
  const size = { width: 1280, height: 720 };
  const options = {
    input: 'a',
    lowestY: 400,
    phase: 100,
    ticksToFill: 90,
    name: 'f',
    params: [],
    starter: '0',
    table: [0],
    calls: 'f',
    towards: 'up',
    travel: 90,
    equals: 1,
  };
  const penWith = (layer: string, area) => {
    const spec = { ...options, inOrder: [area], zone: area, kind, layer, rect: area } as never;
    const world = new World({ size, spawn: { x: 0, y: 0 }, solids: [], pieces: [spec] });
    // A husk is nowhere until a rewind leaves it.
    if (kind === 'husk') Object.assign(world.pieces[0].state, { present: 1, x: area.x, y: area.y });
    return draw(viewsOf({ world, size, solids: [] }));
  };
  const shapes = own
    ? [[own.width, own.height]]
    : [
        [1, 1],
        [400, 12],
        [12, 400],
        [400, 400],
      ];

  test.each(shapes)('of %i by %i is drawn in its place, in finite numbers', (width, height) => {
    const area = rect(300, 200, width, height);
    const pen = penWith(layers[0], area);
    expect(shownBy(pen.sheet).every(Number.isFinite)).toBe(true);
    expect(boundsOf(pen).some((quad) => overlap(quad, area))).toBe(true);
  });

  const inLayers = layers.length > 1 ? [layers.join(', ')] : [];
  test.each(inLayers)('has a shape for each of %s, and not only a colour', () => {
    const area = rect(300, 200, own?.width ?? 40, own?.height ?? 60);
    const outlines = layers.map((layer) => JSON.stringify(boundsOf(penWith(layer, area))));
    expect(new Set(outlines).size).toBe(layers.length);
  });
});

test.each([
  ['forwards', 'right 40'],
  ['backwards', 'right 40; rewind 5'],
  ['backwards at speed', 'right 40; rewind+fast 5'],
])('between ticks, the runner is between its last two places, %s too', (_, script) => {
  const run = play('1', script);
  const [from, to] = [toPx(run.world.runner.previous.x), placeOf(run).x];
  expect(Math.abs(to - from)).toBeGreaterThan(4);
  expect(drawnPlace(run, 0.25).x).toBeCloseTo(from + (to - from) / 4);
});

test('a pinned runner is drawn where it is held, and not where the trail has gone back to', () => {
  const run = play(stageWith([kit.pin('fixed', 240)]), 'right 40; wait 20; rewind 50');
  const { trail } = run.past;
  expect(trail.x(trail.now)).toBeLessThan(placeOf(run).x - 100);
  expect(drawnPlace(run, 0.5)).toEqual(placeOf(run));
});

test('a hop is not interpolated, and the thread does not run through the ground that it skipped', () => {
  const stage = stageWith([kit.cell('fixed', 40), kit.cell('fixed', 640)]);
  const run = play(stage, 'wait 2; down 1');
  expect(drawnPlace(run, 0.25)).toEqual({ x: 700, y: 572 });

  const thread = boundsOf(draw([threadView(run)], clockFor(run)));
  expect(thread.filter((quad) => overlap(quad, rect(400, 586, 30, 20)))).toEqual([]);
  expect(thread.some((quad) => overlap(quad, rect(400, 500, 30, 60)))).toBe(true);
});

test('a runner who has fallen out of the stage is shown inside it', () => {
  const run = play(stageWith([], { solids: [[0, 620, 140, 100]] }), 'right 90');
  expect(placeOf(run).y).toBeGreaterThanOrEqual(720);
  expect(drawnPlace(run, 1).y + 48).toBeLessThan(720);
});

test('an echo goes just where its forecast said, while the world stays as it is', () => {
  const stage = stageWith([kit.pad('recorded', 90)], { solids: [kit.FLOOR, [300, 560, 80, 60]] });
  const replay = replayOf(stage, 'right 30; jump+right 40; left 9; rewind 79; wait 200');
  while (replay.ticks < 2 * 79 + 1) replay.next();
  const { world } = replay.run;
  const [{ state, body }] = world.piecesOf('branch');
  const forecast = new Forecast();
  forecast.predict(state, world);
  expect(forecast.ending).toBe('stands');
  expect(forecast.ticks).toBeGreaterThan(70);
  for (let tick = 0; tick < forecast.ticks; tick++) {
    replay.next();
    expect(forecast.x[tick]).toBeCloseTo(toPx(body.middleX));
    expect(forecast.y[tick]).toBeCloseTo(toPx(body.middleY));
  }
});

test('a forecast ends where the echo would die', () => {
  const spikes = { kind: 'spikes', layer: 'recorded', rect: [200, 620, 200, 100] };
  const stage = stageWith([kit.pad('recorded', 90), spikes], { solids: [[0, 620, 200, 100]] });
  const { world } = play(stage, 'right 40; rewind 60; wait 1');
  const forecast = new Forecast();
  forecast.predict(world.piecesOf('branch')[0].state, world);
  expect(forecast.ending).toBe('dies');
});

test('equal cells glow alike, and unlike another set of equal cells', () => {
  const cells = [40, 340, 640, 940].map((x) => kit.cell('fixed', x));
  const stage = stageWith([...cells, kit.key('fixed', 400), kit.key('fixed', 1000)]);
  const [a, b, c, d] = play(stage, 'wait 1').world.piecesOf('cell').map(tintOf);
  expect([a === c, b === d, a === b]).toEqual([true, true, false]);
});

test.each([
  ['a hop with no twin', [kit.cell('fixed', 40)], ''],
  ['a socket with no patch', [kit.socket('reactive', 100)], ''],
  ['a patch that leads nowhere', SOCKETS, `${MAKE_PATCH}; right 44; down 1; wait 20; `],
])('%s is refused in red', (_, pieces, before) => {
  const redAfter = (control: string) => {
    let red = 0;
    watch(stageWith(pieces), `${before}${control} 1; wait 14`, (pen) => (red = amountOf(RED, pen)));
    return red;
  };
  expect(redAfter('wait')).toBe(0);
  expect(redAfter('down')).toBeGreaterThan(4);
});

test('a patch that is held shows between the sockets that it joins', () => {
  const isJoined = (script: string) => {
    const { world, course } = play(stageWith(SOCKETS), script);
    const pen = draw(viewsOf({ world, ...course }));
    return (
      amountOf(CYAN, pen) > 0 && boundsOf(pen).some((quad) => overlap(quad, rect(395, 595, 10, 10)))
    );
  };
  expect(isJoined('wait 1')).toBe(false);
  expect(isJoined(`${MAKE_PATCH}; wait 1`)).toBe(true);
});

test('a beam that is switched many times a second lights at most 3 times a second', () => {
  const beam = { kind: 'beam', layer: 'recorded', rect: [400, 100, 400, 8], input: 'a' };
  const stage = stageWith([beam, kit.button('recorded', 600, { output: 'a' })]);
  const { world } = play(stage, 'wait 1');
  const views = viewsOf({ world, ...stage });
  const clock = Object.assign(new Clock(), { seconds: 1 / 60 });
  const levels = Array.from({ length: 300 }, (_, frame) => {
    world.piecesOf('button')[0].state.pressed = (frame >> 2) & 1;
    world.call(world.calls.aim);
    return amountOf(0xffffff, draw(views, clock));
  });
  const rises = levels.filter(
    (level, at) => level > levels[at - 1] && !(levels[at - 1] > levels[at - 2]),
  );
  expect(rises.length).toBeGreaterThan(0);
  expect(rises.length).toBeLessThanOrEqual(3 * 5);
});

test('with reduced motion, a stage at rest stands still, though it stirs without', () => {
  const pieces = [
    kit.key('fixed', 300),
    kit.pad('recorded', 400),
    kit.pin('fixed', 500),
    kit.button('fixed', 290, { output: 'a' }),
    kit.door('fixed', 700, { input: { not: 'a' } }),
    { kind: 'crystal', layer: 'fixed', rect: [800, 548, 54, 72] },
    { kind: 'beam', layer: 'fixed', rect: [400, 100, 400, 8] },
  ];
  const stage = stageWith(pieces);
  const picturesOf = (isCalm: boolean) => {
    const run = play(stage, 'wait 1');
    const views = castOf(stage, run);
    const clock = Object.assign(new Clock(), { isCalm });
    const stills = Array.from({ length: 5 }, () => {
      clock.advance(run, { fraction: 1, beat: undefined }, 0.1);
      return shownBy(draw(views, clock).sheet).join();
    });
    return new Set(stills).size;
  };
  expect([picturesOf(true), picturesOf(false)]).toEqual([1, 5]);
});
