import type { Kind } from '../../../src/game/mechanics/index.ts';
import { beam } from './beam.ts';
import { button } from './button.ts';
import { crate } from './crate.ts';
import { crystal } from './crystal.ts';
import { door } from './door.ts';
import { exit } from './exit.ts';
import { gate } from './gate.ts';
import { husk } from './husk.ts';
import { key } from './key.ts';
import { lever } from './lever.ts';
import { lock } from './lock.ts';
import { outline } from './outline.ts';
import { pads } from './pads.ts';
import { pin } from './pin.ts';
import { pinnedView } from './pinned.ts';
import { plate } from './plate.ts';
import { platform } from './platform.ts';
import { post } from './post.ts';
import { shutter } from './shutter.ts';
import { slab } from './slab.ts';
import { spikes } from './spikes.ts';
import { terminal } from './terminal.ts';
import { tripwire } from './tripwire.ts';
import type { Draw, Setting, View } from './view.ts';
import { walker } from './walker.ts';

/** A view for every kind of piece, from back to front. */
const VIEWS: { [K in Kind]: View<K> } = {
  pin,
  post,
  branch: outline,
  cell: outline,
  socket: outline,
  exit,
  button,
  lock,
  tripwire,
  pads,
  plate,
  terminal,
  lever,
  crystal,
  slab,
  door,
  gate,
  shutter,
  platform,
  spikes,
  crate,
  walker,
  key,
  husk,
  beam,
};

export function viewsOf(setting: Setting): Draw[] {
  return (Object.keys(VIEWS) as Kind[]).flatMap((kind) => viewsOfKind(kind, setting));
}

/** What is drawn over the runner too. */
export function overlaysOf(setting: Setting): Draw[] {
  return [pinnedView(setting)];
}

function viewsOfKind<K extends Kind>(kind: K, setting: Setting): Draw[] {
  return setting.world.piecesOf(kind).map((piece) => VIEWS[kind](piece, setting));
}
