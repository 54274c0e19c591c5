import type { Kind } from '../../../src/game/mechanics/index.ts';
import { echoView } from '../runner/echo.ts';
import { beam } from './beam.ts';
import { branch } from './branch.ts';
import { button } from './button.ts';
import { call } from './call.ts';
import { cell } from './cell.ts';
import { crate } from './crate.ts';
import { crystal } from './crystal.ts';
import { door } from './door.ts';
import { exit } from './exit.ts';
import { functionView } from './function.ts';
import { gate } from './gate.ts';
import { hop } from './hop.ts';
import { husk } from './husk.ts';
import { key } from './key.ts';
import { lever } from './lever.ts';
import { lock } from './lock.ts';
import { mover } from './mover.ts';
import { oracle } from './oracle.ts';
import { pads } from './pads.ts';
import { patchView } from './patch.ts';
import { pin } from './pin.ts';
import { pinnedViews } from './pinned.ts';
import { plate } from './plate.ts';
import { platform } from './platform.ts';
import { post } from './post.ts';
import { shutter } from './shutter.ts';
import { slab } from './slab.ts';
import { socket } from './socket.ts';
import { spikes } from './spikes.ts';
import { terminal } from './terminal.ts';
import { tripwire } from './tripwire.ts';
import type { Draw, Setting, View } from './view.ts';
import { walker } from './walker.ts';

/** A view for every kind of piece, from back to front. */
const VIEWS: { [K in Kind]: View<K> } = {
  cell,
  pin,
  branch,
  exit,
  post,
  button,
  lock,
  tripwire,
  pads,
  plate,
  terminal,
  function: functionView,
  call,
  oracle,
  lever,
  crystal,
  slab,
  mover,
  door,
  gate,
  shutter,
  platform,
  spikes,
  socket,
  crate,
  walker,
  husk,
  beam,
  key,
};

/** Keys come last, so that no figure hides one. `between` is drawn just behind them. */
export function viewsOf(setting: Setting, between: Draw[] = []): Draw[] {
  const { world } = setting;
  const behind = (Object.keys(VIEWS) as Kind[]).filter((kind) => kind !== 'key');
  return [
    ...behind.flatMap((kind) => viewsOfKind(kind, setting)),
    ...world.piecesOf('branch').map((pad) => echoView(pad, world)),
    ...between,
    ...viewsOfKind('key', setting),
  ];
}

/** What is drawn over the runner too. */
export function overlaysOf(setting: Setting): Draw[] {
  const hops = setting.world.piecesOf('cell').map((piece) => hop(piece, setting));
  return [...hops, patchView(setting), ...pinnedViews(setting)];
}

function viewsOfKind<K extends Kind>(kind: K, setting: Setting): Draw[] {
  return setting.world.piecesOf(kind).map((piece) => VIEWS[kind](piece, setting));
}
