// Gives an open function terminal a body: typed on a keyboard, or made with a pad's buttons alone.
import { expect, type Locator, type Page } from '@playwright/test';
import { signatureOf } from '../../src/game/signature.ts';
import type { Table } from '../../src/game/tables.ts';
import type { Device } from '../../src/input/bindings.ts';
import type { PadButton } from '../../src/input/pad-codes.ts';
import { tabulate } from '../../src/terminals/tabulate.ts';

/** What this needs of the one in player.ts, which imports it. */
interface Player {
  page: Page;
  device: Device;
  keys: (...codes: string[]) => Promise<void>;
  buttons: (...names: PadButton[]) => Promise<void>;
  shows: (name: string, value: string) => Promise<void>;
}

/** More than any screen has rows. */
const MOST_MOVES = 20;

export async function answerFunction(player: Player, scripted: string) {
  const { page } = player;
  await expect(page.locator('.function-table')).toHaveAttribute('aria-busy', 'false');
  const { spec, digits } = await page.evaluate(() => {
    const { run, status } = window.findGame().store.getState();
    const [oracle] = run.world.piecesOf('oracle');
    return {
      spec: run.world.programNamed(status.functionInReach!)!.terminal.spec,
      digits: oracle?.state.seen ? String(oracle.state.digits) : undefined,
    };
  });
  // A script has the digits of seed 0, and a real attempt draws its own.
  const body = digits && /^\d{4}$/.test(scripted) ? digits : scripted;
  const table = tabulate(signatureOf(spec), body).table!;

  if (player.device === 'keyboard') {
    await player.keys('ControlOrMeta+a');
    await page.keyboard.insertText(body);
    await player.keys('F5');
  } else {
    if (!(await setCells(player, table))) {
      await moveTo(player, page.getByRole('button', { name: body, exact: true }), 'up');
      await player.buttons('south');
    }
    await moveTo(player, page.locator('.editor-check'), 'down');
    await player.buttons('south');
  }
  await player.shows('screen', 'play');
  const running = await page.evaluate(
    (name) => window.findGame().store.getState().run.world.programNamed(name)!.code,
    spec.name,
  );
  expect(running.table, running.body).toEqual(table);
}

/** Says whether the sliders can give this table. */
async function setCells(player: Player, table: Table) {
  const { page } = player;
  const digits = await page.getByRole('slider', { name: /^Digit/ }).all();
  for (const [place, slider] of digits.entries())
    await slide(player, slider, Number(String(table[0]).padStart(4, '0')[place]));
  if (digits.length > 0) return true;

  const slider = page.getByRole('slider', { name: 'Result' });
  const [most, step] = await slider.evaluate((it: HTMLInputElement) => [+it.max, +it.step]);
  if (table.some((cell) => cell < 0 || cell > most || cell % step !== 0)) return false;
  const cells = page.locator('.cell');
  const pageSize = await cells.count();
  for (const [row, result] of table.entries()) {
    if (row > 0 && row % pageSize === 0)
      await slide(player, page.getByRole('slider', { name: 'Page' }), row / pageSize);
    else if (row > 0) await player.buttons('right');
    await slide(player, slider, result);
    await moveTo(player, cells.nth(row % pageSize), 'up');
  }
  return true;
}

async function slide(player: Player, slider: Locator, to: number) {
  await moveTo(player, slider, 'down');
  const [from, step] = await slider.evaluate((it: HTMLInputElement) => [+it.value, +it.step]);
  // A cell beyond the slider's end takes a value only once the slider has moved.
  if (from === to && to > 0) await player.buttons('left', 'right');
  for (let left = Math.abs(to - from); left > 0; left -= step)
    await player.buttons(to > from ? 'right' : 'left');
  await expect(slider).toHaveValue(String(to));
}

async function moveTo(player: Player, control: Locator, way: 'up' | 'down') {
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    if (await control.evaluate((it) => it === document.activeElement)) return;
    await player.buttons(way);
  }
  throw new Error(`A pad cannot reach ${String(control)}`);
}
