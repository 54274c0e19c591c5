import { describe, expect, it } from 'vitest';
import { inWindow, shareCovered } from '../../components/hud/areas.ts';
import { isInTheWay, layOut, placeFloat } from '../../components/hud/layout.ts';
import type { Spot } from '../../components/hud/spots.ts';
import { Clock } from '../../components/scene/clock.ts';
import { Tracking } from '../../components/scene/tracking.ts';
import { viewportOf } from '../../components/scene/viewport.ts';
import { rect, toPx } from '../../src/game/geometry.ts';
import { stageById, STAGES } from '../../src/stages/index.ts';
import { stageOf, type Stage } from '../../src/stages/stage.ts';
import { areasOf } from '../../src/store/landmarks.ts';
import { play, replayOf } from '../game/play.ts';

const TICKS_PER_LOOK = 6;
const WINDOWS = [
  [640, 360],
  [800, 600],
  [720, 1280],
  [1280, 720],
  [2560, 720],
];
const SCREENS = WINDOWS.flatMap(([width, height]) =>
  [100, 150].map((text) => screenOf(width, height, text)),
);

/** The HUD's parts at about the sizes that the style sheets give. hud.spec.ts has the real ones. */
function screenOf(width: number, height: number, text: number) {
  const stagePx = Math.min(width / 1280, height / 720);
  const rem = (Math.max(11, 14 * stagePx) * text) / 100;
  const measure = (form) => {
    const [side, top, rows, badge] =
      form === 'full'
        ? [24 * stagePx, 16 * stagePx, 8, 18]
        : [0, 0, 3.4, width < 54 * rem ? 13 : 25];
    return {
      meter: rect(side, top, 25 * rem, rows * rem),
      badge: rect(width - side - badge * rem, top, badge * rem, rows * rem),
    };
  };
  const notice = (letters: number) =>
    [0.97, 0.54, 0.36].map((share) => {
      const across = Math.min(share * width - 2.2 * rem, letters * 0.62 * rem);
      const lines = Math.ceil((letters * 0.62 * rem) / across);
      return { width: across + 2.2 * rem, height: (1 + lines * 1.45) * rem };
    });
  return { name: `${width} x ${height} at ${text}%`, window: { width, height }, measure, notice };
}

/** By more than the px that the camera rounds to. */
function covers(cover, area) {
  return shareCovered(area, rect(cover.x + 1, cover.y + 1, cover.width - 2, cover.height - 2)) > 0;
}

/** The HUD with a notice of so many letters, over the game's own camera. */
function watcherOf(stage: Stage, screen: (typeof SCREENS)[number], letters: number) {
  let layout = layOut(stage, screen.window, screen.measure);
  let last: Spot | undefined;
  const float = { kind: 'notice', shapes: screen.notice(letters) } as const;
  const tracking = new Tracking();
  tracking.open(stage.size);
  tracking.endOpening();
  const { camera } = tracking;
  const viewport = viewportOf(screen.window.width, screen.window.height, 1);
  const clock = Object.assign(new Clock(), { seconds: TICKS_PER_LOOK / 60, isCalm: true });
  const pieces = stage.pieces.flatMap(areasOf);

  function* faultsIn(run) {
    const { noticeBand } = placeFloat(layout, float, run, layout.view ?? camera, last);
    if (noticeBand > layout.noticeBand) {
      layout = layOut(stage, screen.window, screen.measure, noticeBand);
      last = undefined;
    }
    const { meter, badge, inset } = layout.corners;
    const body = rect(toPx(run.world.player.x), toPx(run.world.player.y), 30, 48);
    const middle = { x: body.x + 15, y: body.y + 24 };
    tracking.update(viewport, { top: inset, bottom: noticeBand }, middle, clock);
    const notice = (last = placeFloat(layout, float, run, layout.view ?? camera, last).spot);

    const runner = inWindow(body, camera);
    if (covers(notice, runner)) yield 'notice on the runner';
    if (covers(notice, meter) || covers(notice, badge)) yield 'notice on a panel';
    for (const [name, panel] of [
      ['meter', meter],
      ['badge', badge],
    ] as const) {
      if (covers(panel, runner) && !isInTheWay(layout, name, run)) yield `${name} on the runner`;
    }
    for (const [name, part] of Object.entries({ meter, badge, notice })) {
      // What has scrolled into a band is out of the picture.
      const isInBand = part.y + part.height <= inset || part.y >= viewport.height - noticeBand;
      if (isInBand && !layout.view) continue;
      if (pieces.some((area) => covers(part, inWindow(area, camera)))) yield `${name} on a piece`;
    }
  }
  return { name: `${screen.name}, ${letters} letters`, faultsIn };
}

