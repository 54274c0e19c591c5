import type { Run } from '../../src/game/run.ts';
import type { Layout } from '../../src/game/world.ts';
import { runnerView } from './runner/runner.ts';
import { threadView } from './runner/thread.ts';
import { overlaysOf, viewsOf } from './views/index.ts';
import type { Draw } from './views/view.ts';
import { wireViews } from './wires/wires.ts';

/** All that is in play in a run of a stage, from back to front. */
export function castOf(layout: Layout, run: Run): Draw[] {
  const { world } = run;
  const setting = { world, size: layout.size, solids: layout.solids };
  const { cables, plaques } = wireViews(layout, world);
  return [
    ...cables,
    threadView(run),
    ...viewsOf(setting, [...plaques, runnerView(run)]),
    ...overlaysOf(setting),
  ];
}
