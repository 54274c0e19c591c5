import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { castOf } from '../../components/scene/cast.ts';
import { Clock } from '../../components/scene/clock.ts';
import { Pen } from '../../components/scene/ink/pen.ts';
import { Sheet } from '../../components/scene/ink/sheet.ts';
import { toPx } from '../../src/game/geometry.ts';
import { KINDS } from '../../src/game/mechanics/index.ts';
import { writeCode } from '../../src/stages/code.ts';
import { STAGES } from '../../src/stages/index.ts';
import { LIMITS } from '../../src/stages/limits.ts';
import { writeStage } from '../../src/stages/write.ts';
import * as commands from '../../src/store/workshop/commands.ts';
import type { Desk } from '../../src/store/workshop/desk.ts';
import * as editing from '../../src/store/workshop/editing.ts';
import { openSource } from '../../src/store/workshop/library.ts';
import { chooseTool, pointTo, press, release } from '../../src/store/workshop/pointing.ts';
import { playDraft } from '../../src/store/workshop/trial.ts';
import { formsOfKind, STAGE_FORMS, type Form } from '../../src/workshop/form.ts';
import { itemsOf } from '../../src/workshop/items.ts';
import { fixedSizeOf, PLACEABLES } from '../../src/workshop/kinds.ts';
import { withoutStrayKey } from '../../src/workshop/problems.ts';
import { RULERS } from '../../src/workshop/rulers.ts';
import { rename } from '../../src/workshop/wiring.ts';
import { crowdedStage } from '../bench/crowded-stage.ts';
import { AIRLOCK } from '../stages/airlock.ts';
import { LIFT } from '../stages/function-stages.ts';
import { openDesk } from './harness.ts';

const { editFile, redoEdit, select, setValue, undoEdit } = editing;
const pen = new Pen(new Sheet());

function drawBoard({ game }: Desk) {
  const { stage, run } = game.store.getState();
  pen.begin();
  for (const draw of castOf(stage, run)) draw(pen, new Clock());
}

test.each(STAGES)('stage $id opens with no fault, and saves back unchanged', ({ file }) => {
  const { desk, now, faults, shelf } = openDesk();
  openSource(desk, { bytes: new TextEncoder().encode(writeStage(file)) });
  expect(faults()).toEqual([]);
  setValue(desk, ['author'], 'Someone');
  undoEdit(desk);
  expect(shelf.files()).toEqual([file]);
  expect(writeStage(now().file)).toBe(writeStage(file));
});

describe.each(KINDS)('a %s', (kind) => {
  test('is placed, wired, moved, resized, copied and deleted', () => {
    const { desk, use, drag, now, faults } = openDesk();
    use('lever', [220, 590]);
    use('function', [330, 590]);
    use(kind, [600, 300]);
    const piece = () => now().file.pieces[3];
    const middle = () => {
      const [x, y, width, height] = piece().rect;
      return [x + width / 2, y + height / 2] as const;
    };
    if ('input' in formsOfKind(kind)) use('wire', [220, 590], middle());
    expect([piece().kind, faults()]).toEqual([kind, []]);

    const [x, y, width, height] = piece().rect;
    select(desk, []);
    drag(middle(), [middle()[0] + 100, middle()[1]]);
    commands.steer(desk, { x: 1, y: 0 }, true);
    expect(piece().rect).toEqual([x + 100, y, width + (fixedSizeOf(kind) ? 0 : 20), height]);

    commands.duplicate(desk);
    expect(now().file.pieces[4]).toMatchObject({ kind, rect: piece().rect.with(0, x + 140) });
    commands.deleteSelected(desk);
    expect([now().file.pieces.length, faults()]).toEqual([4, []]);
  });
});

test('the schema gives every value a control of its own, and none falls back to JSON', () => {
  const typesIn = (form: Form): string[] => {
    if (form.type === 'list') return typesIn(form.item);
    return form.type === 'group' ? Object.values(form.entries).flatMap(typesIn) : [form.type];
  };
  const all = [STAGE_FORMS, ...KINDS.map(formsOfKind)].flatMap((forms) => Object.values(forms));
  expect(all.flatMap(typesIn)).not.toContain('json');
  expect(formsOfKind('function').starter.type).toBe('rust');
});