function faultsAlong(stage: Stage) {
  const replay = replayOf(stage, stage.solution!);
  const watchers = SCREENS.flatMap((screen) =>
    [45, 120].map((letters) => watcherOf(stage, screen, letters)),
  );
  const faults = new Set<string>();
  do {
    if (replay.ticks % TICKS_PER_LOOK !== 0) continue;
    for (const { name, faultsIn } of watchers) {
      for (const fault of faultsIn(replay.run)) faults.add(`${name}: ${fault}`);
    }
  } while (replay.next());
  return [...faults];
}

function custom(file: object) {
  return stageOf({ format: 1, name: 'Test', ...file });
}

const exit = (x: number, y: number) => ({ kind: 'exit', layer: 'recorded', rect: [x, y, 72, 124] });
const HD = screenOf(1280, 720, 100);
const cornersOf = (stage: Stage, screen = HD) =>
  layOut(stage, screen.window, screen.measure).corners;

describe('at any size of window and text, the HUD covers nothing that matters', () => {
  it.each(STAGES)('along the solution of stage $id', (stage) => {
    expect(faultsAlong(stage)).toEqual([]);
  });

  it('in the smallest stage, where a jump reaches the corners', () => {
    const stage = custom({
      size: [640, 360],
      spawn: [20, 102],
      solids: [
        [0, 150, 200, 20],
        [0, 340, 640, 20],
      ],
      pieces: [exit(560, 216)],
      solution: ['jump 50', 'right 90', 'rewind 100', 'right 140'],
    });
    expect(faultsAlong(stage)).toEqual([]);
  });

  it('in a stage with no room to spare', () => {
    const spikes = Array.from({ length: 120 }, (_, index) => ({
      kind: 'spikes',
      layer: 'recorded',
      rect: [160 + (index % 12) * 90, Math.floor(index / 12) * 72, 30, 20],
    }));
    const stage = custom({
      spawn: [20, 652],
      solids: [[0, 700, 1280, 20]],
      pieces: [exit(1200, 576), ...spikes],
      solution: ['jump 60'],
    });
    expect(faultsAlong(stage)).toEqual([]);
  });

  it('in the largest, down a stair that passes under the notice', () => {
    const steps = Array.from({ length: 8 }, (_, step) => [step * 640, 120 + step * 285, 640, 30]);
    const stage = custom({
      size: [5120, 2160],
      spawn: [20, 72],
      solids: steps,
      pieces: [
        exit(5000, 1991),
        ...steps.map(([x, y]) => ({
          kind: 'crystal',
          layer: 'fixed',
          rect: [x + 400, y - 72, 54, 72],
        })),
      ],
      solution: ['jump 50', 'right 900', 'rewind+fast 200', 'right 900'],
    });
    expect(cornersOf(stage).form).toBe('band');
    expect(faultsAlong(stage)).toEqual([]);
  });
});

it('leaves the main stages their whole picture and the full HUD at 1280 x 720', () => {
  for (const id of ['1', '2', '3', '4']) {
    expect(cornersOf(stageById(id))).toMatchObject({ form: 'full', inset: 0 });
  }
});

it.each(['h1', 'h3'])('keeps the clear card off the exit of %s, near the middle', (id) => {
  const stage = stageById(id);
  const layout = layOut(stage, HD.window, HD.measure);
  const { run } = replayOf(stage, stage.solution!).finish();
  const card = { kind: 'card', shapes: [{ width: 474, height: 278 }] } as const;
  const { spot } = placeFloat(layout, card, run, layout.view!);
  const [{ spec }] = run.world.piecesOf('exit');
  expect(covers(spot, inWindow(spec.rect, layout.view!))).toBe(false);
});

it('slides a panel clear of a door before it gives up any of it', () => {
  const { form, badge } = cornersOf(stageById('r10'));
  expect(form).toBe('full');
  expect(badge.x + badge.width).toBeLessThan(1080);
});

it('fades a panel only while the runner is under it', () => {
  const stage = stageById('1');
  const layout = layOut(stage, HD.window, HD.measure);
  const run = play(stage, 'wait 1');
  expect(isInTheWay(layout, 'meter', run)).toBe(false);
  run.world.player.y = 0;
  expect([isInTheWay(layout, 'meter', run), isInTheWay(layout, 'badge', run)]).toEqual([
    true,
    false,
  ]);
});

it('keeps a notice on the floor, moves it for the runner, and does not move it back', () => {
  const stage = stageById('1');
  const layout = layOut(stage, HD.window, HD.measure);
  const float = { kind: 'notice', shapes: HD.notice(60) } as const;
  const run = play(stage, 'wait 1');
  const place = (last?: Spot) => placeFloat(layout, float, run, layout.view!, last).spot;
  const home = place();
  expect([home.x + home.width / 2, home.y > 620]).toEqual([expect.closeTo(640, -0.5), true]);

  const standing = { ...run.world.player };
  Object.assign(run.world.player, { x: 640 * 72, y: 660 * 72 });
  const aside = place(home);
  expect(covers(aside, rect(640, 660, 30, 48))).toBe(false);
  Object.assign(run.world.player, standing);
  expect(place(aside)).toMatchObject({ x: aside.x, y: aside.y });
});
