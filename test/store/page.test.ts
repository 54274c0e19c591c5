import { afterEach, describe, expect, it, vi } from 'vitest';
import { watchGraphics } from '../../src/store/graphics.ts';
import { show, showTitle } from '../../src/store/screens.ts';
import { updateSystem } from '../../src/store/settings.ts';
import { connectSound } from '../../src/store/sound.ts';
import { keepScreenAwake } from '../../src/store/wake-lock.ts';
import { headlessGame } from './harness.ts';

afterEach(() => vi.useRealTimers());

it('is silent while hidden, and does not store that as muted', () => {
  const { game, storage } = headlessGame('1');
  const setMix = vi.fn();
  connectSound(game, { setMix, setRewinding: vi.fn(), setTheme: vi.fn() } as never);
  const muted = [true, false].map((hidden) => {
    updateSystem(game, { hidden });
    return setMix.mock.lastCall![0].muted;
  });
  expect([muted, storage.text]).toEqual([[true, false], null]);
});

it('lowers the music under the last ending, and nowhere else', () => {
  const levels = ['4', 'merge'].map((id) => {
    const { game } = headlessGame(id);
    const setMix = vi.fn();
    connectSound(game, { setMix, setRewinding: vi.fn(), setTheme: vi.fn() } as never);
    show(game, 'ending');
    showTitle(game);
    const [before, ...after] = setMix.mock.calls.map(([{ music }]) => music);
    return [after[0] / before, after.at(-1) / before];
  });
  expect(levels).toEqual([
    [1, 1],
    [0.5, 1],
  ]);
});

it('turns the music as slowly as the slow rewind goes', () => {
  const { game, down, up, ticks } = headlessGame('1');
  const setRewinding = vi.fn();
  connectSound(game, { setMix: vi.fn(), setRewinding, setTheme: vi.fn(), beat: vi.fn() } as never);
  ticks(60);
  const speeds = [() => down('KeyR'), () => down('Space'), () => up('Space'), () => up('KeyR')].map(
    (act) => {
      act();
      ticks(1);
      game.frames.send();
      return setRewinding.mock.lastCall![0];
    },
  );
  expect(speeds).toEqual([1, 0.25, 1, 0]);
});

describe('the screen', () => {
  it('is kept awake only while a pad plays', async () => {
    const { game, tap } = headlessGame('1');
    let locks = 0;
    const request = async () => {
      locks++;
      return { release: () => locks-- };
    };
    keepScreenAwake(game, { request } as never);
    const held: number[] = [];
    for (const code of ['KeyD', 'south', 'select', 'start', 'start', 'KeyD']) {
      tap(code, code === 'KeyD' ? 'keyboard' : 'pad');
      await new Promise((resolve) => setTimeout(resolve));
      held.push(locks);
    }
    expect(held).toEqual([0, 1, 1, 0, 1, 0]);
  });

  it('is asked for once, and play goes on, when that is refused', async () => {
    const { game, tap, state } = headlessGame('1');
    const request = vi.fn().mockRejectedValue(new Error('low battery'));
    keepScreenAwake(game, { request });
    tap('south', 'pad');
    await new Promise((resolve) => setTimeout(resolve));
    tap('select', 'pad');
    expect([request.mock.calls.length, state().screen]).toEqual([1, 'play']);
  });
});

describe('a lost WebGL context', () => {
  function lose() {
    vi.useFakeTimers();
    const rig = headlessGame('1');
    const page = new EventTarget();
    watchGraphics(rig.game, page);
    rig.play('right 30');
    page.dispatchEvent(new Event('webglcontextlost'));
    return { ...rig, restore: () => page.dispatchEvent(new Event('webglcontextrestored')) };
  }

  it('pauses at once, and lets no time pass until it is back', () => {
    const { tap, ticks, restore, state } = lose();
    expect(state().screen).toBe('pause');
    tap('Escape');
    ticks(10);
    restore();
    vi.runAllTimers();
    ticks(5);
    expect([state().screen, state().run.past.history.frames]).toEqual(['play', 35]);
  });

  it('is named when it stays away, and the run is still there if it comes back after all', () => {
    const { restore, state } = lose();
    vi.advanceTimersByTime(5000);
    expect([state().screen, state().failure?.cause]).toEqual(['error', 'graphics-lost']);
    restore();
    expect([state().screen, state().run.past.history.frames]).toEqual(['pause', 30]);
  });
});
