import { judge } from './judge.ts';
import { menus } from './menus.ts';
import { play } from './play.ts';
import { faults } from './faults.ts';
import { terminals } from './terminals.ts';

export const en = { ...menus, ...play, ...faults, ...terminals, ...judge };
