import { describe, expect, it, vi } from 'vitest';
import { toPx } from '../../src/game/geometry.ts';
import { DEFAULT_BINDINGS } from '../../src/input/bindings.ts';
import { setPreferences } from '../../src/store/settings.ts';
import { headlessGame } from './harness.ts';

const REMAPPED = { jump: ['KeyI'], rewind: ['KeyU'], fast: ['KeyK'], use: ['KeyO'] };

describe.each([
  ['keyboard', 'hold', DEFAULT_BINDINGS.keyboard],
  ['keyboard', 'toggle', REMAPPED],
  ['pad', 'hold', DEFAULT_BINDINGS.pad],
  ['pad', 'toggle', { ...DEFAULT_BINDINGS.pad, jump: ['axis-2-plus'], fast: ['button-16'] }],
] as const)('on the %s in %s mode', (device, rewindMode, bindings) => {
  function rig(stage: '3' | '4' = '3') {
    const app = headlessGame(stage);
    app.play(stage === '3' ? 'left 45' : 'right 42; wait 20');
    setPreferences(app.game, { rewindMode, [device]: bindings });
    const taken = vi.spyOn(app.game.controls, 'takeForTick');
    const down = (action) => app.down(bindings[action][0], device);
    const up = (action) => app.up(bindings[action][0], device);
    const rewind = (on: boolean) => {
      if (on || rewindMode === 'toggle') down('rewind');
      if (!on || rewindMode === 'toggle') up('rewind');
    };
    /** In how many ticks the rules were given a control. */
    const given = (name) => taken.mock.results.filter(({ value }) => value[name]).length;
    return { ...app, down, up, rewind, given };
  }

  it('gives the rules `use` and `down` once a press', () => {
    const { down, ticks, given } = rig();
    down('use');
    down('fast');
    ticks(10);
    expect([given('use'), given('down')]).toEqual([1, 1]);
  });

  it('opens a terminal in reach, and then gives the rules no `use`', () => {
    const { down, tap, ticks, state, given } = rig('4');
    down('use');
    expect(state().screen).toBe('editor');
    tap('east', 'pad');
    ticks(5);
    expect([state().screen, given('use')]).toEqual(['play', 0]);
  });

  it('takes the fast key in a rewind for no `down`, then or after', () => {
    const { down, rewind, ticks, state, given } = rig();
    down('fast');
    rewind(true);
    ticks(5);
    expect(state().run.past.history.frames).toBe(30);
    down('fast');
    rewind(false);
    ticks(5);
    expect(given('down')).toBe(0);
  });

  it('rewinds evenly at a quarter of the speed while jump is held', () => {
    const { game, down, up, rewind, ticks, state } = rig();
    const shownX = () => {
      const { player, runner } = state().run.world;
      const playerBefore = runner.previous;
      return toPx(playerBefore.x + (player.x - playerBefore.x) * game.frame.fraction);
    };
    down('jump');
    rewind(true);
    ticks(1);
    for (let frame = 0; frame < 40; frame++) {
      const before = shownX();
      ticks(1);
      expect(shownX() - before).toBeCloseTo(260 / 60 / 4, 3);
    }
    expect(state().run.past.history.frames).toBe(34);
    up('jump');
    ticks(10);
    expect(state().run.past.history.frames).toBe(24);
  });

  it.each([0, 1, 9])(
    'does not jump when a rewind ends %i frames after jump went down',
    (frames) => {
      const { down, rewind, ticks, state, given } = rig();
      rewind(true);
      ticks(5);
      down('jump');
      ticks(frames);
      rewind(false);
      const before = state().run.past.history.frames;
      ticks(20);
      expect([given('jump'), state().run.past.history.frames]).toEqual([0, before + 20]);
    },
  );

  it('jumps on a press that comes just after a rewind ends', () => {
    const { down, rewind, ticks, player } = rig();
    rewind(true);
    ticks(5);
    rewind(false);
    down('jump');
    ticks(2);
    expect(player().pose).toBe('rise');
  });
});
