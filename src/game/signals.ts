import { atomsOf, type Logic } from './logic.ts';

/** A question about named signals. A piece sends at most one signal, which is on or off. */
export type Input = Logic<string>;

export interface Wired {
  input?: Input;
  output?: string;
}

/** The signals that an input reads: one wire each. */
export function signalsOf(input: Input): string[] {
  return [...new Set(atomsOf(input).map(({ atom }) => atom))];
}

/** For each piece, the pieces that it reads. */
function sendersTo<Piece extends Wired>(pieces: readonly Piece[]): Map<Piece, Piece[]> {
  const senders = new Map(pieces.map((piece) => [piece.output, piece]));
  const read = ({ input }: Piece): Piece[] =>
    input === undefined ? [] : signalsOf(input).flatMap((name) => senders.get(name) ?? []);
  return new Map(pieces.map((piece) => [piece, read(piece)]));
}

/** All whose signals reach a piece, directly or not. */
function upstreamOf<Piece>(piece: Piece, senders: Map<Piece, Piece[]>): Set<Piece> {
  const found = new Set(senders.get(piece));
  for (const sender of found) for (const further of senders.get(sender) ?? []) found.add(further);
  return found;
}

/** The pieces whose own signal comes back to them by way of these pieces alone. */
export function inLoops<Piece extends Wired>(pieces: readonly Piece[]): Piece[] {
  const senders = sendersTo(pieces);
  return pieces.filter((piece) => upstreamOf(piece, senders).has(piece));
}

/**
 * Puts senders before their readers, so that a signal crosses any chain within one tick, however
 * the file lists the pieces. A loop is cut at its latch, which reads what the tick before left.
 */
export function inSignalOrder<Piece extends Wired>(
  pieces: readonly Piece[],
  isLatch: (piece: Piece) => boolean,
): Piece[] {
  const senders = sendersTo(pieces);
  const upstream = new Map(pieces.map((piece) => [piece, upstreamOf(piece, senders)]));
  const visited = new Set<Piece>();
  const ordered: Piece[] = [];
  const visit = (piece: Piece): void => {
    if (visited.has(piece)) return;
    visited.add(piece);
    for (const sender of senders.get(piece) ?? []) {
      if (!(isLatch(piece) && upstream.get(sender)?.has(piece))) visit(sender);
    }
    ordered.push(piece);
  };
  // Two latches in one loop have no order of their own, so their names decide.
  const looped = pieces.filter((piece) => upstream.get(piece)?.has(piece));
  looped.sort((a, b) => (String(a.output) < String(b.output) ? -1 : 1));
  for (const piece of [...looped, ...pieces]) visit(piece);
  return ordered;
}
