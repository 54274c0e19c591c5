import { expect, type Page } from '@playwright/test';
import { tapAudio } from '../sound/audio-tap.ts';
import { BAR, dB, peak, rms, seamBend } from '../sound/measure.ts';
import { test, type Player } from './player.ts';

/** Opens stage 1, runs far enough to have something to rewind, and waits for the music. */
async function runWithSound(player: Player) {
  await player.page.addInitScript(tapAudio);
  await player.open('?stage=1');
  await player.play('right 120');
  await player.page.waitForFunction(() => 'music' in window.tap, undefined, { polling: 100 });
}

async function setRewind(player: Player, held: boolean) {
  await player.page.keyboard[held ? 'down' : 'up']('KeyR');
  await player.ticks(1);
}

function setVolumes(page: Page, volumes: { musicVolume: number; effectsVolume: number }) {
  return page.evaluate((changes) => {
    const { store } = window.findGame();
    store.setState({ preferences: { ...store.getState().preferences, ...changes } });
  }, volumes);
}

async function record(page: Page) {
  return Float32Array.from(await page.evaluate(async () => [...(await window.tap.record())]));
}

/** Which way the music at the speakers runs, how loud, and where it set off from. */
async function listen(page: Page) {
  const { forwards, backwards, now, turnedAt } = await page.evaluate(async () => {
    const { tap } = window;
    const recording = await tap.record();
    const [now, turnedAt] = [tap.now(), tap.turnedAt];
    return {
      now,
      turnedAt,
      forwards: tap.locate(recording, 1),
      backwards: tap.locate(recording, -1),
    };
  });
  const direction = Math.sign(forwards.likeness - backwards.likeness);
  const { likeness, gain, seconds } = direction === 1 ? forwards : backwards;
  expect(likeness).toBeGreaterThan(0.95);
  return {
    direction,
    level: dB(gain),
    turnedAt,
    positionAt: (time: number) => seconds + direction * (time - now),
  };
}

test.use({ hasSound: true });

test('the music comes out, ducks and runs backwards from where it was, over the seam, and picks up on release', async ({
  player,
  page,
}) => {
  await runWithSound(player);
  await setVolumes(page, { musicVolume: 100, effectsVolume: 0 });
  const before = await listen(page);
  await setRewind(player, true);
  const during = await listen(page);
  const pastTheTop = during.turnedAt + during.positionAt(during.turnedAt) + 0.5;
  await page.waitForFunction((time) => window.tap.now() > time, pastTheTop, { polling: 50 });
  await setRewind(player, false);
  const after = await listen(page);

  expect([before, during, after].map(({ direction }) => direction)).toEqual([1, -1, 1]);
  expect(before.level).toBeCloseTo(0, 0);
  expect(during.level).toBeCloseTo(-9, 0);
  expect(after.level).toBeCloseTo(0, 0);
  for (const [from, to] of [
    [before, during],
    [during, after],
  ]) {
    // Getting up to speed takes the record a few hundredths of a second.
    expect(Math.abs(to.positionAt(to.turnedAt) - from.positionAt(to.turnedAt))).toBeLessThan(0.2);
  }
});

test("another world's dub comes in on the bar, with the effects in its key, and the old one is freed", async ({
  player,
  page,
}) => {
  await runWithSound(player);
  await setVolumes(page, { musicVolume: 100, effectsVolume: 0 });
  const before = await listen(page);
  await page.evaluate(() => {
    const { store } = window.findGame();
    delete window.tap.music;
    store.setState({ stage: { ...store.getState().stage, theme: 'boundary' } });
  });
  // The new dub has started, and only it and the drone are left.
  await page.waitForFunction(() => window.tap.music && window.tap.sources.size === 2, undefined, {
    polling: 100,
  });
  const after = await listen(page);
  expect(after.level).toBeCloseTo(0, 0);
  const bars = (before.positionAt(0) - after.positionAt(0)) / BAR;
  expect(Math.abs(bars - Math.round(bars)) * BAR).toBeLessThan(0.05);

  await player.play('jump 10');
  expect(await page.evaluate(() => window.tap.effectCents)).toBe(-300);
  const freed = async () => {
    await page.requestGC();
    return page.evaluate(() => window.tap.played.map((buffer) => !buffer.deref()));
  };
  await expect.poll(freed).toEqual([true, false]);
});

test('the drone sounds only in rewind, and a jump sounds once', async ({ player, page }) => {
  await runWithSound(player);
  await setVolumes(page, { musicVolume: 0, effectsVolume: 100 });
  expect(peak(await record(page))).toBeLessThan(1e-4);
  const effects = () => page.evaluate(() => window.tap.effects);
  const before = await effects();
  await player.play('jump 10');
  expect(await effects()).toBe(before + 1);

  await setRewind(player, true);
  await player.ticks(30);
  expect(dB(rms(await record(page)))).toBeGreaterThan(-35);
  expect(await effects()).toBe(before + 1);
  await setRewind(player, false);
  expect(peak(await record(page))).toBeLessThan(1e-4);
});

test('M stops all sound, and mashing it with rewind piles up no sources', async ({
  player,
  page,
}) => {
  await runWithSound(player);
  await setRewind(player, true);
  await player.keys('KeyM');
  await player.shows('muted', true);
  expect(peak(await record(page))).toBeLessThan(1e-4);

  await page.evaluate(() => (window.tap.mostSources = 0));
  for (let press = 0; press < 41; press++) {
    await setRewind(player, press % 2 === 1);
    await player.keys('KeyM');
  }
  await player.shows('muted', false);
  const recording = await record(page);
  expect(dB(rms(recording))).toBeGreaterThan(-45);
  expect(dB(peak(recording))).toBeLessThanOrEqual(-1);
  // The drone, and one side of the record; or both sides, during a turn.
  expect(await page.evaluate(() => [window.tap.sources.size, window.tap.mostSources])).toEqual([
    2, 3,
  ]);
});

test('the decoded music loops with no gap and no click', async ({ player, page }) => {
  await runWithSound(player);
  const frames = await page.evaluate(async () => {
    const { buffer } = window.tap.music!;
    const context = new OfflineAudioContext(2, 2000, buffer.sampleRate);
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    source.connect(context.destination);
    source.start(0, (buffer.length - 1000) / buffer.sampleRate);
    return [...(await context.startRendering()).getChannelData(0)];
  });
  const [end, start] = [frames.slice(0, 1000), frames.slice(1000)];
  expect(seamBend(Float32Array.from([...start, ...end]))).toBeLessThan(1.5);
  for (let at = 0; at < frames.length; at += 100) {
    expect(dB(rms(Float32Array.from(frames.slice(at, at + 100))))).toBeGreaterThan(-55);
  }
});

test('with no Web Audio the game plays on', async ({ player, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, 'AudioContext'));
  await player.open('?stage=1');
  expect(await page.evaluate(() => 'AudioContext' in window)).toBe(false);
  await player.keys('KeyM', 'KeyM');
  await player.solve('1');
  await player.shows('cleared', true);
});
