import type { Judge } from '../game/replay.ts';
import type { Table } from '../game/tables.ts';
import { judge } from './judge.ts';
import { tabulate } from './tabulate.ts';

const CACHE_SIZE = 64;

/** A cache of the latest tables, since an audit plays the same few answers thousands of times. */
const tables = new Map<string, Table | undefined>();

/** The real judge, for the `answer` lines of scripts. */
export const JUDGE: Judge = {
  accepts: (puzzle, body) => judge(puzzle, body).verdict === 'correct',

  tabulate(signature, body) {
    const question = JSON.stringify([signature, body]);
    if (!tables.has(question)) {
      if (tables.size === CACHE_SIZE) tables.delete([...tables.keys()][0]);
      tables.set(question, tabulate(signature, body).table);
    }
    return tables.get(question);
  },
};
