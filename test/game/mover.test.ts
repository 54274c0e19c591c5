import { describe, expect, it } from 'vitest';
import { placeOf, play } from './play.ts';
import { FLOOR, key, stageWith } from './stage-kit.ts';

/** The runner stands on a yellow lift that the first rewind sends up by 200 px. */
const liftWith = (pieces: object[] = [], solids = [FLOOR]) =>
  stageWith(
    [
      {
        kind: 'function',
        layer: 'fixed',
        rect: [600, 548, 54, 72],
        name: 'height',
        params: [{ name: 'rewinds', from: 'rewinds', upTo: 1 }],
        returns: 'u32',
        starter: 'rewinds * 200',
        table: [0, 200],
      },
      {
        kind: 'mover',
        layer: 'fixed',
        rect: [60, 620, 120, 20],
        calls: 'height',
        towards: 'up',
        travel: 200,
      },
      ...pieces,
    ],
    { solids },
  );

describe('a yellow lift that rises into a rewinding rider', () => {
  it('takes them up once they let go', () => {
    const run = play(liftWith(), 'wait 60; rewind 20; wait 120');
    expect(run.hold).toBeUndefined();
    expect(placeOf(run)).toEqual({ x: 100, y: 372 });
  });

  it('takes the key in their hand too', () => {
    const run = play(liftWith([key('recorded', 103)]), 'wait 60; rewind 24; wait 120');
    expect(run.world.piecesOf('key')[0].state).toMatchObject({ holder: 1, y: 384 });
  });

  it('leaves them stuck once it is over their head', () => {
    expect(play(liftWith(), 'wait 60; rewind 30; wait 5').hold).toBe('stuck');
  });

  it('leaves them stuck where there is no room above', () => {
    const low = liftWith([], [FLOOR, [0, 500, 300, 60]]);
    expect(play(low, 'wait 60; rewind 20; wait 5').hold).toBe('stuck');
  });
});
