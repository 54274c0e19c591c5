import { expect, test, vi } from 'vitest';
import { Pen } from '../../../components/scene/ink/pen.ts';
import { Sheet } from '../../../components/scene/ink/sheet.ts';
import { Clock } from '../../../components/scene/clock.ts';
import { runnerView } from '../../../components/scene/runner/runner.ts';
import { viewsOf } from '../../../components/scene/views/index.ts';
import type { Draw } from '../../../components/scene/views/view.ts';
import { overlap } from '../../../src/game/geometry.ts';
import type { Hold } from '../../../src/game/step.ts';
import { STAGE_IDS } from '../../../src/stages/index.ts';
import { headlessGame } from '../../store/harness.ts';
import { boundsOf, shownBy } from './quads.ts';

const size = { width: 1280, height: 720 };

function penAfter(...views: Draw[]) {
  const pen = new Pen(new Sheet());
  for (const draw of views) draw(pen, new Clock());
  pen.sheet.show();
  return pen;
}

const stillOf = (...views: Draw[]) => shownBy(penAfter(...views).sheet).join();

test.each(STAGE_IDS)('each piece of stage %s is drawn where it stands', (id) => {
  const { world } = headlessGame(id).state().run;
  const piecesOf = vi.spyOn(world, 'piecesOf');
  // One at a time, or a neighbour's glow would pass for it.
  const isSeen = (part: (typeof world.pieces)[number]) => {
    piecesOf.mockImplementation((kind) => (kind === part.spec.kind ? [part as never] : []));
    const quads = boundsOf(penAfter(...viewsOf({ world, size, solids: [] })));
    return quads.some((quad) => overlap(quad, part.spec.rect));
  };
  // A husk is nowhere until a rewind leaves it.
  const unseen = world.pieces
    .filter((part) => part.spec.kind !== 'husk' && !isSeen(part))
    .map(({ spec }) => spec);
  expect(unseen).toEqual([]);
});

test.each([
  ['1', 'crystal', { lit: 1 }],
  ['1', 'gate', { charge: 40 }],
  ['1', 'gate', { open: 1 }],
  ['4', 'terminal', { accepted: 1 }],
  ['r1', 'lever', { on: 1 }],
  ['r1', 'door', { open: 0 }],
  ['r2', 'shutter', { clock: 30 }],
  ['r3', 'slab', { y: 500 }],
  ['r3', 'crate', { x: 500 }],
  ['r4', 'tripwire', { on: 1 }],
  ['r5', 'platform', { solid: 0 }],
  ['r7', 'husk', { present: 1 }],
  ['r8', 'beam', { length: 20 }],
  ['r10', 'pads', { lit: 1 }],
  ['r11', 'plate', { fill: 300 }],
] as const)('a still of stage %s shows that its %s has turned to %o', (id, kind, change) => {
  const { world } = headlessGame(id).state().run;
  const before = stillOf(...viewsOf({ world, size, solids: [] }));
  Object.assign(world.piecesOf(kind)[0].state, change);
  expect(stillOf(...viewsOf({ world, size, solids: [] }))).not.toBe(before);
});

test('each way of holding still looks like no other', () => {
  const { run } = headlessGame('1').state();
  const holds: (Hold | undefined)[] = [undefined, 'dead', 'stuck', 'oldest', 'cleared'];
  const stills = holds.map((hold) => stillOf(runnerView(Object.assign(run, { hold }))));
  expect(new Set(stills).size).toBe(holds.length);
});
