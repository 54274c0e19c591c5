// Small puzzles that mix the pieces, for measuring the solver. None has a solution to lean on.
import { faultsOf } from '../../src/stages/check.ts';
import { stageOf } from '../../src/stages/stage.ts';
import * as kit from '../game/stage-kit.ts';

const { button, cell, crate, FLOOR, key, lever, pad, pin, post, socket, walker, wire } = kit;
const PALE = 'recorded';
const YELLOW = 'fixed';

const at = (kind: string, layer: string, rect: number[], options = {}) => ({
  kind,
  layer,
  rect,
  ...options,
});
const exit = (x: number, options = {}, floor = 620) =>
  at('exit', PALE, [x, floor - 124, 72, 124], options);
const crystal = (x: number, floor = 620, options = {}) =>
  at('crystal', YELLOW, [x, floor - 72, 54, 72], { output: 'crystal', ...options });
/** From floor to ceiling. */
const door = (layer: string, x: number, input: unknown) =>
  at('door', layer, [x, 0, 30, 620], { input });
const lock = (layer: string, x: number) => at('lock', layer, [x, 0, 40, 620]);
const pen = (left: number, right: number) => [post(PALE, left), post(PALE, right)];

export function puzzle(pieces: object[], solids: number[][] = [], rest = {}) {
  const file = {
    format: 1,
    name: 'Test',
    spawn: [100, 572],
    solids: [FLOOR, ...solids],
    pieces,
    ...rest,
  };
  const faults = faultsOf(file);
  if (faults.length > 0) throw new Error(JSON.stringify(faults));
  return stageOf(file);
}

export const MIXED = {
  'corpse on a button': puzzle([
    walker(PALE, 320),
    ...pen(300, 700),
    button(PALE, 560, { output: 'on' }),
    door(PALE, 1100, 'on'),
    exit(1180),
  ]),
  'walker in a tunnel': puzzle(
    [walker(YELLOW, 600), ...pen(420, 880), exit(1180)],
    [[400, 0, 500, 560]],
  ),
  'kill it twice': puzzle([
    walker(PALE, 320),
    ...pen(200, 800),
    crystal(220, 400),
    button(PALE, 720, { output: 'on' }),
    door(PALE, 1100, { all: ['on', 'crystal'] }),
    exit(1180),
  ]),
  'one bounce, two ledges': puzzle(
    [
      walker(YELLOW, 620),
      ...pen(580, 692),
      crystal(340, 430),
      exit(880, { input: 'crystal' }, 430),
    ],
    [
      [300, 430, 200, 190],
      [780, 430, 200, 190],
      [630, 0, 20, 340],
    ],
    { spawn: [510, 572] },
  ),
  'one key, two locks': puzzle([key(PALE, 300), lock(YELLOW, 600), lock(PALE, 900), exit(1180)]),
  'gate behind a lock': puzzle([
    key(YELLOW, 300),
    lock(PALE, 700),
    crystal(760),
    at('gate', 'reactive', [840, 0, 42, 620], { input: 'crystal' }),
    exit(1180),
  ]),
  'lock as a stair': puzzle(
    [
      key(PALE, 300),
      at('lock', YELLOW, [500, 530, 40, 90]),
      crystal(700),
      at('lock', PALE, [900, 0, 40, 440]),
      exit(1180, { input: 'crystal' }, 440),
    ],
    [[540, 440, 740, 90]],
  ),
  'key as a weight': puzzle([
    key(YELLOW, 200),
    button(PALE, 340, { output: 'on' }),
    door(PALE, 700, 'on'),
    lock(YELLOW, 1000),
    exit(1180),
  ]),
  'walker as a courier': puzzle(
    [
      key(YELLOW, 200),
      walker(PALE, 1000, { facing: 'left' }, 300),
      at('lock', YELLOW, [1040, 180, 40, 120], { output: 'open' }),
      exit(1180, { input: 'open' }),
    ],
    [[600, 300, 680, 20]],
  ),
  'pin in an airlock': puzzle([
    lever(PALE, 20, { output: 'on' }),
    door(PALE, 600, 'on'),
    pin(YELLOW, 720),
    door(PALE, 930, { not: 'on' }),
    exit(1180),
  ]),
  'two walkers out of step': puzzle(
    [
      walker(PALE, 200, {}, 144),
      walker(PALE, 760, { facing: 'left' }, 244),
      button(PALE, 740, { output: 'upper' }, 144),
      button(PALE, 740, { output: 'lower' }, 244),
      at('pin', YELLOW, [400, 100, 60, 44]),
      crystal(1000, 244, { input: { all: ['upper', 'lower'] } }),
      exit(1180, { input: 'crystal' }),
    ],
    [
      [180, 144, 640, 20],
      [180, 244, 640, 20],
      [180, 100, 20, 144],
      [800, 100, 20, 144],
    ],
  ),
  'climb its past': puzzle(
    [
      walker(PALE, 20, {}, 240),
      at('pin', YELLOW, [420, 290, 120, 70]),
      at('pin', YELLOW, [120, 100, 120, 70]),
      at('exit', PALE, [40, 0, 200, 20]),
    ],
    [
      [0, 240, 300, 20],
      [280, 430, 400, 20],
    ],
  ),
  'squashed history': puzzle(
    [
      exit(10, { input: 'crystal' }),
      door(YELLOW, 250, { not: 'crossed' }),
      wire(YELLOW, 310, { effect: 'set', output: 'crossed' }),
      pin(YELLOW, 520, { input: { not: 'crystal' } }),
      pin(YELLOW, 860, { input: { not: 'crystal' } }),
      crystal(1200),
    ],
    [],
    { historyFrames: 180 },
  ),
  'echo as a step': puzzle([pad(PALE, 85), exit(1180, {}, 480)], [[600, 480, 680, 140]]),
  'echo on a timetable': puzzle(
    [
      pad(PALE, 285),
      lever(PALE, 100, { output: 'on' }),
      door(PALE, 600, 'on'),
      door(PALE, 780, { not: 'on' }),
      door(PALE, 960, 'on'),
      exit(1180),
    ],
    [],
    { spawn: [300, 572] },
  ),
  'echo over spikes': puzzle([pad(PALE, 85), at('spikes', PALE, [400, 610, 380, 10]), exit(1180)]),
  'echo through a shut door': puzzle(
    [
      pad(PALE, 485),
      button(PALE, 0, { output: 'far' }),
      door(PALE, 250, 'near'),
      button(PALE, 1000, { output: 'near' }),
      exit(1180, { input: 'far' }),
    ],
    [],
    { spawn: [500, 572] },
  ),
  'equal cells': puzzle(
    [
      cell(YELLOW, 300),
      crate(PALE, 240),
      cell(YELLOW, 900, {}, 260),
      crate(PALE, 1020, {}, 260),
      exit(1190, {}, 260),
    ],
    [[880, 260, 400, 20]],
  ),
  'patch through a wall': puzzle(
    [socket('reactive', 600), socket('reactive', 800), exit(1180)],
    [[700, 0, 40, 620]],
  ),
  'patch that pulls a lever': puzzle(
    [
      lever(PALE, 300, { output: 'on' }),
      door(PALE, 560, { not: 'on' }),
      socket('reactive', 640),
      socket('reactive', 840),
      exit(1180, { input: 'on' }),
    ],
    [[740, 0, 40, 620]],
  ),
  'patch of a patch': puzzle(
    [socket('reactive', 240), socket('reactive', 480), socket('reactive', 680), exit(1180)],
    [
      [300, 0, 120, 620],
      [540, 0, 100, 620],
    ],
  ),
};
