import { bottom, overlap, rect, right, type Rect, type Size } from '../game/geometry.ts';
import { MOST_PALE_LEVERS } from '../game/mechanics/socket.ts';
import { mechanicOf } from '../game/pieces.ts';
import { RUNNER_HEIGHT, RUNNER_WIDTH } from '../game/runner-box.ts';
import { World } from '../game/world.ts';
import type { Fault } from './fault.ts';
import type { Outline } from './outline.ts';

/** What is wrong with where things stand. */
export function* layoutFaults(outline: Outline): Generator<Fault> {
  const { size, solids, pieces } = outline;
  // A piece of no known kind may be a misspelt exit, and is reported as that.
  if (pieces.every((piece) => piece?.kind !== undefined && piece.kind !== 'exit')) {
    yield { path: ['pieces'], problem: 'fault.noExit' };
  }
  for (const [index, piece] of pieces.entries()) {
    if (!piece?.kind || !piece.rect) continue;
    const path = ['pieces', index, 'rect'];
    const wanted = mechanicOf(piece.kind).size;
    if (wanted && (wanted.width !== piece.rect.width || wanted.height !== piece.rect.height)) {
      yield { path, problem: 'fault.size', params: { kind: piece.kind, ...wanted } };
    } else if (size && !isInside(piece.rect, size)) {
      yield { path, problem: 'fault.outside', params: size };
    }
  }
  yield* countFaults(outline);
  if (!size) return;
  for (const [index, solid] of solids.entries()) {
    if (solid && !overlap(solid, rect(0, 0, size.width, size.height))) {
      yield { path: ['solids', index], problem: 'fault.outside', params: size };
    }
  }
  yield* spawnFaults(outline, size);
}

function* countFaults({ pieces, specs }: Outline): Generator<Fault> {
  const kinds = pieces.map((piece) => piece?.kind);
  for (const kind of new Set(kinds)) {
    const limit = kind && mechanicOf(kind).most;
    if (!kind || !limit || kinds.filter((other) => other === kind).length <= limit) continue;
    const path = ['pieces', kinds.lastIndexOf(kind)];
    yield { path, problem: 'fault.tooManyOfKind', params: { kind, limit } };
  }
  const levers = specs.filter(
    (spec) => spec?.layer === 'recorded' && mechanicOf(spec.kind).isLever,
  );
  if (kinds.includes('socket') && levers.length > MOST_PALE_LEVERS) {
    const path = ['pieces', specs.indexOf(levers[MOST_PALE_LEVERS])];
    yield { path, problem: 'fault.tooManyLevers', params: { limit: MOST_PALE_LEVERS } };
  }
}

function* spawnFaults({ spawn, solids, specs }: Outline, size: Size): Generator<Fault> {
  if (!spawn) return;
  const path = ['spawn'];
  const runner = rect(spawn.x, spawn.y, RUNNER_WIDTH, RUNNER_HEIGHT);
  if (!isInside(runner, size)) {
    yield { path, problem: 'fault.outside', params: { ...size } };
    return;
  }
  for (const [index, solid] of solids.entries()) {
    if (!solid || !overlap(solid, runner)) continue;
    const params = { other: `solids[${index}]`, y: solid.y - RUNNER_HEIGHT };
    yield { path, problem: 'fault.spawnInSolid', params };
  }
  const world = new World({ size, spawn, solids: [], pieces: specs.filter((spec) => !!spec) });
  for (const piece of world.pieces) {
    const solid = piece.mechanic.solid?.(piece);
    if (!solid || !overlap(solid, runner)) continue;
    const params = { other: `pieces[${specs.indexOf(piece.spec)}]`, y: solid.y - RUNNER_HEIGHT };
    yield { path, problem: 'fault.spawnInSolid', params };
  }
}

function isInside(area: Rect, size: Size): boolean {
  return right(area) <= size.width && bottom(area) <= size.height;
}