describe('undo', () => {
  const spot = fc.tuple(fc.integer({ min: -40, max: 1320 }), fc.integer({ min: -40, max: 760 }));
  const anyValue = fc.constantFrom<unknown>(undefined, 0, 7, 3000, -1, '', 'f', true, [], [0], {});
  const anyEdit = fc.record({
    what: fc.nat(11),
    tool: fc.constantFrom(...PLACEABLES),
    from: spot,
    to: spot,
    one: fc.nat(),
    other: fc.nat(),
    value: anyValue,
  });

  test('takes any edits back to the start, redo brings them again, and the board can draw each', () => {
    const start = fc.constantFrom(AIRLOCK, LIFT, ...STAGES.map(({ file }) => file));
    const edits = fc.array(anyEdit, { minLength: 15, maxLength: 30 });
    const property = fc.property(start, edits, (file, steps) => {
      const { desk, use, drag, now } = openDesk({ ...file, solution: undefined });
      const seen = [now().file];
      for (const { what, tool, from, to, one, other, value } of steps) {
        const items = itemsOf(now().file);
        const [a, b] = [one, other].map((at) => items[at % items.length]);
        const [inA, inB] = [a, b].map(({ area }) => [area.x + 1, area.y + 1] as const);
        const index = one % now().file.pieces.length;
        const piece = now().file.pieces.at(index);
        const keys = piece ? Object.keys(formsOfKind(piece.kind)) : [];
        select(desk, [a.key, b.key]);
        [
          () => use(tool, from),
          () => use(tool, from, to),
          () => drag(inA, from, to),
          () => use('wire', inA, inB),
          () => commands.duplicate(desk),
          () => commands.deleteSelected(desk),
          () => commands.steer(desk, { x: 1, y: -1 }, one % 2 === 0),
          () => commands.pasteText(desk, commands.selectedText(desk) ?? ''),
          () => setValue(desk, ['size'], [640 + (one % 2000), 360 + (other % 900)]),
          () => piece && editFile(desk, rename(now().file, index, 'output', `s${other % 3}`)),
          () => piece && setValue(desk, ['pieces', index, keys[other % keys.length]], value),
          () => setValue(desk, [Object.keys(STAGE_FORMS)[one % 14]], value),
        ][what]();
        drawBoard(desk);
        if (now().file !== seen.at(-1)) seen.push(now().file);
      }
      for (const expected of seen.toReversed()) {
        expect(now().file).toBe(expected);
        undoEdit(desk);
      }
      for (const expected of seen) {
        expect(now().file).toBe(expected);
        redoEdit(desk);
      }
    });
    fc.assert(property, { seed: 18, numRuns: 30, endOnFailure: true });
  });

  test('takes back a whole drag at once, and Esc drops one that is under way', () => {
    const { desk, drag, now, state } = openDesk(AIRLOCK);
    drag([1170, 560], [1100, 560], [1050, 560], [1030, 560]);
    expect(now().file.pieces[3].rect).toEqual([1000, 496, 72, 124]);
    undoEdit(desk);
    expect(now().file).toEqual(AIRLOCK);

    press(desk, { x: 1170, y: 560 });
    pointTo(desk, { x: 300, y: 300 });
    commands.letGo(desk);
    expect(now().file).toEqual(AIRLOCK);
    expect(state().run.world.piecesOf('exit')[0].spec.rect.x).toBe(1134);
  });
});

