import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { askBeforeLeaving } from '../../electron/leaving.ts';

test.each([
  ['en-GB', 'Keep playing', false],
  ['en-GB', 'Close', true],
  ['ja', '続ける', false],
  ['ja', '終了する', true],
])('with typed work, in %s, "%s" closes the window: %s', (locale, button, closes) => {
  const contents = new EventEmitter();
  const ask = vi.fn(({ buttons }) => buttons.indexOf(button));
  const preventDefault = vi.fn();
  askBeforeLeaving(contents as never, locale, ask);
  contents.emit('will-prevent-unload', { preventDefault });
  expect(ask).not.toHaveReturnedWith(-1);
  expect(preventDefault).toHaveBeenCalledTimes(Number(closes));
});
