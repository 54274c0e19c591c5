import type { Condition, RunFact } from '../game/conditions.ts';
import { atomsOf, type Path } from '../game/logic.ts';
import { mechanicOf } from '../game/pieces.ts';
import { inLoops } from '../game/signals.ts';
import { quote, suggest, type Fault } from './fault.ts';
import { LIMITS } from './limits.ts';
import type { Outline } from './outline.ts';

const COSTLY_KEYS = ['remembered', 'movedLeft', 'floorWithinReach'];

/** What is wrong with the names by which pieces and conditions refer to each other. */
export function* referenceFaults(outline: Outline): Generator<Fault> {
  const { pieces } = outline;
  yield* repeats(pieces, 'output', 'fault.twoSenders');
  yield* repeats(pieces, 'id', 'fault.twoIds');

  const relays = pieces.flatMap((piece) =>
    piece?.kind && mechanicOf(piece.kind).isRelay ? [piece] : [],
  );
  for (const piece of inLoops(relays)) {
    const path = ['pieces', pieces.indexOf(piece), 'input'];
    yield { path, problem: 'fault.loop', params: { name: quote(piece.output) } };
  }

  const signals = pieces.flatMap((piece) => piece?.output ?? []);
  let costly = 0;
  for (const [path, condition] of conditionsIn(outline)) {
    const facts = factsOf(condition, path);
    const depthOf = (at: Path): number => at.slice(path.length).filter(isKey).length;
    if (facts.some((fact) => depthOf(fact.path) > LIMITS.conditionDepth)) {
      yield { path, problem: 'fault.tooDeep', params: { limit: LIMITS.conditionDepth } };
    }
    for (const { atom, path: at } of facts) {
      if (typeof atom !== 'string') {
        yield* pieceFaults(atom, at, pieces);
        if (COSTLY_KEYS.some((key) => key in atom) && ++costly === LIMITS.costlyFacts + 1) {
          yield { path: at, problem: 'fault.tooCostly', params: { limit: LIMITS.costlyFacts } };
        }
      } else if (!signals.includes(atom)) {
        const suggestion = suggest(atom, signals);
        yield { path: at, problem: 'fault.noSender', params: { name: quote(atom) }, suggestion };
      }
    }
  }
}

function isKey(step: string | number): boolean {
  return typeof step === 'string';
}

function* repeats(
  pieces: Outline['pieces'],
  key: 'output' | 'id',
  problem: Fault['problem'],
): Generator<Fault> {
  const names = pieces.map((piece) => piece?.[key]);
  for (const [index, name] of names.entries()) {
    const first = names.indexOf(name);
    if (name === undefined || first === index) continue;
    const params = { name: quote(name), other: `pieces[${first}]` };
    yield { path: ['pieces', index, key], problem, params };
  }
}

function* conditionsIn(outline: Outline): Generator<[Path, Condition]> {
  for (const [index, piece] of outline.pieces.entries()) {
    if (piece?.input !== undefined) yield [['pieces', index, 'input'], piece.input];
  }
  for (const [index, spec] of outline.specs.entries()) {
    for (const [at, param] of spec?.kind === 'function' ? spec.params.entries() : []) {
      if ('signal' in param) yield [['pieces', index, 'params', at, 'signal'], param.signal];
    }
  }
  for (const list of ['prompts', 'deadEnds', 'traps'] as const) {
    for (const [index, item] of outline[list].entries()) {
      for (const key of ['when', 'until', 'ends'] as const) {
        const condition = item?.[key];
        if (condition !== undefined) yield [[list, index, key], condition];
      }
    }
  }
  if (outline.idea !== undefined) yield [['idea'], outline.idea];
}

/** Those inside a `remembered` too. */
function factsOf(condition: Condition, path: Path): { atom: RunFact; path: Path }[] {
  return atomsOf(condition, path).flatMap((found) =>
    typeof found.atom === 'object' && 'remembered' in found.atom
      ? [found, ...atomsOf(found.atom.remembered, [...found.path, 'remembered'])]
      : [found],
  );
}

function* pieceFaults(
  fact: Exclude<RunFact, string>,
  path: Path,
  pieces: Outline['pieces'],
): Generator<Fault> {
  const [key, id] = 'piece' in fact ? ['piece', fact.piece] : ['body', 'in' in fact && fact.body];
  if (!id) return;
  const piece = pieces.find((candidate) => candidate?.id === id);
  const params = { name: quote(id) };
  if (!piece) {
    const ids = pieces.flatMap((candidate) => candidate?.id ?? []);
    yield { path: [...path, key], problem: 'fault.noPiece', params, suggestion: suggest(id, ids) };
  }
  if (!piece?.kind) return;
  const { fields, role } = mechanicOf(piece.kind) as { fields: object; role?: unknown };
  const known = Object.keys(fields);
  if (!('field' in fact)) {
    if (!role) yield { path: [...path, key], problem: 'fault.noBody', params };
  } else if (!known.includes(fact.field)) {
    yield {
      path: [...path, 'field'],
      problem: 'fault.choiceAmong',
      params: { found: quote(fact.field), known: known.join(', ') },
    };
  }
}
