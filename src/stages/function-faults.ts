import { bottom, right } from '../game/geometry.ts';
import type { Path } from '../game/logic.ts';
import type { SpecOf } from '../game/mechanics/index.ts';
import { isCaller } from '../game/mechanics/function.ts';
import { trackOf } from '../game/mechanics/mover.ts';
import { MOST_ROWS, rowsOf } from '../game/signature.ts';
import { quote, suggest, type Fault } from './fault.ts';
import type { Outline } from './outline.ts';

/** What is wrong with function terminals, and with the pieces that call them. */
export function* functionFaults({ specs, pieces, size }: Outline): Generator<Fault> {
  const names = pieces.map((piece) => (piece?.kind === 'function' ? piece.name : undefined));
  const known = names.filter((name) => name !== undefined);
  for (const [index, spec] of specs.entries()) {
    const path = ['pieces', index];
    if (spec?.kind === 'function') {
      yield* nameFaults(spec.name, names.slice(0, index), [...path, 'name']);
      yield* signatureFaults(spec, path);
    } else if (spec && isCaller(spec) && !known.includes(spec.calls)) {
      const params = { name: quote(spec.calls) };
      const suggestion = suggest(spec.calls, known);
      yield { path: [...path, 'calls'], problem: 'fault.noFunction', params, suggestion };
    }
    if (spec?.kind !== 'mover') continue;
    const track = trackOf(spec);
    const isOut = size && (right(track) > size.width || bottom(track) > size.height);
    if (isOut || track.x < 0 || track.y < 0) {
      yield { path: [...path, 'travel'], problem: 'fault.trackOutside' };
    }
    if ((spec.startsAt ?? 0) > spec.travel) {
      const params = { found: quote(spec.startsAt), limit: spec.travel };
      yield { path: [...path, 'startsAt'], problem: 'fault.atMost', params };
    }
  }
}

function* signatureFaults(spec: SpecOf<'function'>, path: Path): Generator<Fault> {
  const names = spec.params.map(({ name }) => name);
  for (const [index, name] of names.entries()) {
    yield* nameFaults(name, names.slice(0, index), [...path, 'params', index, 'name']);
  }
  const rows = rowsOf(spec);
  if (rows > MOST_ROWS) {
    const params = { count: rows, limit: MOST_ROWS };
    yield { path: [...path, 'params'], problem: 'fault.tooManyRows', params };
  } else if (spec.table.length > rows) {
    const params = { count: spec.table.length, limit: rows };
    yield { path: [...path, 'table'], problem: 'fault.tooMany', params };
  }
}

function* nameFaults(name: string, earlier: readonly unknown[], path: Path): Generator<Fault> {
  const params = { name: quote(name) };
  if (!/^[a-z][a-z\d_]*$/.test(name)) yield { path, problem: 'fault.rustName', params };
  else if (earlier.includes(name)) yield { path, problem: 'fault.nameTaken', params };
}
