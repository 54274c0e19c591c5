import { expect, it } from 'vitest';
import { stageOf } from '../../src/stages/stage.ts';
import { LIFT, ORACLE } from '../stages/function-stages.ts';
import { eventsIn, play } from './play.ts';
import { stageWith, statesAfter } from './stage-kit.ts';

/** A terminal at the spawn, which drives a pale lift and a yellow one. */
function liftsOn(layer: string, param: object) {
  const [terminal, lift] = LIFT.pieces;
  return stageWith([
    { ...terminal, layer, rect: [100, 548, 54, 72], params: [{ name: 't', upTo: 3, ...param }] },
    lift,
    { ...lift, layer: 'fixed', rect: [500, 620, 120, 20] },
  ]);
}

const goalsAfter = (stage, script: string) =>
  statesAfter(stage, script, 'mover').map(({ goal }) => goal);

it.each([
  ['recorded', 0],
  ['fixed', 100],
])('a rewind past the edit of a %s terminal leaves a result of %i', (layer, goal) => {
  const stage = liftsOn(layer, { from: 'clock' });
  expect(goalsAfter(stage, 'wait 20; answer 100; wait 20; rewind 10; wait 1')).toEqual([100, 100]);
  expect(goalsAfter(stage, 'wait 20; answer 100; wait 20; rewind 30; wait 1')).toEqual([
    goal,
    goal,
  ]);
});

it.each([
  [{ from: 'paleClock' }, [1, 1]],
  [{ from: 'yellowClock' }, [3, 3]],
  [{ from: 'clock' }, [1, 3]],
  [{ from: 'yellowClock', upTo: 2 }, [2, 2]],
  [{ from: 'yellowClock', upTo: 2, wraps: true }, [0, 0]],
  [{ from: 'rewinds' }, [2, 2]],
])('%j gives a pale and a yellow caller %j', (param, goals) => {
  const script = 'wait 100; answer t as i32; wait 130; rewind 30; wait 1; rewind 30; wait 1';
  expect(goalsAfter(liftsOn('recorded', param), script)).toEqual(goals);
});

it.each(['t', '10 / (2 - t as i32)', 'while t == 3 {} 5'])('%s changes nothing', (body) => {
  const stage = liftsOn('recorded', { from: 'clock' });
  expect(goalsAfter(stage, `answer 40; wait 5; answer ${body}; wait 5`)).toEqual([40, 40]);
});

it('sounds when code is accepted, and when a mover starts and stops', () => {
  const events = eventsIn(stageOf(LIFT), 'answer 20; wait 30');
  const heard = events.filter((event) => /accepted|mover/.test(event));
  expect(heard).toEqual(['accepted', 'mover', 'mover-stop']);
});

it('lets an oracle match only its own digits, and only once they have been seen', () => {
  const stage = stageOf(ORACLE);
  const oracleAfter = (script: string) => statesAfter(stage, script, 'oracle')[0];
  const { digits } = oracleAfter('wait 1');
  expect(oracleAfter(`answer ${digits}; wait 5`).on).toBe(0);
  expect(oracleAfter(`right 80; rewind 80; answer ${digits + 1}; wait 5`).on).toBe(0);
  expect(oracleAfter(`right 80; rewind 80; answer ${digits}; wait 5`).on).toBe(1);
  expect(eventsIn(stage, 'right 80')).toContain('oracle');
  expect(play(stage, stage.solution!).world.state.cleared).toBe(true);
});
