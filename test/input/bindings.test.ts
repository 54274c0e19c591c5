import { expect, it } from 'vitest';
import { conflictsIn, DEFAULT_BINDINGS, rebind } from '../../src/input/bindings.ts';
import { inputName } from '../../src/input/names.ts';

const { keyboard, pad } = DEFAULT_BINDINGS;

it('has no conflict by default, and lists one that is made', () => {
  expect([conflictsIn(keyboard), conflictsIn(pad)]).toEqual([[], []]);
  expect(conflictsIn(rebind(keyboard, 'jump', 0, 'KeyR'))).toEqual([
    { code: 'KeyR', actions: ['jump', 'rewind'] },
  ]);
});

it('fills the first empty slot, and holds a code once', () => {
  expect(rebind(keyboard, 'use', 2, 'KeyF').use).toEqual(['KeyE', 'KeyF']);
  expect(rebind(keyboard, 'left', 0, 'ArrowLeft').left).toEqual(['ArrowLeft']);
});

it('empties a slot that is given its own code, unless play would be left without it', () => {
  expect(rebind(keyboard, 'rewind', 1, 'ShiftLeft').rewind).toEqual(['KeyR']);
  expect(rebind(keyboard, 'use', 0, 'KeyE').use).toEqual(['KeyE']);
  expect(rebind(keyboard, 'mute', 0, 'KeyM').mute).toEqual([]);
});

it('names a key by the layout’s own letter where that is known', () => {
  const azerty = new Map([['KeyA', 'q']]);
  const names = ['KeyA', 'KeyR', 'Space'].map((code) =>
    inputName({ device: 'keyboard', code }, azerty),
  );
  expect(names).toEqual(['Q', 'R', 'Space']);
});
