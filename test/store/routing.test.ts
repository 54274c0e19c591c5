import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PAD_BUTTONS } from '../../src/input/pad-codes.ts';
import { STAGES, stageById } from '../../src/stages/index.ts';
import { resetStage } from '../../src/store/reset.ts';
import * as screens from '../../src/store/screens.ts';
import { listenFor, setPreferences } from '../../src/store/settings.ts';
import { hexOf } from '../game/play.ts';
import { damageNewestBlob } from '../timeline/damage.ts';
import { headlessGame } from './harness.ts';

const heardBy = (channel) => {
  const heard: string[] = [];
  channel.listen((value) => heard.push(value));
  return heard;
};

describe('keys in play', () => {
  it('counts a press shorter than a tick, once', () => {
    const { game, tap, ticks } = headlessGame('1');
    const events = heardBy(game.events);
    tap('Space');
    ticks(100);
    expect(events).toEqual(['jump', 'land']);
  });

  it('takes key repeat for no press', () => {
    const { game, sink, down, ticks } = headlessGame('1');
    const events = heardBy(game.events);
    down('Space');
    ticks(60);
    sink.repeat({ device: 'keyboard', code: 'Space' });
    ticks(60);
    expect(events).toEqual(['jump', 'land']);
  });

  it('keeps moving while either of two keys for it is down', () => {
    const { down, up, ticks, player } = headlessGame('1');
    down('KeyD');
    down('ArrowRight');
    up('KeyD');
    ticks(20);
    expect(player().vx).toBe(312);
  });

  it.each([
    ['keyboard', 'KeyD', 'Space', 'Escape'],
    ['pad', 'right', 'south', 'start'],
  ] as const)(
    'counts a direction held across a pause on the %s, but not a jump',
    (device, right, jump, pause) => {
      for (const early of [true, false]) {
        const { sink, down, tap, ticks, player } = headlessGame('1');
        if (!early) tap(pause, device);
        down(right, device);
        down(jump, device);
        if (early) tap(pause, device);
        tap(pause, device);
        sink.repeat({ device, code: jump });
        ticks(20);
        expect([player().vx, player().y]).toEqual([312, 572 * 72]);
      }
    },
  );

  it('counts a direction held into the next stage', () => {
    const { play, down, tap, ticks, state, player } = headlessGame('1');
    play(stageById('1').solution);
    down('KeyD');
    tap('Enter');
    ticks(20);
    expect([state().stage.id, player().vx]).toEqual(['2', 312]);
  });

  it('forgets a direction when the focus goes, until its key is seen to be down', () => {
    const { sink, down, tap, ticks, player } = headlessGame('1');
    down('KeyD');
    sink.lose('keyboard');
    tap('Escape');
    ticks(20);
    expect(player().vx).toBe(0);
    sink.repeat({ device: 'keyboard', code: 'KeyD' });
    ticks(20);
    expect(player().vx).toBe(312);
    sink.lose('keyboard');
    tap('Escape');
    ticks(20);
    expect(player().vx).toBe(0);
  });

  it('keeps a held direction through a reset, but not a held rewind', () => {
    const { down, tap, ticks, player } = headlessGame('1');
    down('KeyD');
    down('KeyR');
    tap('Backspace');
    ticks(20);
    expect(player().vx).toBe(312);
  });

  it('pauses for a lost pad only if it was the device in use', () => {
    const { sink, tap, state } = headlessGame('1');
    tap('south', 'pad');
    tap('KeyD');
    sink.lose('pad');
    expect(state().screen).toBe('play');
    tap('south', 'pad');
    sink.lose('pad');
    expect(state().screen).toBe('pause');
  });

  it('toggles rewind when asked to', () => {
    const { game, tap, ticks, state } = headlessGame('1');
    setPreferences(game, { rewindMode: 'toggle' });
    ticks(50);
    tap('KeyR');
    ticks(20);
    tap('KeyR');
    ticks(5);
    expect(state().run.past.history.frames).toBe(35);
  });
});

describe('a clear', () => {
  it('ignores the pad’s jump button for half a second, and then goes on', () => {
    const { play, tap, ticks, state } = headlessGame('3');
    play('right 12; right+jump 110; rewind 115; left 72; left+jump 65');
    tap('south', 'pad');
    expect([state().stage.id, state().status.cleared]).toEqual(['3', true]);
    ticks(30);
    tap('south', 'pad');
    expect(state().stage.id).toBe('4');
  });

  it('keeps the best time, and stores nothing', () => {
    const { play, tap, state, storage } = headlessGame('1');
    const timeOf = (delay) => {
      tap('Backspace');
      play(`wait ${delay}\n${STAGES[0].solution}`);
      return state().result!;
    };
    const [first, faster, slower] = [timeOf(30), timeOf(1), timeOf(60)];
    expect([first.isBest, faster.isBest, slower.isBest]).toEqual([false, true, false]);
    expect(state().progress.bests['1'].ticks / 60).toBe(faster.seconds);
    expect([storage.text, storage.items.size]).toEqual([null, 0]);
  });
});

