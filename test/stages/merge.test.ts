// The last stage is long, so its slips must be mended without a reset.
import { describe, expect, it } from 'vitest';
import { stageById } from '../../src/stages/index.ts';
import { eventsIn, play } from '../game/play.ts';

const { solution = '', traps } = stageById('merge');
const [toThePlatform, homeward] = solution.split('# Take it all back');

/** From the ledge, where the crystal has left the door open, to the platform and home. */
const FROM_THE_LEDGE = [
  'wait 30; right 80; wait 10; rewind+fast 35; wait 20; right 50; right+jump 30; wait 25; down 10',
  'right 211; wait 10; down 10; right 135; rewind+fast 285; left 60',
].join('; ');

/** From beside the pin to the lever, home to open the lock, and back up to the ledge. */
const PULL_AND_SET_OUT =
  'right 93; left 155; left+jump 50; left 130; right 166; right+jump 45; right+jump 45; right 108';

describe('the last stage', () => {
  it('lights every pad and opens the lock in one rewind', () => {
    const before = eventsIn('merge', toThePlatform);
    const onTheWay = eventsIn('merge', toThePlatform + homeward).slice(before.length);
    const changes = onTheWay.filter((event) => ['pad', 'unlock', 'clear'].includes(event));
    expect(changes).toEqual(['pad', 'pad', 'pad', 'pad', 'pad', 'unlock', 'clear']);
  });

  it('keeps its shortcuts after a ride that missed a pad', () => {
    const missed = `${toThePlatform}rewind+fast 60; wait 1; rewind+fast 390; left 45`;
    expect(play('merge', missed).world.state.cleared).toBe(false);
    const run = play('merge', `${missed}; ${PULL_AND_SET_OUT}; ${FROM_THE_LEDGE}`);
    expect(run.world.state.cleared).toBe(true);
  });

  it.each([0, 1])('keeps its shortcuts after the pin has caught the ride of trap %i', (index) => {
    const run = play('merge', `${traps[index].script}\n${PULL_AND_SET_OUT}; ${FROM_THE_LEDGE}`);
    expect(run.world.state.cleared).toBe(true);
  });

  it('can be walked home and begun again once the timeline has forgotten the start', () => {
    const home = 'left 180; wait 60; left 170; wait 10; down 20; left 250; left+jump 50; left 120';
    const again = 'right 170; right+jump 45; right+jump 45; right 108';
    const run = play('merge', `${toThePlatform}wait 3700; ${home}; ${again}; ${FROM_THE_LEDGE}`);
    expect(run.world.state.cleared).toBe(true);
  });
});
