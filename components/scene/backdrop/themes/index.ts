import type { Chapter } from '../../../../src/stages/stage.ts';
import type { Theme } from '../theme.ts';
import { downtown } from './downtown.ts';
import { harbour } from './harbour.ts';
import { lattice } from './lattice.ts';
import { oldTown } from './old-town.ts';
import { scrapyard } from './scrapyard.ts';

export const THEMES: Record<Chapter, Theme> = {
  main: downtown,
  boundary: harbour,
  xor: lattice,
  garbage: scrapyard,
  history: oldTown,
};
