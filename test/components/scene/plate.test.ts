import { expect, it } from 'vitest';
import { timeLeft } from '../../../components/scene/views/plate.ts';

it.each([
  [16, 0, '0.3'],
  [16, 15, '0.1'],
  [16, 16, '0.0'],
  [60, 0, '1'],
  [90, 0, '2'],
  [90, 80, '1'],
])('labels a plate of %i ticks, filled for %i, as %s s', (ticksToFill, fill, label) => {
  expect(timeLeft(ticksToFill, fill)).toBe(label);
});
