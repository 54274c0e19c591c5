import fc from 'fast-check';
import { KINDS, type Kind } from '../../src/game/mechanics/index.ts';
import { mechanicOf } from '../../src/game/pieces.ts';
import { faultsOf } from '../../src/stages/check.ts';

// Small and crowded, on a coarse grid, so that pieces meet.
const WIDTH = 640;
const HEIGHT = 360;
const FLOOR = 320;
const SIGNALS = ['a', 'b', 'c', 'd'];

const between = (min: number, max: number) => fc.integer({ min, max });
const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 });

function rectOf(width = between(4, 140), height = between(4, 140)) {
  const lift = fc.constantFrom(0, 0, 0, 44, 80, 160, -30);
  return fc.tuple(between(0, 31), lift, width, height).map(([column, above, w, h]) => {
    const y = Math.min(Math.max(FLOOR - above - h, 0), HEIGHT - h);
    return [Math.min(column * 20, WIDTH - w), y, w, h];
  });
}

const signal = fc.constantFrom(...SIGNALS);
const input = fc.oneof(
  signal,
  fc.record({ not: signal }),
  fc.record({ any: fc.tuple(signal, fc.record({ not: signal })) }),
  fc.record({ all: fc.tuple(signal, signal) }),
  fc.record({ differ: fc.tuple(signal, signal) }),
);

/** A value for every option of every kind. `output` is dealt out afterwards. */
const OPTIONS = {
  input,
  bolted: fc.boolean(),
  calls: fc.constant('f'),
  equals: between(0, 2),
  effect: fc.constantFrom('toggle', 'set', 'copy'),
  facing: fc.constantFrom('left', 'right'),
  forcesRewind: fc.boolean(),
  inOrder: fc.array(rectOf(), { minLength: 1, maxLength: 3 }),
  lowestY: between(0, 500),
  name: fc.constant('f'),
  params: fc.shuffledSubarray(
    [
      { name: 'a', signal: 'a' },
      { name: 't', from: 'clock', upTo: 3, wraps: true },
      { name: 'p', from: 'paleClock', upTo: 2 },
      { name: 'y', from: 'yellowClock', upTo: 2 },
      { name: 'r', from: 'rewinds', upTo: 2, wraps: true },
    ],
    { minLength: 2, maxLength: 4 },
  ),
  once: fc.boolean(),
  phase: between(0, 239),
  puzzle: fc.constantFrom('ownership', 'match', 'iterator'),
  returns: fc.constant('i32'),
  snippets: fc.constant(['1']),
  starter: fc.constant('0'),
  startsAt: between(0, 20),
  startsOn: fc.boolean(),
  startsSolid: fc.boolean(),
  ticksToFill: fc.constantFrom(1, 50, 40_000),
  table: fc.array(fc.constantFrom(-5, 0, 1, 2, 60, 500), { minLength: 4, maxLength: 6 }),
  towards: fc.constantFrom('up', 'down', 'left', 'right'),
  travel: between(20, 120),
  unit: between(1, 40),
  zone: rectOf(),
};

function pieceOf(kind: Kind) {
  const { layers, options, size } = mechanicOf(kind);
  const entries = Object.entries(options)
    .filter(([name]) => name !== 'output')
    .map(([name, { type }]) => [name, type === 'optional' ? maybe(OPTIONS[name]) : OPTIONS[name]]);
  return fc.record({
    kind: fc.constant(kind),
    layer: fc.constantFrom(...layers),
    rect: size ? rectOf(fc.constant(size.width), fc.constant(size.height)) : rectOf(),
    ...Object.fromEntries(entries),
  }) as fc.Arbitrary<Record<string, unknown> & { kind: Kind }>;
}

/** Kinds that do nothing alone come with what they need. */
const WORKS_WITH: Partial<Record<Kind, Kind[]>> = {
  cell: ['cell'],
  socket: ['socket', 'socket', 'socket'],
  key: ['lock'],
};

const group = fc
  // Two functions cannot share a name, so each stage is dealt exactly one.
  .constantFrom(...KINDS.filter((kind) => kind !== 'function'))
  .chain((kind) => fc.tuple(...[kind, ...(WORKS_WITH[kind] ?? [])].map(pieceOf)));

/** A stage file that loads, made from all the kinds of piece. */
export const randomStageFile = fc
  .record({
    historyFrames: fc.constantFrom(60, 200, 1200),
    spawnX: between(0, WIDTH - 30),
    gap: fc.constantFrom(0, 0, 40, 90),
    solids: fc.array(rectOf(), { maxLength: 3 }),
    groups: fc.array(group, { minLength: 4, maxLength: 12 }),
    senders: fc.tuple(
      ...SIGNALS.map(() =>
        fc.constantFrom<Kind>('lever', 'button', 'tripwire', 'door', 'crystal').chain(pieceOf),
      ),
    ),
    startsOnPad: fc.boolean(),
    terminal: pieceOf('function'),
  })
  .map(({ historyFrames, spawnX, gap, solids, groups, senders, startsOnPad, terminal }) => {
    const pad = { kind: 'branch', layer: 'recorded', rect: [0, FLOOR - 8, WIDTH, 8] };
    const file = {
      format: 1,
      name: 'Random',
      size: [WIDTH, HEIGHT],
      historyFrames,
      spawn: [spawnX, FLOOR - 48],
      solids: [[0, FLOOR, 500 - gap, 40], [500, FLOOR, 140, 40], ...solids],
      pieces: [
        ...(startsOnPad ? [pad] : []),
        terminal,
        ...groups.flat(),
        ...senders.map((piece, index) => ({ ...piece, output: SIGNALS[index] })),
        { kind: 'exit', layer: 'recorded', rect: [0, 0, 20, 20] },
      ],
    };
    return JSON.parse(JSON.stringify(file));
  })
  .filter((file) => faultsOf(file).length === 0);
