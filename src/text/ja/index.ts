import { judge } from './judge.ts';
import { menus } from './menus.ts';
import { play } from './play.ts';
import { stages } from './stages.ts';
import { terminals } from './terminals.ts';

export const ja = { ...menus, ...play, ...stages, ...terminals, ...judge };
