import { describe, expect, it } from 'vitest';
import { eventsIn, placeOf, play, replayOf } from './play.ts';
import * as kit from './stage-kit.ts';

const { button, crate, door, FLOOR, lever, post, stageWith, statesAfter, walker, wire } = kit;
const first = (stage, script) => statesAfter(stage, script, 'walker')[0];
/** Meets a walker that starts at x = 220 and walks left, on the way down. */
const STOMP = 'wait 10; jump 40';
const coming = (layer, x = 220) => walker(layer, x, { facing: 'left' });

describe('a walker', () => {
  it('walks 2 px a tick, and turns at a solid or a post', () => {
    expect(first(stageWith([walker('fixed', 400)]), 'wait 50').x).toBe(500);
    const walled = stageWith([walker('fixed', 400)], { solids: [FLOOR, [500, 500, 20, 120]] });
    const posted = stageWith([walker('fixed', 400), post('recorded', 500)]);
    for (const stage of [walled, posted]) {
      expect(first(stage, 'wait 41')).toMatchObject({ x: 439, dir: -1 });
    }
  });

  it('falls straight down from a ledge, even into a gap of its own width', () => {
    const solids = [
      [0, 620, 501, 100],
      [541, 620, 739, 100],
    ];
    const stage = stageWith([walker('recorded', 400)], { solids });
    expect(first(stage, 'wait 56')).toMatchObject({ x: 501, y: 610 });
    expect(first(stage, 'wait 500; rewind 10').y).toBeGreaterThanOrEqual(720);
  });

  it('fits a 44 px duct that the runner does not', () => {
    const stage = stageWith([walker('fixed', 300)], { solids: [FLOOR, [400, 0, 200, 576]] });
    const run = play(stage, 'wait 100; right 100');
    expect([placeOf(run).x, run.world.piecesOf('walker')[0].state.x]).toEqual([370, 700]);
  });

  it('kills on any touch but a stomp, and not during a rewind', () => {
    expect(play(stageWith([coming('fixed')]), 'wait 60').hold).toBe('dead');
    const run = play(stageWith([coming('fixed', 300)]), 'wait 70; rewind 65; wait 5');
    expect([run.hold, run.world.piecesOf('walker')[0].state.x]).toEqual([undefined, 20]);
  });

  it('works levers and wires, and ignores spikes, beams and other walkers', () => {
    const stage = stageWith(
      [
        walker('fixed', 300),
        coming('fixed', 420),
        { kind: 'beam', layer: 'fixed', rect: [280, 600, 400, 8] },
        { kind: 'spikes', layer: 'recorded', rect: [440, 620, 60, 10] },
        lever('fixed', 520, { output: 'lever' }),
        wire('fixed', 600, { effect: 'toggle', output: 'wire' }),
      ],
      { spawn: [1000, 572] },
    );
    const { world } = play(stage, 'wait 150');
    expect([world.holds('lever'), world.holds('wire')]).toEqual([true, true]);
  });

  it('works only yellow sensors during a rewind', () => {
    const pulled = (layer) => {
      const stage = stageWith([walker('fixed', 300), lever(layer, 500, { output: 'lever' })]);
      return play(stage, 'wait 60; rewind 50').world.holds('lever');
    };
    expect([pulled('fixed'), pulled('recorded')]).toEqual([true, false]);
  });
});

