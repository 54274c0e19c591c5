import { beam } from './beam.ts';
import { branch } from './branch.ts';
import { button } from './button.ts';
import { call } from './call.ts';
import { cell } from './cell.ts';
import { crate } from './crate.ts';
import { crystal } from './crystal.ts';
import { door } from './door.ts';
import { exit } from './exit.ts';
import { functionTerminal } from './function.ts';
import { gate } from './gate.ts';
import { husk } from './husk.ts';
import { key } from './key.ts';
import { lever } from './lever.ts';
import { lock } from './lock.ts';
import type { Piece, SpecWith, StateWith } from './mechanic.ts';
import { mover } from './mover.ts';
import { oracle } from './oracle.ts';
import { pads } from './pads.ts';
import { pin } from './pin.ts';
import { plate } from './plate.ts';
import { platform } from './platform.ts';
import { post } from './post.ts';
import { shutter } from './shutter.ts';
import { slab } from './slab.ts';
import { socket } from './socket.ts';
import { spikes } from './spikes.ts';
import { terminal } from './terminal.ts';
import { tripwire } from './tripwire.ts';
import { walker } from './walker.ts';

/** Every kind of piece. The scene's table of views is typed over the same keys. */
export const MECHANICS = {
  beam,
  branch,
  button,
  call,
  cell,
  crate,
  crystal,
  door,
  exit,
  function: functionTerminal,
  gate,
  husk,
  key,
  lever,
  lock,
  mover,
  oracle,
  pads,
  pin,
  plate,
  platform,
  post,
  shutter,
  slab,
  socket,
  spikes,
  terminal,
  tripwire,
  walker,
};

export type Kind = keyof typeof MECHANICS;

export const KINDS = Object.keys(MECHANICS) as Kind[];

export type SpecOf<K extends Kind = Kind> = K extends Kind
  ? SpecWith<(typeof MECHANICS)[K]['options']> & { kind: K }
  : never;

export type PieceOf<K extends Kind> = Piece<
  SpecWith<(typeof MECHANICS)[K]['options']>,
  StateWith<(typeof MECHANICS)[K]['fields']>
>;