describe('a demo', () => {
  it('plays behind the title, again and again, in silence and for no credit', () => {
    const { game, ticks, state } = headlessGame();
    const [events, sounds] = [heardBy(game.events), heardBy(game.sounds)];
    ticks(1100);
    expect(events.filter((event) => event === 'clear')).toHaveLength(2);
    expect([sounds, state().progress.bests, state().status.cleared]).toEqual([[], {}, false]);
  });

  it.each(['4', 'r9'] as const)(
    'shows the solution of %s, then gives the player’s own run back',
    (id) => {
      const { game, play, ticks, state } = headlessGame(id);
      play('right 20');
      const own = hexOf(state().run);
      const events = heardBy(game.events);
      screens.watchSolution(game);
      ticks(1500);
      expect(events).toContain('clear');
      expect([state().screen, hexOf(state().run), state().progress.bests]).toEqual([
        'pause',
        own,
        {},
      ]);
    },
  );
});

it('teaches stage 1 by prompts that leave once obeyed', () => {
  const { game, play, state } = headlessGame('1');
  const prompts = [state().status.prompt];
  game.store.subscribe(
    ({ status }) => status.prompt !== prompts.at(-1) && prompts.push(status.prompt),
  );
  play(stageById('1').solution);
  const [move, jump, , touch, keepRewinding, rewind, exit] = stageById('1').prompts;
  expect(prompts).toEqual([move, jump, touch, rewind, keepRewinding, exit, undefined]);
});

it('tells a player who reaches the gate that the crystal is dark', () => {
  const { play, state } = headlessGame('1');
  play('right 30; right+jump 44; right+jump 100');
  expect(state().status.crystal).toBe(false);
  expect(state().status.prompt?.text['en']).toContain('the crystal is dark');
});

it('meets a damaged history with the error screen, and a reset mends it', () => {
  const { game, play, state } = headlessGame('1');
  play('right 30');
  damageNewestBlob(state().run.past.history);
  play('rewind 5');
  expect([state().screen, state().failure?.cause]).toEqual(['error', 'history']);
  resetStage(game);
  play('right 9; rewind 5');
  expect([state().screen, state().run.past.history.frames]).toEqual(['play', 4]);
});

it.each(['Escape', 'Enter', 'Tab', 'F11'])(
  'never lets %s be mapped away from the menus',
  (code) => {
    const { game, tap, state } = headlessGame();
    const before = state().preferences;
    listenFor(game, { device: 'keyboard', action: 'jump', slot: 0 });
    tap(code);
    expect([state().preferences, state().listening]).toEqual([before, undefined]);
  },
);

it('survives mashing on every screen, and "back" always leads to play or to the title', () => {
  const keys = 'KeyA KeyD Space KeyR KeyS KeyE KeyM Enter Escape Backspace F11 ArrowUp'.split(' ');
  const inputs = [
    ...keys.map((code) => ({ device: 'keyboard' as const, code })),
    ...PAD_BUTTONS.map((code) => ({ device: 'pad' as const, code })),
  ];
  const entrances = {
    title: screens.showTitle,
    play: () => {},
    pause: screens.pause,
    editor: screens.openEditor,
    ending: screens.goOn,
    demo: screens.watchSolution,
    stages: (game) => [screens.pause(game), screens.openMenu(game, 'stages')],
    settings: (game) => [screens.showTitle(game), screens.openMenu(game, 'settings')],
  };
  const move = fc.tuple(
    fc.constantFrom('press', 'press', 'release', 'repeat'),
    fc.constantFrom(...inputs),
    fc.nat(8),
  );
  for (const enter of Object.values(entrances)) {
    const property = fc.property(fc.array(move, { minLength: 150, maxLength: 200 }), (moves) => {
      const { game, sink, play, tap, ticks, state } = headlessGame('4');
      play('right 42; wait 20');
      enter(game);
      for (const [what, input, wait] of moves) {
        sink[what](input);
        ticks(wait);
      }
      expect(state().failure).toBeUndefined();
      for (let presses = 0; presses < 3 && state().screen !== 'play'; presses++) tap('east', 'pad');
      expect(state().screen).toMatch(/^(play|title)$/);
    });
    fc.assert(property, { seed: 132, numRuns: 4 });
  }
});
