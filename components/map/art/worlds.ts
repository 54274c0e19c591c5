import type { ReactNode } from 'react';
import type { MapWorld } from '../layout.ts';
import { Glasshouse, Grove, Peaks } from './gardens.tsx';
import type { Tones } from './paint.tsx';
import { Bridge, ClockTower, Crane, Windmills } from './towns.tsx';
import { Racks, Railway, Station, Vault } from './works.tsx';

interface WorldArt {
  colour: string;
  /** What stands on its island, and the deck that it was drawn for. The trunk and the record have none. */
  landmark?: { Draw: (tones: Tones) => ReactNode; width: number };
}

export const WORLD_ART: Readonly<Record<MapWorld['id'], WorldArt>> = {
  main: { colour: '#5fe6ff' },
  boundary: { colour: '#8ea4f0', landmark: { Draw: Bridge, width: 150 } },
  xor: { colour: '#6cc0a0', landmark: { Draw: Windmills, width: 150 } },
  garbage: { colour: '#c89070', landmark: { Draw: Crane, width: 150 } },
  history: { colour: '#c498d0', landmark: { Draw: ClockTower, width: 150 } },
  daemons: { colour: '#ff9468', landmark: { Draw: Railway, width: 256 } },
  ownership: { colour: '#d9ae78', landmark: { Draw: Vault, width: 256 } },
  pin: { colour: '#c3cdff', landmark: { Draw: Peaks, width: 256 } },
  branch: { colour: '#a3d472', landmark: { Draw: Glasshouse, width: 256 } },
  hash: { colour: '#62b8c0', landmark: { Draw: Station, width: 256 } },
  'cherry-pick': { colour: '#f5a3cb', landmark: { Draw: Grove, width: 256 } },
  functions: { colour: '#7fa2f5', landmark: { Draw: Racks, width: 256 } },
  merge: { colour: '#ffe2cc' },
};
