import { vi } from 'vitest';
import type { StageFile } from '../../src/stages/schema.ts';
import { showWorkshop } from '../../src/store/screens.ts';
import { deskOf, openSource, sitDown } from '../../src/store/workshop/library.ts';
import { chooseTool, pointTo, press, release } from '../../src/store/workshop/pointing.ts';
import type { Tool } from '../../src/workshop/gestures.ts';
import { headlessGame } from '../store/harness.ts';

type Spot = readonly [x: number, y: number];

/** Storage that two windows can share. It holds at most `room` characters. */
export function memoryShelf(items = new Map<string, string>()) {
  const shelf = {
    items,
    room: Infinity,
    get length() {
      return items.size;
    },
    key: (index: number) => [...items.keys()][index] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    removeItem: (key: string) => void items.delete(key),
    setItem(key: string, value: string) {
      const others = [...items].filter(([other]) => other !== key).map(([, text]) => text);
      if (others.join('').length + value.length > shelf.room)
        throw new DOMException('', 'QuotaExceededError');
      items.set(key, value);
    },
    files: () => [...items.values()].map((text) => JSON.parse(text).file as StageFile),
  };
  return shelf;
}

/** The workshop with no window. Its workers do nothing until a test answers for them. */
export function openDesk(file?: object, shelf = memoryShelf()) {
  const rig = headlessGame();
  const createWorker = vi.fn(
    () => ({ postMessage: vi.fn(), terminate: vi.fn() }) as unknown as Worker,
  );
  const desk = deskOf(rig.game, { shelf: () => shelf, createWorker, untitled: () => 'Untitled' });
  showWorkshop(rig.game);
  sitDown(desk);
  if (file) openSource(desk, { file: file as StageFile });

  const drag = ([x, y]: Spot, ...path: Spot[]) => {
    press(desk, { x, y });
    for (const [toX, toY] of path) pointTo(desk, { x: toX, y: toY });
    release(desk);
  };
  /** With one spot, a click. */
  const use = (tool: Tool, from: Spot, ...path: Spot[]) => {
    chooseTool(desk, tool);
    drag(from, ...path);
    chooseTool(desk, 'select');
  };
  const now = () => desk.store.getState();
  const faults = () => now().problems.map(({ fault }) => fault.problem);
  return { ...rig, desk, shelf, createWorker, drag, use, now, faults };
}
