import { describe, expect, test } from 'vitest';
import { EFFECT_NAMES } from '../../src/sound/effects.ts';
import { createSoundPlayer } from '../../src/sound/player.ts';
import { MUSIC_SECONDS, type FakeContext } from './fake-audio.ts';
import { dB, peak, range } from './measure.ts';
import { setUp, started } from './rig.ts';

const BEAT = 60 / 132;
const FULL = { music: 1, effects: 1, muted: false };

/** Where in the music the one sounding source really is. */
function heard(context: FakeContext) {
  const [source, ...others] = context.playing('music');
  expect(others).toEqual([]);
  return source.buffer.name === 'music.city.wav' ? source.head : MUSIC_SECONDS - source.head;
}

function refuse(): never {
  throw new Error('NotSupportedError');
}

describe('waking', () => {
  test('nothing is made before the first wake, and nothing more after it', () => {
    const { player, deps, workers } = setUp();
    player.setMix(FULL);
    player.setRewinding(1);
    player.play('jump');
    expect(player.beat()).toBeNull();
    expect(deps.createContext).not.toHaveBeenCalled();
    expect(deps.createWorker).not.toHaveBeenCalled();
    player.wake();
    player.wake();
    expect(deps.createContext).toHaveBeenCalledOnce();
    expect(workers.map(({ job }) => job)).toEqual(['city', 'effects']);
  });

  test('with no Web Audio every call is harmless', () => {
    const player = createSoundPlayer();
    player.wake();
    player.play('jump');
    player.setRewinding(3);
    player.setMix(FULL);
    expect(player.beat()).toBeNull();
  });

  test.each(['createContext', 'createWorker'] as const)(
    'a failed %s is tried again on the next wake',
    async (step) => {
      const { player, deps, deliver } = setUp();
      deps[step].mockImplementation(refuse);
      player.wake();
      expect(player.beat()).toBeNull();
      deps[step].mockReset();
      player.wake();
      await deliver();
      expect(player.beat()).toBe(0);
    },
  );

  test('a worker that dies, or a file that will not decode, costs only the missing sounds', async () => {
    const { player, workers, context } = setUp();
    player.wake();
    await workers[1].sendEffects('jump', '');
    const error = new Event('error', { cancelable: true });
    workers[0].onerror?.(error);
    player.play('jump');
    player.play('land');
    expect(error.defaultPrevented).toBe(true);
    expect(context.playing().map(({ buffer }) => buffer.name)).toEqual(['jump.wav']);
    expect(player.beat()).toBeNull();
  });

  test('sound starts once the browser allows it, without the effects asked for before', async () => {
    const { player, deliver, context } = setUp();
    context.allowed = false;
    player.wake();
    await deliver();
    for (const effect of EFFECT_NAMES) player.play(effect);
    expect(context.sources).toEqual([]);
    expect(player.beat()).toBeNull();
    context.allowed = true;
    player.wake();
    expect(context.playing().map(({ buffer }) => buffer.name)).toEqual([
      'drone.wav',
      'music.city.wav',
    ]);
  });

  test('a rewind released during an interruption is over when sound returns', async () => {
    const { player, context } = await started();
    player.setRewinding(1);
    context.advance(0.5);
    context.become('suspended');
    player.setRewinding(0);
    player.play('jump');
    player.wake();
    context.advance(0.5);
    expect(context.levelOf('music.city.wav')).toBeCloseTo(1);
    expect(context.levelOf('drone')).toBeCloseTo(0);
    expect(context.sources.some(({ buffer }) => buffer.name === 'jump.wav')).toBe(false);
  });
});

