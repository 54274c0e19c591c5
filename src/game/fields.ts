/** One whole number of a piece's state. The codec, its range checks and the solver read this. */
export interface Field {
  readonly min: number;
  readonly max: number;
  /** Values this close are alike to the solver. 0 if it need not tell any apart. */
  readonly grain: number;
  /** It names a tape, which is kept for as long as any frame does. */
  readonly isTape?: boolean;
  /** It names a function's table, which is kept likewise. */
  readonly isTable?: boolean;
}

export type PieceState = Record<string, number>;

/** A field of one piece in play. */
export interface Slot extends Field {
  readonly state: PieceState;
  readonly name: string;
}

export function slotOf(state: PieceState, name: string, field: Field): Slot {
  const { min, max, grain, isTape = false, isTable = false } = field;
  return { state, name, min, max, grain, isTape, isTable };
}

export function between(min: number, max: number, grain = 1): Field {
  return { min, max, grain };
}

export const BIT = between(0, 1);

/** In px. It has room for a piece as large as the largest stage to lie wholly outside it. */
export const PLACE = between(-8192, 16_383, 40);
