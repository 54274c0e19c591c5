/** The least that a stage file can be, and still hold a puzzle. */
export const AIRLOCK = {
  format: 1 as const,
  name: 'Airlock',
  spawn: [330, 572],
  solids: [
    [0, 620, 1280, 100],
    [0, 550, 160, 70],
    [600, 0, 360, 460],
  ],
  pieces: [
    { kind: 'lever', layer: 'fixed', rect: [20, 490, 40, 60], output: 'lever' },
    { kind: 'door', layer: 'fixed', rect: [600, 460, 30, 160], input: { not: 'lever' } },
    { kind: 'door', layer: 'fixed', rect: [930, 460, 30, 160], input: 'lever' },
    { kind: 'exit', layer: 'recorded', rect: [1134, 496, 72, 124] },
  ],
};

/** Nothing stands between the runner and the exit. */
export const STROLL = {
  ...AIRLOCK,
  name: 'Stroll',
  pieces: AIRLOCK.pieces.slice(-1),
  hints: ['Walk.'],
  solution: ['right 200'],
};
