import { STAGES, WORLDS } from '../../src/stages/index.ts';
import type { MapWorld } from './layout.ts';

const SIZES = [
  ['boundary', '1', 3],
  ['xor', '1', 3],
  ['garbage', '1', 3],
  ['history', '1', 3],
  ['daemons', '3', 7],
  ['ownership', '3', 7],
  ['pin', '3', 7],
  ['branch', '3', 7],
  ['hash', '4', 6],
  ['cherry-pick', '4', 7],
  ['functions', '4', 7],
  ['merge', undefined, 1],
] as const;

/** For stories and tests: every world that the map can draw. Its stages are copies, and cannot be played. */
export const MADE_UP_WORLDS: readonly MapWorld[] = [
  WORLDS[0],
  ...SIZES.map(([id, after, length], place) => ({
    id,
    after,
    stages: Array.from({ length }, (_, index) => ({
      ...STAGES[(4 + 3 * place + index) % STAGES.length],
      id: `${id}-${index + 1}`,
      message: { en: 'fix: one bounce, two ledges', ja: 'fix: ひと跳ねで足場ふたつ' },
    })),
  })),
];
