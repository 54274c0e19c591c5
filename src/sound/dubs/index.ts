import type { Dub } from '../music.ts';
import { boundary } from './boundary.ts';
import { branch } from './branch.ts';
import { cherryPick } from './cherry-pick.ts';
import { city } from './city.ts';
import { daemons } from './daemons.ts';
import { functions } from './functions.ts';
import { garbage } from './garbage.ts';
import { hash } from './hash.ts';
import { history } from './history.ts';
import type { DubName } from './names.ts';
import { ownership } from './ownership.ts';
import { pin } from './pin.ts';
import { xor } from './xor.ts';

export const DUBS: Record<DubName, Dub> = {
  city,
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
