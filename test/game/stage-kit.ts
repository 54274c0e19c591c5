import { faultsOf } from '../../src/stages/check.ts';
import { stageOf } from '../../src/stages/stage.ts';
import { play } from './play.ts';

export const FLOOR = [0, 620, 1280, 100];
const FAR_EXIT = { kind: 'exit', layer: 'recorded', rect: [1200, 0, 72, 20] };

/** A floor at y = 620 with the runner at x = 100, unless `rest` says otherwise. */
export function stageWith(pieces: object[], rest: object = {}) {
  const file = {
    format: 1,
    name: 'Test',
    spawn: [100, 572],
    solids: [FLOOR],
    pieces: [...pieces, FAR_EXIT],
    ...rest,
  };
  const faults = faultsOf(file);
  if (faults.length > 0) throw new Error(JSON.stringify(faults));
  return stageOf(file);
}

/** The states of the pieces of one kind, after a script. */
export function statesAfter(stage, script: string, kind) {
  return play(stage, script)
    .world.piecesOf(kind)
    .map(({ state }) => state);
}

const standing =
  (kind: string, width: number, height: number) =>
  (layer: string, x: number, options: object = {}, floor = 620) => ({
    kind,
    layer,
    rect: [x, floor - height, width, height],
    ...options,
  });

// Each stands on the floor, at an x.
export const walker = standing('walker', 40, 40);
export const key = standing('key', 24, 24);
export const lock = standing('lock', 40, 120);
export const button = standing('button', 60, 8);
export const lever = standing('lever', 40, 60);
export const door = standing('door', 30, 160);
export const crate = standing('crate', 60, 60);
export const post = standing('post', 8, 40);
export const wire = standing('tripwire', 4, 620);
export const pin = standing('pin', 120, 160);
export const pad = standing('branch', 60, 8);
export const cell = standing('cell', 240, 160);
export const socket = standing('socket', 40, 40);
