import { defineMechanic } from './mechanic.ts';

/** A marker: a walker turns at it, and nothing else notices it. */
export const post = defineMechanic({
  layers: ['recorded'],
  options: {},
  fields: {},
  turnsWalkers: true,
});
