// What a function's results would do to the stage, for its terminal to show. Nothing here changes play.
import type { Rect } from '../game/geometry.ts';
import { compile } from '../game/logic.ts';
import type { SpecOf } from '../game/mechanics/index.ts';
import type { Layer } from '../game/mechanics/mechanic.ts';
import { goalOf, placeAlong, trackOf } from '../game/mechanics/mover.ts';
import { signalsOf } from '../game/signals.ts';
import type { Table } from '../game/tables.ts';
import type { World } from '../game/world.ts';

/** One piece, as a result would leave it. */
export interface Effect {
  layer: Layer;
  area: Rect;
  /** All that it can cover. */
  reach: Rect;
  /** For a mover: everywhere that the table sends it. */
  stops: Rect[];
  outcome: 'moves' | 'open' | 'shut' | 'gone' | 'laid' | 'firing' | 'dark' | 'on' | 'off';
  /** Along a mover's track, in the units of the result. */
  place: number;
}

/** The results that make a difference, which are those that a cell can be set to. */
export type Range = ({ kind: 'digits' } | { kind: 'steps'; most: number; step: number }) & {
  /** It sends every mover to the end of its track, and is 0 if there is none. */
  farthest: number;
};

const MOST_SINGLE_STEPS = 30;
const LARGEST = { bool: 1, u8: 255, u32: Infinity, i32: Infinity };

/** What an oracle would make of a result is left out, since that would give its digits away. */
export function effectsOf(world: World, name: string, table: Table, row: number): Effect[] {
  const specs = world.pieces.map(({ spec }) => spec).sort((a, b) => a.rect.x - b.rect.x);
  const sent = new Map<string | undefined, boolean>();
  for (const spec of specs) {
    if (spec.kind === 'call' && spec.calls === name)
      sent.set(spec.output, table[row] === spec.equals);
  }
  return specs.flatMap((spec): Effect[] => {
    const { layer, input, rect: area } = spec;
    if (spec.kind === 'mover' && spec.calls === name) return [moved(spec, table, row)];
    if (input === undefined || !signalsOf(input).some((signal) => sent.has(signal))) return [];
    const holds = compile<string>(
      input,
      (signal) => () => sent.get(signal) ?? world.holds(signal),
    )();
    return [{ layer, area, reach: area, stops: [], outcome: outcomeOf(spec, holds), place: 0 }];
  });
}

function moved(spec: SpecOf<'mover'>, table: Table, row: number): Effect {
  const placeOf = (at: number): Rect => placeAlong(spec, at, { ...spec.rect });
  const goals = table.map((result) => goalOf(spec, result));
  return {
    layer: spec.layer,
    area: placeOf(goals[row]),
    reach: trackOf(spec),
    stops: [...new Set(goals)].map(placeOf),
    outcome: 'moves',
    place: Math.ceil(goals[row] / (spec.unit ?? 1)),
  };
}

function outcomeOf({ kind, rect: { width, height } }: SpecOf, holds: boolean): Effect['outcome'] {
  if (kind === 'door' && width > height) return holds ? 'gone' : 'laid';
  if (kind === 'door') return holds ? 'open' : 'shut';
  if (kind === 'beam') return holds ? 'firing' : 'dark';
  return holds ? 'on' : 'off';
}

export function rangeOf(world: World, { name, returns }: SpecOf<'function'>): Range {
  const isOurs = ({ spec }: { spec: { calls: string } }): boolean => spec.calls === name;
  const calls = world.piecesOf('call').filter(isOurs);
  const movers = world.piecesOf('mover').filter(isOurs);
  const farthest = Math.max(
    0,
    ...movers.map(({ spec }) => Math.ceil(spec.travel / (spec.unit ?? 1))),
  );
  if (LARGEST[returns] === Infinity && world.piecesOf('oracle').some(isOurs))
    return { kind: 'digits', farthest };
  const wanted = Math.max(1, farthest, ...calls.map(({ spec }) => spec.equals + 1));
  const isCoarse = wanted > MOST_SINGLE_STEPS && calls.length === 0 && returns !== 'u8';
  const step = isCoarse ? 10 : 1;
  const most = Math.min(Math.ceil(wanted / step) * step, LARGEST[returns]);
  return { kind: 'steps', most, step, farthest };
}
