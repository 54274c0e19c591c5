import type { ThemeName } from '../../../../src/stages/themes.ts';
import type { Theme } from '../theme.ts';
import { downtown } from './downtown.ts';
import { harbour } from './harbour.ts';
import { lattice } from './lattice.ts';
import { oldTown } from './old-town.ts';
import { scrapyard } from './scrapyard.ts';

export const THEMES: Partial<Record<ThemeName, Theme>> & { city: Theme } = {
  city: downtown,
  boundary: harbour,
  xor: lattice,
  garbage: scrapyard,
  history: oldTown,
};