describe('wires', () => {
  const inputs = ({ pieces }) => pieces.map(({ input }) => input).filter(Boolean);

  test('a copied group is wired to itself, and a lone copy to the old sender', () => {
    const { desk, now, faults } = openDesk(AIRLOCK);
    select(desk, ['pieces.0', 'pieces.1']);
    commands.duplicate(desk);
    select(desk, ['pieces.2']);
    commands.duplicate(desk);
    expect(now().file.pieces[4]).toMatchObject({ output: 'lever-2' });
    expect(inputs(now().file)).toEqual([{ not: 'lever' }, 'lever', { not: 'lever-2' }, 'lever']);
    expect(faults()).toEqual([]);
  });

  test('a copied mover calls the copy of its function', () => {
    const { desk, now, faults } = openDesk(LIFT);
    select(desk, ['pieces.0', 'pieces.1']);
    commands.duplicate(desk);
    expect(now().file.pieces.slice(3)).toMatchObject([{ name: 'height_2' }, { calls: 'height_2' }]);
    expect(faults()).toEqual([]);
  });

  test('follow a new name, in inputs and in conditions', () => {
    const prompts = [{ text: 'lever', when: { all: ['lever', { is: 'dead' }] } }];
    const file = rename({ ...AIRLOCK, prompts } as never, 0, 'output', 'pull');
    expect(inputs(file)).toEqual([{ not: 'pull' }, 'pull']);
    expect(file.prompts).toEqual([{ text: 'lever', when: { all: ['pull', { is: 'dead' }] } }]);
  });

  test('go with their sender, and come back with it', () => {
    const { desk, now } = openDesk(AIRLOCK);
    select(desk, ['pieces.0']);
    commands.deleteSelected(desk);
    expect(inputs(now().file)).toEqual([]);
    undoEdit(desk);
    expect(now().file).toEqual(AIRLOCK);
  });

  test('are taken from either end, add up, and give a function a parameter', () => {
    const { use, now, faults } = openDesk(AIRLOCK);
    use('button', [430, 610]);
    use('function', [230, 590]);
    use('wire', [945, 540], [430, 616]);
    use('wire', [430, 616], [230, 590]);
    expect(now().file.pieces[2]).toMatchObject({ input: { any: ['lever', 'button'] } });
    expect(now().file.pieces[5]).toMatchObject({ params: [{ name: 't' }, { signal: 'button' }] });
    expect(faults()).toEqual([]);
  });
});

test('a wire from nowhere is a fault, and the board still draws', () => {
  const { desk, faults } = openDesk(AIRLOCK);
  setValue(desk, ['pieces', 3, 'input'], 'nobody');
  drawBoard(desk);
  expect(faults()).toEqual(['fault.noSender']);
});

test('a smaller stage keeps everything, and lists what lies outside', () => {
  const { desk, now } = openDesk(AIRLOCK);
  setValue(desk, ['size'], [900, 720]);
  expect(now().file).toMatchObject(AIRLOCK);
  expect(now().problems.map(({ key, fault }) => [key, fault.problem])).toEqual([
    ['pieces.2', 'fault.outside'],
    ['pieces.3', 'fault.outside'],
  ]);
});

test('the terrain is dressed anew when a piece is dropped, and not while it is dragged', () => {
  const { desk, game, state } = openDesk(AIRLOCK);
  const { stage } = state();
  press(desk, { x: 1170, y: 560 });
  for (const x of [1100, 1050]) pointTo(desk, { x, y: 560 });
  expect(state().stage).not.toBe(stage);
  expect(game.frame.dressedFor).toBe(stage);
  release(desk);
  expect(game.frame.dressedFor).toBeUndefined();
});

test('a dragged solid is dressed where it pauses, and where it was if the drag is dropped', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { desk, state } = openDesk({
    ...AIRLOCK,
    solids: [...AIRLOCK.solids, [200, 200, 200, 100]],
  });
  const dressedAfter = (ms: number) => {
    vi.advanceTimersByTime(ms);
    return state().stage.solids.at(-1)!.x;
  };
  press(desk, { x: 300, y: 250 });
  const onTheWay = [340, 380, 420].map((x) => {
    pointTo(desk, { x, y: 250 });
    return dressedAfter(50);
  });
  expect([...onTheWay, dressedAfter(50)]).toEqual([200, 200, 200, 320]);
  pointTo(desk, { x: 460, y: 250 });
  commands.letGo(desk);
  expect(dressedAfter(200)).toBe(200);
});

test('a solid dropped in mid-move is dressed once', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { drag, state } = openDesk({
    ...AIRLOCK,
    solids: [...AIRLOCK.solids, [200, 200, 200, 100]],
  });
  drag([300, 250], [420, 250]);
  const { run, stage } = state();
  expect(stage.solids.at(-1)!.x).toBe(320);
  vi.advanceTimersByTime(200);
  expect(state().run === run).toBe(true);
});

