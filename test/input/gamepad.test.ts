import { expect, it } from 'vitest';
import { createPadPoller } from '../../src/input/gamepad.ts';

function rig() {
  const pad = { index: 1, connected: true, axes: [0, 0], buttons: [{ pressed: false }] };
  const heard: string[] = [];
  const note = (what) => (input) => heard.push(`${what} ${input.code ?? input}`) > 0;
  const poll = createPadPoller(() => [null, pad as unknown as Gamepad], {
    press: note('press'),
    repeat: note('repeat'),
    release: note('release'),
    lose: note('lose'),
  });
  return { pad, heard, poll };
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
