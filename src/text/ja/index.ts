import { judge } from './judge.ts';
import { map } from './map.ts';
import { menus } from './menus.ts';
import { play } from './play.ts';
import { faults } from './faults.ts';
import { progress } from './progress.ts';
import { solver } from './solver.ts';
import { terminals } from './terminals.ts';
import { parts } from './parts.ts';
import { workshop } from './workshop.ts';

export const ja = {
  ...menus,
  ...map,
  ...play,
  ...progress,
  ...faults,
  ...solver,
  ...terminals,
  ...judge,
  ...workshop,
  ...parts,
};
