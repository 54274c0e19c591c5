import type { ThemeName } from '../../../src/stages/themes.ts';
import { boundary } from './boundary.ts';
import { branch } from './branch.ts';
import { cherryPick } from './cherry-pick.ts';
import { cityCanal } from './city-canal.ts';
import { cityDawn } from './city-dawn.ts';
import { cityNeon } from './city-neon.ts';
import { city } from './city.ts';
import { daemons } from './daemons.ts';
import { functions } from './functions.ts';
import { garbage } from './garbage.ts';
import { hash } from './hash.ts';
import { history } from './history.ts';
import { ownership } from './ownership.ts';
import { pin } from './pin.ts';
import type { Place } from './place.ts';
import { xor } from './xor.ts';

export const PLACES: Record<ThemeName, Place> = {
  city,
  'city-canal': cityCanal,
  'city-dawn': cityDawn,
  'city-neon': cityNeon,
  boundary,
  xor,
  garbage,
  history,
  daemons,
  ownership,
  pin,
  branch,
  hash,
  'cherry-pick': cherryPick,
  functions,
};
