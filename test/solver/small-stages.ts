import { puzzle } from './mixed.ts';

export const EXIT = { kind: 'exit', layer: 'recorded', rect: [300, 496, 72, 124] };

/** The runner starts on a plate that takes two seconds to open the door. */
export const PLATE_AND_DOOR = puzzle(
  [
    { kind: 'plate', layer: 'recorded', rect: [90, 612, 50, 8], ticksToFill: 120, output: 'full' },
    { kind: 'door', layer: 'recorded', rect: [220, 0, 30, 620], input: 'full' },
    EXIT,
  ],
  [],
  { solution: ['wait 130', 'right 60'] },
);
