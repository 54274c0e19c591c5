import type { Hook, Mechanic } from './mechanics/mechanic.ts';
import type { LivePiece } from './pieces.ts';

/** A piece whose mechanic has some function, and that function. */
export interface Call<Name extends keyof Mechanic> {
  readonly piece: LivePiece;
  readonly act: NonNullable<Mechanic[Name]>;
}

type Called = Hook | 'pushed' | 'bodyMoved' | 'takeKey' | 'pins' | 'harms' | 'solid';
export type Calls = { readonly [Name in Called]: readonly Call<Name>[] };

/** Listed once, so that a tick visits only the pieces that have something to do. */
export function callsOf(pieces: readonly LivePiece[]): Calls {
  const to = <Name extends Called>(name: Name): Call<Name>[] =>
    pieces.flatMap((piece) => {
      const act = piece.mechanic[name];
      return act ? [{ piece, act }] : [];
    });
  return {
    rewindPressed: to('rewindPressed'),
    rewindStarted: to('rewindStarted'),
    frameRestored: to('frameRestored'),
    rewindReleased: to('rewindReleased'),
    beforeMove: to('beforeMove'),
    relocate: to('relocate'),
    afterMove: to('afterMove'),
    advance: to('advance'),
    moveBody: to('moveBody'),
    moveItem: to('moveItem'),
    sense: to('sense'),
    ask: to('ask'),
    settle: to('settle'),
    aim: to('aim'),
    pushed: to('pushed'),
    bodyMoved: to('bodyMoved'),
    takeKey: to('takeKey'),
    pins: to('pins'),
    harms: to('harms'),
    solid: to('solid'),
  };
}