test('a box selects many, which move together, and a click then picks one', () => {
  const { drag, now } = openDesk(AIRLOCK);
  drag([560, 500], [1000, 560]);
  drag([615, 540], [655, 540]);
  expect(now().file.pieces.map(({ rect }) => rect[0])).toEqual([20, 640, 970, 1134]);
  drag([655, 540]);
  expect(now().selection).toEqual(['pieces.1']);
});

test('a handle resizes to the grid, or to the pixel with the grid off', () => {
  const { desk, drag, now } = openDesk(AIRLOCK);
  drag([100, 600]);
  drag([165, 585], [212, 585]);
  expect(now().file.solids[1]).toEqual([0, 550, 200, 70]);
  while (now().grid > 0) commands.nextGrid(desk);
  drag([205, 585], [212, 585]);
  expect(now().file.solids[1]).toEqual([0, 550, 207, 70]);
});

test('a piece takes the places among its options with it', () => {
  const { desk, use, now } = openDesk();
  use('slab', [600, 300]);
  use('oracle', [300, 300]);
  const [, slab, oracle] = now().file.pieces as { lowestY?: number; zone?: number[] }[];
  select(desk, ['pieces.1', 'pieces.2']);
  commands.steer(desk, { x: 0, y: 1 }, false);
  expect(now().file.pieces.slice(1)).toMatchObject([
    { lowestY: slab.lowestY! + 20 },
    { zone: oracle.zone!.with(1, oracle.zone![1] + 20) },
  ]);
});

test('a function’s table follows its starting body, and one that does not compile is a fault', () => {
  const { desk, now, faults } = openDesk(LIFT);
  setValue(desk, ['pieces', 0, 'starter'], 'if t < 2 { 0 } else { 40 }');
  expect(now().file.pieces[0]).toMatchObject({ table: [0, 0, 40] });
  setValue(desk, ['pieces', 0, 'starter'], 'true');
  expect(faults()).toEqual(['fault.starter']);
});

test('a stage at the limits takes no more, and says so', () => {
  const { desk, drag, now } = openDesk(crowdedStage(1).file);
  chooseTool(desk, 'spikes');
  drag([600, 100]);
  expect(now().file.pieces).toHaveLength(LIMITS.pieces);
  expect(now().notice?.text).toBe('workshop.atLimit');
});

test('a file with unknown keys opens, and they can be mended', () => {
  const { desk, now } = openDesk();
  const text = JSON.stringify({ ...AIRLOCK, hnts: ['Pull it.'], zzzzzz: 1 });
  openSource(desk, { bytes: new TextEncoder().encode(text) });
  for (let left = 2; left > 0; left--)
    editFile(desk, withoutStrayKey(now().file, now().problems[0].fault));
  expect(now().file).toEqual({ ...AIRLOCK, hints: ['Pull it.'] });
});

test.each([
  ['fault.codeCutShort', { code: writeCode(AIRLOCK as never).slice(0, -30) }],
  ['fault.tooLarge', { code: writeCode({ ...AIRLOCK, name: 'a'.repeat(LIMITS.bytes) } as never) }],
  ['fault.newer', { code: writeCode({ ...AIRLOCK, format: 2 } as never) }],
  ['fault.tuple', { code: writeCode({ ...AIRLOCK, spawn: 'here' } as never) }],
  ['fault.notText', { bytes: Uint8Array.of(0x89, 0x50, 0, 0xff, 0, 0) }],
  ['fault.unreadable', { bytes: undefined }],
])('what cannot be opened is refused as %s, and the draft stays', (problem, source) => {
  const { desk, now } = openDesk(AIRLOCK);
  openSource(desk, source);
  expect(now()).toMatchObject({ file: AIRLOCK, refusal: [{ problem }] });
});

test('the jump ruler is the jump that the runner makes', () => {
  const { desk, play, player, down, ticks } = openDesk();
  playDraft(desk);
  play('right 30');
  const start = { ...player() };
  down('ArrowRight');
  play('jump 1');
  let top = start.y;
  for (; player().y < start.y; ticks(1)) top = Math.min(top, player().y);
  expect(RULERS.jump.up).toBe(Math.round(toPx(start.y - top)));
  expect(RULERS.jump.across).toBe(Math.round(toPx(player().x - start.x)));
  expect(RULERS.bounce.up).toBeGreaterThan(RULERS.jump.up);
});
