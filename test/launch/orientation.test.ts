import { expect, test } from 'vitest';
import { checkOrientation, sampleCorners } from '../../src/launch/orientation.ts';

const RED = [255, 0, 0];
const GREEN = [0, 255, 0];
const BLUE = [0, 0, 255];
const YELLOW = [255, 255, 0];
const BLACK = [0, 0, 0];

/** Checks a frame whose quarters are given as a viewer sees them, top row first. */
function check(top, bottom, width = 9, height = 6) {
  const pixels = new Uint8Array(width * height * 4);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const colour = (row < height / 2 ? bottom : top)[column < width / 2 ? 0 : 1];
      pixels.set([...colour, 255], (row * width + column) * 4);
    }
  }
  return checkOrientation(sampleCorners({ width, height, pixels }));
}

test('an upright frame passes', () => {
  expect(check([RED, GREEN], [BLUE, YELLOW])).toEqual([]);
});

test('an upside-down frame fails at every corner', () => {
  expect(check([BLUE, YELLOW], [RED, GREEN])).toEqual([
    'top left is blue, not red',
    'top right is yellow, not green',
    'bottom left is red, not blue',
    'bottom right is green, not yellow',
  ]);
});

test('a mirrored frame fails at every corner', () => {
  expect(check([GREEN, RED], [YELLOW, BLUE])).toEqual([
    'top left is green, not red',
    'top right is red, not green',
    'bottom left is yellow, not blue',
    'bottom right is blue, not yellow',
  ]);
});

test('a blank frame fails, and so does one with no pixels', () => {
  expect(check([BLACK, BLACK], [BLACK, BLACK])).toHaveLength(4);
  expect(check([RED, GREEN], [BLUE, YELLOW], 0, 0)).toHaveLength(4);
});

test('rounding passes, but a washed-out colour is named', () => {
  expect(check([[250, 3, 2], GREEN], [BLUE, [226, 216, 60]])).toEqual([
    'bottom right is rgb(226, 216, 60), not yellow',
  ]);
});
