import type { Rect } from '../../../src/game/geometry.ts';
import { isCaller } from '../../../src/game/mechanics/function.ts';
import type { Kind, SpecOf } from '../../../src/game/mechanics/index.ts';
import { signalsOf } from '../../../src/game/signals.ts';
import type { Layout } from '../../../src/game/world.ts';
import { LETTERS } from '../letters.ts';
import { Grid, LANE } from './grid.ts';
import { portAlong, sideOf, type Port } from './ports.ts';
import { Search } from './search.ts';
import { reserve, Tree, type Path } from './tree.ts';

/** A row of ports is no wider than this, in lanes. */
const WIDEST_ROW = 8;
/** Wires may pass behind these, which are areas or move about. */
const PASSABLE = new Set<Kind>(['pin', 'cell', 'husk', 'walker', 'key', 'crate', 'spikes']);

/** The wire of one signal: a tree, from its sender to every piece that reads it. */
export interface Wire {
  /** A function's wire has none. It carries results, and is always live. */
  signal?: string;
  from: SpecOf;
  /** Shown at its ends, on a stage where two pieces of a kind follow different signals. */
  letter?: string;
  /** The first starts at the sender, and each of the rest on one before it. */
  branches: Branch[];
}

export interface Branch extends Path {
  to: SpecOf;
}

export interface Wiring {
  wires: Wire[];
  /** For each wired piece, the middle of the side that its wires come to. */
  sides: Map<SpecOf, Port>;
}

export function routeWires({ size, solids, pieces }: Omit<Layout, 'spawn'>): Wiring {
  const readers = readersOf(pieces);
  const sides = new Map<SpecOf, Port>();
  if (readers.size === 0) return { wires: [], sides };
  const obstacles = pieces.filter(({ kind }) => !PASSABLE.has(kind)).map(({ rect }) => rect);
  const grid = new Grid(size, solids, obstacles);
  const senders = [...readers.keys()];

  // For each piece, its ports by sender. A sender's outgoing port is listed under itself.
  const ports = new Map<SpecOf, Map<SpecOf, Port>>();
  for (const piece of pieces) {
    const joined = senders.filter((from) => from === piece || readers.get(from)!.includes(piece));
    if (joined.length === 0) continue;
    const farEnd = (from: SpecOf): Rect => (from === piece ? readers.get(from)![0] : from).rect;
    const side = sideOf(piece, joined.map(farEnd), solids);
    const axis = side.outY === 0 ? 'y' : 'x';
    const gap = LANE * Math.min(2, WIDEST_ROW / joined.length);
    const row = joined.toSorted((a, b) => farEnd(a)[axis] - farEnd(b)[axis]);
    const own = row.map(
      (from, at) => [from, portAlong(side, (at - (row.length - 1) / 2) * gap)] as const,
    );
    for (const [from, port] of own) reserve(grid, port, senders.indexOf(from) + 1);
    sides.set(piece, side);
    ports.set(piece, new Map(own));
  }

  const search = new Search(grid);
  const signalling = senders.filter(({ output }) => output);
  const isLettered = needsLetters(pieces, signalling);
  const reachOf = (from: SpecOf): number =>
    Math.max(...readers.get(from)!.map((to) => distanceBetween(from, to)));
  const wires = senders.map((from): Wire => {
    const index = signalling.indexOf(from);
    const letter = isLettered && index >= 0 ? LETTERS[index % LETTERS.length] : undefined;
    return { signal: from.output, from, letter, branches: [] };
  });
  // The short ones take the near lanes, so that the long ones pass round them.
  for (const { from, branches } of wires.toSorted((a, b) => reachOf(a.from) - reachOf(b.from))) {
    const tree = new Tree(grid, search, ports.get(from)!.get(from)!, senders.indexOf(from) + 1);
    for (const to of readers.get(from)!)
      branches.push({ to, ...tree.growTo(ports.get(to)!.get(from)!) });
  }
  return { wires, sides };
}

/** For each piece whose signal or function is read, from left to right: its readers, nearest first. */
function readersOf(pieces: readonly SpecOf[]): Map<SpecOf, SpecOf[]> {
  const read = pieces.map((spec) => new Set(signalsReadBy(spec)));
  const entries = pieces
    .toSorted((a, b) => a.rect.x - b.rect.x)
    .map((from) => {
      const readers = pieces.filter((to, at) =>
        from.kind === 'function'
          ? isCaller(to) && to.calls === from.name
          : from.output !== undefined && read[at].has(from.output),
      );
      return [
        from,
        readers.sort((a, b) => distanceBetween(from, a) - distanceBetween(from, b)),
      ] as const;
    });
  return new Map(entries.filter(([, readers]) => readers.length > 0));
}

function signalsReadBy(spec: SpecOf): string[] {
  if (spec.kind !== 'function') return spec.input === undefined ? [] : signalsOf(spec.input);
  return spec.params.flatMap((param) => ('signal' in param ? [param.signal] : []));
}

function distanceBetween({ rect: a }: SpecOf, { rect: b }: SpecOf): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

function needsLetters(pieces: readonly SpecOf[], senders: readonly SpecOf[]): boolean {
  const wired = pieces.filter(({ input }) => input !== undefined);
  const reads = wired.map(({ input }) => signalsOf(input!).sort().join('\n'));
  const isAmbiguous = (a: number): boolean =>
    wired.some(({ kind }, b) => kind === wired[a].kind && reads[a] !== reads[b]);
  return senders.length > 1 && wired.some((_, index) => isAmbiguous(index));
}
