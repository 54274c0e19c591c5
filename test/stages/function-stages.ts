// Small stage files, one for each kind of thing that a function can drive.
import type { StageFile } from '../../src/stages/schema.ts';

const FLOOR = [0, 620, 1280, 100];
const EXIT = { kind: 'exit', layer: 'recorded', rect: [1134, 496, 72, 124] };
const TERMINAL = { kind: 'function', layer: 'recorded', rect: [140, 548, 54, 72] };
const doorAt = (x: number, input: string) => ({
  kind: 'door',
  layer: 'recorded',
  rect: [x, 420, 30, 200],
  input,
});
const fileOf = (name: string, rest: object) =>
  ({ format: 1, name, theme: 'functions', spawn: [140, 572], ...rest }) as StageFile;

export const WAIT_THEN_RISE = 'if t < 4 { 0 } else { 300 }';

/** `upTo` sets how many rows the table has. */
export const liftUpTo = (upTo: number) =>
  fileOf('Lift', {
    solids: [FLOOR, [900, 320, 380, 300]],
    pieces: [
      {
        ...TERMINAL,
        name: 'height',
        params: [{ name: 't', from: 'clock', upTo }],
        returns: 'i32',
        starter: '0',
        table: [0],
        snippets: ['300', 't * 50', WAIT_THEN_RISE],
      },
      {
        kind: 'mover',
        layer: 'recorded',
        rect: [780, 620, 120, 20],
        calls: 'height',
        towards: 'up',
        travel: 300,
      },
      { ...EXIT, rect: [1134, 196, 72, 124] },
    ],
    solution: [`answer ${WAIT_THEN_RISE}`, 'right 170', 'wait 230', 'right 70'],
  });

export const LIFT = liftUpTo(7);

/** The digits show a second's walk from the terminal. */
export const ORACLE = fileOf('Oracle', {
  solids: [FLOOR, [900, 0, 30, 420]],
  pieces: [
    {
      ...TERMINAL,
      layer: 'fixed',
      name: 'code',
      params: [],
      returns: 'u32',
      starter: '0',
      table: [0],
    },
    {
      kind: 'oracle',
      layer: 'fixed',
      rect: [440, 380, 140, 56],
      calls: 'code',
      zone: [400, 460, 220, 160],
      output: 'match',
    },
    doorAt(900, 'match'),
    EXIT,
  ],
  solution: ['right 80', 'rewind 80', 'answer 4632', 'right 260'],
});

/** A lever, between the two doors, is the function's argument. */
export const DOORS = fileOf('Doors', {
  solids: [FLOOR, [560, 0, 30, 420], [960, 0, 30, 420]],
  pieces: [
    {
      ...TERMINAL,
      name: 'door',
      params: [
        { name: 'pulled', signal: 'lever' },
        { name: 'rewinds', from: 'rewinds', upTo: 2 },
      ],
      returns: 'u8',
      starter: '0',
      table: [0],
    },
    { kind: 'lever', layer: 'recorded', rect: [700, 560, 40, 60], output: 'lever' },
    ...[480, 880].map((x, index) => ({
      kind: 'call',
      layer: 'recorded',
      rect: [x, 560, 20, 60],
      calls: 'door',
      equals: index + 1,
      output: `is${index + 1}`,
    })),
    doorAt(560, 'is1'),
    doorAt(960, 'is2'),
    EXIT,
  ],
  solution: ['answer if pulled { 2 } else { 1 }', 'right 260'],
});
