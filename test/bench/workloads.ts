import { player } from './player.ts';
import type { Workload } from './workload.ts';
import { world } from './world.ts';

const KiB = 1024;

export const workloads: Workload[] = [
  player('player, A', 'wander.txt'),
  player('player, B', 'wander-2.txt'),
  world({
    name: '4 KiB',
    bytes: 4 * KiB,
    movingShare: 0.02,
    targets: { bytesPerFrame: 70, speedOverLibraries: 4 },
  }),
  world({
    name: '64 KiB',
    bytes: 64 * KiB,
    movingShare: 0.02,
    targets: { bytesPerFrame: 500, speedOverLibraries: 2.5 },
  }),
  world({
    name: '1 MiB',
    bytes: 1024 * KiB,
    movingShare: 0.001,
    targets: { bytesPerFrame: 1400, speedOverLibraries: 1.5 },
  }),
  world({ name: '64 KiB, objects', bytes: 64 * KiB, movingShare: 0.02, ofObjects: true }),
  world({ name: '4 KiB, half moving', bytes: 4 * KiB, movingShare: 0.5 }),
];
