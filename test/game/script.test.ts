import { expect, it } from 'vitest';
import { NO_CONTROLS } from '../../src/game/controls.ts';
import { parseScript } from '../../src/game/script.ts';
import { scriptErrorOf } from './script-error.ts';

it('reads controls, resets and answers, with their line numbers', () => {
  expect(parseScript('# note\nright+jump 9\n\nreset\nanswer Let  X = "#";')).toEqual([
    { kind: 'hold', line: 2, controls: { ...NO_CONTROLS, right: true, jump: true }, ticks: 9 },
    { kind: 'reset', line: 4 },
    { kind: 'answer', line: 5, body: 'Let  X = "#";' },
  ]);
});

it.each([
  '\uFEFFright+jump 9\r\nreset\r\n',
  'RIGHT+Jump 9\nReset',
  ' \tright + jump\t 9 \nreset\t',
  'right+jump 9\rreset\r',
  'right+jump\u30009 # over\nreset # again',
])('reads %j as it reads the clean script', (text) => {
  expect(parseScript(text)).toEqual(parseScript('right+jump 9\nreset'));
});

it.each([
  ['fly 3', 'unknown control "fly"'],
  ['constructor 3', 'unknown control'],
  ['right+ 3', 'a control on each side'],
  ['right', 'needs a number'],
  ['right -3', 'not a whole number'],
  ['right 0', 'not a whole number'],
  ['right 1.5', 'not a whole number'],
  ['right 1e3', 'not a whole number'],
  ['right 3 4', 'unexpected "4"'],
  ['reset 3', 'takes nothing'],
  ['answer', 'needs a body'],
  ['wait 1000000', 'limit'],
])('refuses "%s" with its line and the cause', (line, cause) => {
  expect(scriptErrorOf(() => parseScript(`wait 1\n${line}`))).toMatch(
    new RegExp(`^line 2: .*${cause}`),
  );
});

it('allows exactly 1,000,000 ticks', () => {
  expect(parseScript('wait 999999\nwait 1')).toHaveLength(2);
});
