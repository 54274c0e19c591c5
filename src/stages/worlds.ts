// The worlds, in the order of play. Each folder's index has a line for each of its stages.
import * as boundary from './boundary/index.ts';
import * as branch from './branch/index.ts';
import * as cherryPick from './cherry-pick/index.ts';
import * as daemons from './daemons/index.ts';
import * as functions from './functions/index.ts';
import * as garbage from './garbage/index.ts';
import * as hash from './hash/index.ts';
import * as history from './history/index.ts';
import * as main from './main/index.ts';
import * as merge from './merge/index.ts';
import * as ownership from './ownership/index.ts';
import * as pin from './pin/index.ts';
import * as xor from './xor/index.ts';

/** `after` is the main stage that a world branches from. Stages are played in the order of their ids. */
export const WORLD_FILES = [
  { id: 'main', files: main },
  { id: 'boundary', after: '1', files: boundary },
  { id: 'xor', after: '1', files: xor },
  { id: 'garbage', after: '1', files: garbage },
  { id: 'history', after: '1', files: history },
  { id: 'daemons', after: '3', files: daemons },
  { id: 'ownership', after: '3', files: ownership },
  { id: 'pin', after: '3', files: pin },
  { id: 'branch', after: '3', files: branch },
  { id: 'hash', after: '4', files: hash },
  { id: 'cherry-pick', after: '4', files: cherryPick },
  { id: 'functions', after: '4', files: functions },
  { id: 'merge', files: merge },
] as const;
