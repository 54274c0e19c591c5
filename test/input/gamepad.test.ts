import { describe, expect, it } from 'vitest';
import { canBind } from '../../src/input/commands.ts';
import { createPadPoller } from '../../src/input/gamepad.ts';
import { inputName } from '../../src/input/names.ts';

function rig(mapping = 'standard') {
  const pad = { index: 1, mapping, connected: true, axes: [0, 0], buttons: [{ pressed: false }] };
  const heard: string[] = [];
  const note = (what) => (input) => heard.push(`${what} ${input.code ?? input}`) > 0;
  const source = { read: () => [null, pad as unknown as Gamepad], hasFocus: () => true };
  const poll = createPadPoller(source, {
    press: note('press'),
    repeat: note('repeat'),
    release: note('release'),
    lose: note('lose'),
  });
  return { pad, source, heard, poll };
}

it.each([0.2, -0.2, 3.29, -3.29, NaN])('takes an axis resting at %d for no movement', (lean) => {
  const { pad, heard, poll } = rig();
  pad.axes = [lean, lean];
  poll(0);
  expect(heard).toEqual([]);
});

it('does not chatter while a stick wavers at the threshold', () => {
  const { pad, heard, poll } = rig();
  for (const lean of [0.52, 0.48, 0.51, 0.45, 0.1]) {
    pad.axes[0] = -lean;
    poll(0);
  }
  expect(heard).toEqual(['press left', 'release left']);
});

it('repeats a held direction, but never a button', () => {
  const { pad, heard, poll } = rig();
  pad.axes[1] = 1;
  pad.buttons[0].pressed = true;
  for (const now of [0, 300, 400, 450, 510]) poll(now);
  expect(heard).toEqual(['press south', 'press down', 'repeat down', 'repeat down']);
});

it('reports the loss of a pad only if it was in use', () => {
  const { pad, heard, poll } = rig();
  for (const [connected, pressed] of [
    [true, false],
    [false, false],
    [true, true],
    [false, true],
  ]) {
    pad.connected = connected;
    pad.buttons[0].pressed = pressed;
    poll(0);
  }
  expect(heard).toEqual(['press south', 'lose pad', 'release south']);
});

it('does not take a run with the stick a little low for a press of down', () => {
  const { pad, heard, poll } = rig();
  pad.axes = [0.8, 0.6];
  poll(0);
  pad.axes = [0.6, 0.8];
  poll(0);
  expect(heard).toEqual(['press right', 'press down']);
});

it('is ignored without the focus, and what is held when it returns is no press', () => {
  const { pad, source, heard, poll } = rig();
  source.hasFocus = () => false;
  pad.buttons[0].pressed = true;
  pad.axes[1] = 1;
  for (const now of [0, 500]) poll(now);
  pad.axes[1] = 0;
  source.hasFocus = () => true;
  poll(600);
  expect(heard).toEqual(['release down']);
});

describe('with no standard mapping', () => {
  it.each([9 / 7, 3.29])('takes a hat that rests at %d for the d-pad', (rest) => {
    const { pad, heard, poll } = rig('');
    const presses = [-7, -5, -3, -1, 1, 3, 5, 7, 0].map((sevenths) => {
      for (const hat of [rest, Number((sevenths / 7).toFixed(3))]) {
        heard.length = 0;
        pad.axes = [0, 0, 0, 0, 0, 0, 0, 0, 0, hat];
        poll(0);
      }
      return heard.join(' ').replaceAll('press ', '');
    });
    expect(presses.join()).toBe('up,up right,right,down right,down,down left,left,up left,');
  });

  it('counts an axis only once it has been seen centred', () => {
    const { pad, heard, poll } = rig('');
    pad.axes = [-1, -1, -1];
    for (const now of [0, 1000]) poll(now);
    expect(heard).toEqual([]);
    for (const lean of [0, -1]) {
      pad.axes[0] = lean;
      poll(1000);
    }
    expect(heard).toEqual(['press left']);
  });

  it('gives every other button and axis a code that can be bound, and a name', () => {
    const { pad, heard, poll } = rig('');
    pad.axes = [0, 0, -1, 0, 0, 0, 0, 0, 0, 9 / 7];
    poll(0);
    pad.buttons = Array.from({ length: 20 }, (_, at) => ({ pressed: at === 12 || at === 19 }));
    pad.axes[2] = 1;
    pad.axes[7] = -1;
    poll(0);
    const codes = heard.map((line) => line.replace('press ', '')).filter(canBind);
    const names = codes.map((code) => inputName({ device: 'pad', code }));
    expect(names).toEqual(['#12', '#19', 'A2+', 'A7−']);
  });
});