describe('rewinding', () => {
  test('brings the drone in and ducks the music, until release', async () => {
    const { player, context } = await started();
    expect(context.levelOf('drone')).toBe(0);
    player.setRewinding(1);
    context.advance(0.5);
    expect(context.levelOf('drone')).toBeCloseTo(1);
    expect(dB(context.levelOf('music-reversed'))).toBeCloseTo(-9, 0);
    player.setRewinding(0);
    context.advance(0.5);
    expect(context.levelOf('drone')).toBeCloseTo(0);
    expect(context.levelOf('music.city.wav')).toBeCloseTo(1);
  });

  test.each([1, 3] as const)(
    'at speed %i the music goes back that fast, and picks up where it got to',
    async (speed) => {
      const { player, context } = await started(5);
      const before = heard(context);
      player.setRewinding(speed);
      context.advance(1);
      const rewound = heard(context);
      expect((before - rewound) / speed).toBeCloseTo(0.94, 1);
      player.setRewinding(0);
      context.advance(1);
      expect(heard(context) - rewound).toBeCloseTo(0.96 - 0.015 * speed, 1);
    },
  );

  test('the beat follows what is heard, through changes of speed and both ways across the seam', async () => {
    const { player, context } = await started(0.5);
    const places = ([1, 3, 1, 0, 0, 0, 0, 0, 0] as const).map((speed) => {
      player.setRewinding(speed);
      context.advance(0.4);
      expect(player.beat()! * BEAT).toBeCloseTo(heard(context), 2);
      return heard(context);
    });
    expect(places[2]).toBeGreaterThan(MUSIC_SECONDS - 2);
    expect(places.at(-1)).toBeLessThan(2);
  });

  test('mashing rewind and mute keeps two sides of the record at most, and never steps a level', async () => {
    const { player, context } = await started();
    let last = context.levelOf('music');
    for (const press of range(0, 999)) {
      player.setRewinding(([1, 0, 3, 0] as const)[Math.floor(press / 7) % 4]);
      player.setMix({ ...FULL, muted: press % 200 > 170 });
      context.advance(0.001);
      expect(context.playing('music').length).toBeLessThanOrEqual(2);
      expect(Math.abs(context.levelOf('music') - last)).toBeLessThan(0.13);
      last = context.levelOf('music');
    }
    player.setRewinding(0);
    player.setMix(FULL);
    context.advance(0.5);
    expect(context.playing().map(({ buffer }) => buffer.name)).toEqual([
      'drone.wav',
      'music.city.wav',
    ]);
    expect(player.beat()! * BEAT).toBeCloseTo(heard(context), 2);
    expect(context.nodes.filter(({ gain }) => gain.writes > 1)).toEqual([]);
    const rates = context.sources.flatMap(({ playbackRate }) => [
      playbackRate.valueAt(0),
      playbackRate.valueAt(99),
    ]);
    expect(Math.min(...rates)).toBeGreaterThan(0);
  });

  test('saying the same thing again books nothing', async () => {
    const { player, context } = await started();
    const booked = () => context.nodes.flatMap(({ gain }) => gain.ramps).length;
    const before = booked();
    player.setRewinding(0);
    player.setMix({ ...FULL });
    expect(booked()).toBe(before);
  });
});

describe('mixing', () => {
  test('mute silences the music, the drone and the effects', async () => {
    const { player, context } = await started();
    player.setRewinding(1);
    player.play('clear');
    player.setMix({ ...FULL, muted: true });
    player.play('jump');
    context.advance(0.3);
    expect(context.playing('jump')).toEqual([]);
    expect(context.levelOf('')).toBeLessThan(1e-6);
  });

  test('a player that starts muted makes no sound at all', async () => {
    const { player, context, deliver } = setUp();
    player.setMix({ ...FULL, muted: true });
    player.wake();
    await deliver();
    context.advance(0.03);
    expect(context.playing('music')).toHaveLength(1);
    expect(context.levelOf('')).toBe(0);
  });

  test.each([
    [0.5, 0.25],
    [7, 1],
    [-1, 0],
    [NaN, 0],
  ])(
    'a music volume of %d gives a gain of %d, and leaves the effects alone',
    async (music, gain) => {
      const { player, context } = await started();
      player.setMix({ ...FULL, music });
      player.play('jump');
      context.advance(0.3);
      expect(context.levelOf('music')).toBeCloseTo(gain);
      expect(context.levelOf('jump')).toBe(1);
    },
  );

  test('a flood of effects is capped, and clears', async () => {
    const { player, context } = await started();
    for (const effect of ['jump', 'jump', ...EFFECT_NAMES] as const) player.play(effect);
    expect(context.playing('jump')).toHaveLength(1);
    expect(context.playing().filter(({ loop }) => !loop)).toHaveLength(12);
    context.advance(1);
    player.play('death');
    expect(context.playing().filter(({ loop }) => !loop)).toHaveLength(1);
  });

  test('all sound leaves through a limiter that stays under -1 dBFS', async () => {
    const { context } = await started();
    const outputs = context.nodes.filter(({ output }) => output === context.destination);
    expect(outputs).toHaveLength(1);
    expect(dB(peak(outputs[0].curve!))).toBeLessThanOrEqual(-1);
  });
});
