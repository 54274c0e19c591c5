import { Body } from './body.ts';
import { slotOf, type PieceState, type Slot } from './fields.ts';
import { rect, UNITS_PER_PX, type Point } from './geometry.ts';
import { MECHANICS, type Kind, type SpecOf } from './mechanics/index.ts';
import type { Mechanic, Piece } from './mechanics/mechanic.ts';
import { RUNNER_BOX } from './runner-box.ts';
import type { Solid } from './solids.ts';

/** A piece as the world holds it, with its rules. */
export interface LivePiece extends Piece<SpecOf> {
  readonly mechanic: Mechanic;
  readonly isRecorded: boolean;
  readonly kin: LivePiece[];
}

export function mechanicOf(kind: Kind): Mechanic {
  // A mechanic is only ever handed pieces of its own kind, which the compiler cannot follow.
  return MECHANICS[kind] as unknown as Mechanic;
}

/** Bodies are numbered from `firstBody`, in stage order. */
export function createPieces(specs: readonly SpecOf[], firstBody: number): LivePiece[] {
  const kinds = new Map<Kind, LivePiece[]>();
  let nextBody = firstBody;
  return specs.map((spec) => {
    const kin = kinds.get(spec.kind) ?? [];
    kinds.set(spec.kind, kin);
    const piece = createPiece(spec, kin, mechanicOf(spec.kind).role ? nextBody++ : 0);
    kin.push(piece);
    return piece;
  });
}

function createPiece(spec: SpecOf, kin: LivePiece[], bodyNumber: number): LivePiece {
  const mechanic = mechanicOf(spec.kind);
  const start = mechanic.start?.(spec) ?? {};
  const state: PieceState = {};
  for (const name of Object.keys(mechanic.fields)) state[name] = start[name] ?? 0;
  const box = rect(spec.rect.x, spec.rect.y, spec.rect.width, spec.rect.height);
  const isRecorded = spec.layer === 'recorded';
  const body = new Body(bodyNumber, {
    position: mechanic.role ? (state as unknown as Point) : box,
    step: mechanic.run ? 1 : UNITS_PER_PX,
    box: mechanic.run ? RUNNER_BOX : box,
    isRecorded,
    role: () => mechanic.role?.(piece),
    holder: () => mechanic.holder?.(piece) ?? 0,
  });
  const before = { ...state };
  const piece: LivePiece = { spec, state, before, box, body, kin, mechanic, isRecorded };
  return piece;
}

export function slotsOf({ mechanic, state }: LivePiece): Slot[] {
  return Object.entries(mechanic.fields).map(([name, field]) => slotOf(state, name, field));
}

export function solidOf(piece: LivePiece): Solid {
  const { mechanic, spec, isRecorded } = piece;
  return {
    reach: mechanic.reach?.(spec) ?? spec.rect,
    shape: () => mechanic.solid?.(piece),
    isRecorded,
  };
}
