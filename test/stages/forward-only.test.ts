import { describe, expect, it } from 'vitest';
import { STAGES } from '../../src/stages/index.ts';
import { canClearGoingForward, without } from '../search/forward-search.ts';

const GRANULARITY = { ticks: 8, px: 10 };

describe.each(STAGES.filter(({ chapter }) => chapter === 'main'))(
  'on stage $id, forward-only play (inputs held 8 ticks, on a 10 px grid)',
  (stage) => {
    it('finds no clear', () => {
      expect(canClearGoingForward(stage, GRANULARITY)).toBe(false);
    });

    it('finds one once the gate is gone', () => {
      const gateless = without(stage, ({ kind }) => kind === 'gate');
      expect(canClearGoingForward(gateless, GRANULARITY)).toBe(true);
    });
  },
);
