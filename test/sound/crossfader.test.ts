import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/sound/random.ts';
import { MUSIC_SECONDS, type FakeContext } from './fake-audio.ts';
import { BAR, range } from './measure.ts';
import { OTHER_KEY, setUp, started } from './rig.ts';

type Rig = ReturnType<typeof setUp>;

const sourcesOf = (context: FakeContext, dub: string) =>
  context.playing('music').filter(({ buffer }) => buffer.name.endsWith(`.${dub}.wav`));
const levelOf = (context: FakeContext, dub: string) =>
  sourcesOf(context, dub).reduce((sum, source) => sum + source.levelAt(context.currentTime), 0);
const namesPlaying = (context: FakeContext) =>
  context.playing('music').map(({ buffer }) => buffer.name);
/** A dub is held from the start of its worker until the library lets go of it. */
const held = ({ workers }: Rig) =>
  workers.filter(({ job, ended }) => job !== 'effects' && !ended).map(({ job }) => job);

/** Where a dub's newest source really is, in bars. */
function barsInto(context: FakeContext, dub: string) {
  const { buffer, head } = sourcesOf(context, dub).at(-1)!;
  return (buffer.name.includes('reversed') ? MUSIC_SECONDS - head : head) / BAR;
}

const offTheBar = (bars: number) => Math.abs(bars - Math.round(bars)) * BAR;

function advanceUntilHeard(context: FakeContext, dub: string) {
  const deadline = context.currentTime + BAR + 0.1;
  while (levelOf(context, dub) === 0 && context.currentTime < deadline) context.advance(0.001);
  expect(levelOf(context, dub)).toBeGreaterThan(0);
}

async function changingToPin() {
  const rig = await started(2.5);
  rig.player.setTheme('pin');
  await rig.deliver();
  return rig;
}

describe('a change of world', () => {
  test('leaves the old dub playing while the new one is rendered, or if it never comes', async () => {
    const { player, context, workers } = await started();
    player.setTheme('pin');
    workers.at(-1)!.onerror?.(new Event('error'));
    context.advance(2 * BAR);
    expect(levelOf(context, 'city')).toBeCloseTo(1);
  });

  test('starts the new dub from its top on the next bar line, with no dip, and lets the old go', async () => {
    const rig = await changingToPin();
    const { context, player } = rig;
    advanceUntilHeard(context, 'pin');
    expect(barsInto(context, 'city')).toBeCloseTo(2, 2);
    expect(barsInto(context, 'pin')).toBeCloseTo(0, 2);
    for (const _ of range(1, 120)) {
      const before = levelOf(context, 'pin');
      context.advance(0.01);
      expect(levelOf(context, 'pin') - before).toBeLessThan(0.07);
      expect(context.levelOf('music')).toBeCloseTo(1);
    }
    expect(namesPlaying(context)).toEqual(['music.pin.wav']);
    expect(held(rig)).toEqual(['pin']);
    expect(player.beat()! / 4).toBeCloseTo(barsInto(context, 'pin'), 2);
  });

  test.each([[[1]], [[3]], [[1, 0]], [[3, 1]], [[1, 3, 0, 1]]] as const)(
    'is still on the bar after rewind speeds of %j',
    async (speeds) => {
      const { player, context } = await changingToPin();
      for (const speed of speeds) {
        player.setRewinding(speed);
        context.advance(0.1);
      }
      advanceUntilHeard(context, 'pin');
      for (const dub of ['city', 'pin'])
        expect(offTheBar(barsInto(context, dub))).toBeLessThan(0.01);
    },
  );

  test('in the middle of a rewind brings the new dub in backwards and ducked', async () => {
    const { player, context, deliver } = await started(5);
    player.setRewinding(1);
    player.setTheme('pin');
    context.advance(0.02);
    await deliver();
    advanceUntilHeard(context, 'pin');
    expect(barsInto(context, 'city')).toBeCloseTo(2, 2);
    expect(offTheBar(barsInto(context, 'pin'))).toBeLessThan(0.01);
    context.advance(1.2);
    expect(namesPlaying(context)).toEqual(['music-reversed.pin.wav']);
    expect(context.levelOf('music')).toBeCloseTo(0.35);
  });

  test('goes ahead in silence while muted', async () => {
    const { player, context } = await changingToPin();
    player.setMix({ music: 1, effects: 1, muted: true });
    for (const _ of range(1, 10)) {
      context.advance(0.3);
      expect(context.levelOf('')).toBeLessThan(1e-6);
    }
    player.setMix({ music: 1, effects: 1, muted: false });
    context.advance(0.2);
    expect(namesPlaying(context)).toEqual(['music.pin.wav']);
    expect(levelOf(context, 'pin')).toBeCloseTo(1);
  });

  test('retunes the effects and the drone on the bar line, and no sooner', async () => {
    const { player, context } = await changingToPin();
    const cents = (name: string) =>
      context.playing(name).at(-1)!.detune.valueAt(context.currentTime);
    player.play('jump');
    context.advance(0.3);
    expect([cents('jump'), cents('drone')]).toEqual([0, 0]);
    advanceUntilHeard(context, 'pin');
    context.advance(0.002);
    player.play('jump');
    context.advance(0.45);
    expect(cents('jump')).toBe(OTHER_KEY * 100);
    expect(cents('drone')).toBeCloseTo(OTHER_KEY * 100, 1);
  });

  test('that is taken back before the bar line is never heard', async () => {
    const rig = await changingToPin();
    rig.player.setTheme('city-dawn');
    for (const _ of range(1, 30)) {
      rig.context.advance(0.1);
      expect(levelOf(rig.context, 'city')).toBeCloseTo(1);
      expect(levelOf(rig.context, 'pin')).toBe(0);
    }
    expect(held(rig)).toEqual(['city']);
  });

  test('during a mix waits for it to end before a third dub is rendered', async () => {
    const rig = await changingToPin();
    advanceUntilHeard(rig.context, 'pin');
    rig.player.setTheme('hash');
    expect(held(rig)).toEqual(['city', 'pin']);
    rig.context.advance(1.2);
    expect(held(rig)).toEqual(['pin', 'hash']);
  });

  test('before any music renders only the latest dub, even while sound is not allowed', async () => {
    const rig = setUp();
    rig.context.allowed = false;
    rig.player.wake();
    rig.player.setTheme('xor');
    expect(held(rig)).toEqual(['xor']);
    await rig.deliver();
    rig.context.become('running');
    expect(namesPlaying(rig.context)).toEqual(['music.xor.wav']);
  });
});