describe('a stomp', () => {
  it('kills it, and throws the runner 200 to 215 px above its floor', () => {
    const replay = replayOf(stageWith([coming('recorded')]), `${STOMP}; wait 60`);
    let top = Infinity;
    while (replay.next()) top = Math.min(top, placeOf(replay.run).y);
    expect(572 - top).toBeGreaterThan(200);
    expect(572 - top).toBeLessThanOrEqual(215);
    expect([replay.run.hold, replay.run.world.piecesOf('walker')[0].state.dead]).toEqual([
      undefined,
      1,
    ]);
  });

  it('kills two that overlap, for one bounce', () => {
    const two = stageWith([coming('recorded'), coming('fixed', 224)]);
    expect(statesAfter(two, STOMP, 'walker').map(({ dead }) => dead)).toEqual([1, 1]);
    const one = stageWith([coming('recorded')]);
    expect(placeOf(play(two, `${STOMP}; wait 9`))).toEqual(placeOf(play(one, `${STOMP}; wait 9`)));
  });

  it('is undone by a rewind only if the walker is pale', () => {
    const dead = (layer) => first(stageWith([coming(layer)]), `${STOMP}; rewind 40`).dead;
    expect([dead('recorded'), dead('fixed')]).toEqual([0, 1]);
  });

  it('leaves a corpse that weighs on a plate, and does no harm', () => {
    const stage = stageWith([coming('fixed'), button('fixed', 100, { output: 'plate' })]);
    const run = play(stage, `${STOMP}; wait 80; right 60`);
    expect([run.hold, run.world.holds('plate')]).toEqual([undefined, true]);
  });
});

describe('a solid that rewinds into a yellow walker', () => {
  it('lifts it, as a slab lifts a crate', () => {
    const slab = { kind: 'slab', layer: 'recorded', rect: [500, 500, 200, 20], lowestY: 620 };
    const stage = stageWith([
      { ...slab, input: { not: 'never' } },
      lever('fixed', 1100, { output: 'never' }),
      walker('fixed', 380),
      post('recorded', 690),
    ]);
    expect(first(stage, 'wait 50; rewind 50').y).toBe(460);
  });

  it('sheds it, if it is too tall to lift it', () => {
    const stage = stageWith([
      lever('recorded', 135, { output: 'lever' }),
      door('recorded', 500, { input: 'lever' }),
      walker('fixed', 360),
    ]);
    const run = play(stage, 'right 10; wait 23; rewind 33');
    const { state, body } = run.world.piecesOf('walker')[0];
    expect([state.y, body.touches(stage.pieces[1].rect)]).toEqual([580, false]);
  });
});

it('a walker inside a solid waits', () => {
  const stage = stageWith([walker('fixed', 400), crate('fixed', 390)]);
  expect(first(stage, 'wait 30')).toMatchObject({ x: 400, y: 580 });
});

describe('the momentary plate', () => {
  const plated = (layer, ...more) =>
    stageWith([
      button(layer, 200, { output: 'plate' }),
      door(layer, 600, { input: 'plate' }),
      ...more,
    ]);
  const isOpen = (stage, script) => statesAfter(stage, script, 'door')[0].open === 1;

  it('is on only while a body touches it', () => {
    expect(['wait 1', 'right 30', 'right 60'].map((s) => isOpen(plated('fixed'), s))).toEqual([
      false,
      true,
      false,
    ]);
    expect(eventsIn(plated('fixed'), 'right 60')).toEqual([
      'button-down',
      'door',
      'button-up',
      'door',
    ]);
  });

  it.each([crate, kit.key, walker])('is on from the start under any loose body', (piece) => {
    expect(isOpen(plated('recorded', piece('recorded', 210)), '')).toBe(true);
  });

  it('when yellow, keeps its last reading of pale bodies through a rewind', () => {
    expect(isOpen(plated('fixed'), 'right 30; rewind 29')).toBe(true);
    expect(isOpen(plated('fixed'), 'right 30; rewind 29; wait 1')).toBe(false);
    expect(isOpen(plated('fixed'), 'right 60; rewind 30')).toBe(false);
  });

  it('when yellow, reads yellow bodies live during a rewind', () => {
    const stage = plated('fixed', coming('fixed', 380));
    expect([isOpen(stage, 'wait 50'), isOpen(stage, 'wait 50; rewind 30')]).toEqual([false, true]);
  });

  it('never shuts its door on a body', () => {
    const stage = plated('recorded', walker('recorded', 450), post('recorded', 900));
    expect(isOpen(stage, 'right 28; wait 30; right 25')).toBe(true);
    expect(isOpen(stage, 'right 28; wait 30; right 25; wait 15')).toBe(false);
  });
});
