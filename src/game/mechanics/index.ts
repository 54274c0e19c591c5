import { beam } from './beam.ts';
import { crate } from './crate.ts';
import { crystal } from './crystal.ts';
import { door } from './door.ts';
import { exit } from './exit.ts';
import { gate } from './gate.ts';
import { husk } from './husk.ts';
import { lever } from './lever.ts';
import type { Part } from './mechanic.ts';
import { pads } from './pads.ts';
import { plate } from './plate.ts';
import { platform } from './platform.ts';
import { shutter } from './shutter.ts';
import { slab } from './slab.ts';
import { spikes } from './spikes.ts';
import { terminal } from './terminal.ts';
import { tripwire } from './tripwire.ts';

/** Every kind of piece. The scene's table of views is typed over the same keys. */
export const MECHANICS = {
  beam,
  crate,
  crystal,
  door,
  exit,
  gate,
  husk,
  lever,
  pads,
  plate,
  platform,
  shutter,
  slab,
  spikes,
  terminal,
  tripwire,
};

export type Kind = keyof typeof MECHANICS;

type Start<K extends Kind> = (typeof MECHANICS)[K]['start'];
export type Piece<K extends Kind = Kind> = Parameters<Start<K>>[0];
export type PartOf<K extends Kind> = Part<Piece<K>, ReturnType<Start<K>>>;
