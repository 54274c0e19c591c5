import { expect, test } from 'vitest';
import { pageQuery, parsePageOptions, resolveStageId } from '../../src/launch/options.ts';

const IDS = ['1', '2', '4', 'r1', 'r12'];

test.each([
  ['1', '1'],
  ['R12', 'r12'],
  ['bonus', '4'],
  ['BONUS', '4'],
  ['r13', null],
  ['', null],
  ['constructor', null],
])('the stage name %j resolves to %j', (typed, id) => {
  expect(resolveStageId(typed, IDS)).toBe(id);
});

test('a bare address opens the title screen', () => {
  expect(pageQuery({ mode: 'play' })).toBe('');
  expect(parsePageOptions('', IDS)).toEqual({ mode: 'play', stage: null, unknownStage: null });
});

test('the page reads back what a host asks for', () => {
  const search = pageQuery({ mode: 'visual-test', stage: 'R1' });
  expect(parsePageOptions(search, IDS)).toMatchObject({ mode: 'visual-test', stage: 'r1' });
});

test('an unknown stage is kept as typed, and cannot smuggle in a mode', () => {
  const stage = '九&mode=capture';
  expect(parsePageOptions(pageQuery({ mode: 'play', stage }), IDS)).toEqual({
    mode: 'play',
    stage: null,
    unknownStage: stage,
  });
});

test('a capture with no stage shows the first', () => {
  expect(parsePageOptions('?mode=capture', IDS).stage).toBe('1');
});