describe("a dub's opening", () => {
  test('plays first, and the whole takes over from the same place with no dip', async () => {
    const { player, context, workers } = setUp();
    player.wake();
    await workers[0].sendDub(0, 'opening');
    context.advance(1);
    expect(namesPlaying(context)).toEqual(['music-opening.city.wav']);
    const before = barsInto(context, 'city');
    await workers[0].sendDub(0);
    for (const _ of range(1, 100)) {
      context.advance(0.002);
      expect(context.levelOf('music')).toBeCloseTo(1);
    }
    expect(namesPlaying(context)).toEqual(['music.city.wav']);
    expect((barsInto(context, 'city') - before) * BAR).toBeCloseTo(0.2, 2);
  });

  test.each([0.3, 1.5])(
    'is mixed in on the bar, with the whole arriving %d s after it',
    async (delay) => {
      const { player, context, workers } = await started(2.5);
      player.setTheme('pin');
      await workers[2].sendDub(OTHER_KEY, 'opening');
      context.advance(delay);
      await workers[2].sendDub(OTHER_KEY);
      context.advance(3 - delay);
      expect(namesPlaying(context)).toEqual(['music.pin.wav']);
      expect(levelOf(context, 'pin')).toBeCloseTo(1);
      expect(barsInto(context, 'pin') * BAR).toBeCloseTo(5.5 - 0.015 - 2 * BAR, 2);
    },
  );

  test('never takes the place of the whole', async () => {
    const { context, workers } = await started();
    await workers[0].sendDub(0, 'opening');
    expect(namesPlaying(context)).toEqual(['music.city.wav']);
  });
});

test("the city's quarters share one dub, which plays on", async () => {
  const { player, workers } = await started();
  for (const theme of ['city-canal', 'city-dawn', 'city-neon'] as const) player.setTheme(theme);
  expect(workers.map(({ job }) => job)).toEqual(['city', 'effects']);
});

test.each([1, 2, 3])(
  'random changes of world and of speed hold two dubs at most, keep their bars together, and settle (seed %i)',
  async (seed) => {
    const rig = await started();
    const { player, context } = rig;
    const random = seededRandom(seed, 'tour');
    const pick = <T>(...options: T[]) => options[Math.floor(Math.abs(random()) * options.length)];
    const heard = new Set<string>();
    for (const _ of range(1, 150)) {
      if (random() > 0.6) player.setTheme(pick('city', 'pin', 'hash', 'xor'));
      player.setRewinding(pick(0, 0, 0, 1, 3));
      if (random() > 0) await rig.deliver();
      context.advance(pick(0.002, 0.03, 0.2, 0.5));
      expect(held(rig).length).toBeLessThanOrEqual(2);
      expect(context.levelOf('music')).toBeLessThan(1.001);
      expect(context.levelOf('music')).toBeGreaterThan(0.34);
      const audible = ['city', 'pin', 'hash', 'xor'].filter((dub) => levelOf(context, dub) > 0.01);
      for (const dub of audible) {
        heard.add(dub);
        expect(offTheBar(barsInto(context, dub) - barsInto(context, audible[0]))).toBeLessThan(
          0.005,
        );
      }
    }
    expect(heard.size).toBeGreaterThan(2);
    player.setRewinding(0);
    player.setTheme('branch');
    context.advance(1.2);
    await rig.deliver();
    context.advance(BAR + 1.2);
    expect(namesPlaying(context)).toEqual(['music.branch.wav']);
    expect(levelOf(context, 'branch')).toBeCloseTo(1);
    expect(held(rig)).toEqual(['branch']);
    expect(context.alarms).toEqual([]);
  },
);
