import fc from 'fast-check';
import { expect, it } from 'vitest';
import { STAGES } from '../../src/stages/index.ts';
import { hexOf, randomScript, replayOf } from './play.ts';

it('ends alike, dead end and all, whether or not each tick is watched', () => {
  const stages = STAGES.filter(({ deadEnds }) => deadEnds.length > 0);
  let lost = 0;
  const endOf = ({ run }) => [hexOf(run), run.hold, run.deadEnd];
  const property = fc.property(fc.constantFrom(...stages), randomScript, (stage, more) => {
    const script = `${stage.traps[0].script}\n${more}\nrewind 3`;
    const watched = replayOf(stage, script);
    while (watched.next());
    expect(endOf(replayOf(stage, script).finish())).toEqual(endOf(watched));
    if (watched.run.deadEnd) lost++;
  });
  fc.assert(property, { seed: 11, numRuns: 60 });
  expect(lost).toBeGreaterThan(10);
});
