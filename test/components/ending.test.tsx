import { act, screen, within } from '@testing-library/react';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { STAGE_IDS, STAGES, WORLDS } from '../../src/stages/index.ts';
import { inLanguage } from '../../src/stages/stage.ts';
import { NO_PROGRESS } from '../../src/store/progress-file.ts';
import { show } from '../../src/store/screens.ts';
import { updateSystem } from '../../src/store/settings.ts';
import { renderApp } from './render-app.tsx';

const log = () => screen.getByRole('region', { name: 'The story, commit by commit' });
const button = (name: string) => screen.getByRole('button', { name });

/** With each of `cleared` done in ten seconds. The log is 1000 px longer than its window. */
function finale(cleared: readonly string[] = [], reducedMotion = false) {
  vi.useFakeTimers({ toFake: ['requestAnimationFrame', 'cancelAnimationFrame'] });
  vi.spyOn(Element.prototype, 'scrollHeight', 'get').mockReturnValue(1500);
  vi.spyOn(Element.prototype, 'clientHeight', 'get').mockReturnValue(500);
  onTestFinished(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
  });
  const app = renderApp('merge');
  const heard: string[] = [];
  app.game.sounds.listen((effect) => heard.push(effect));
  const bests = Object.fromEntries(cleared.map((id) => [id, { ticks: 600, script: '' }]));
  act(() => {
    updateSystem(app.game, { reducedMotion });
    app.game.store.setState({ progress: { ...NO_PROGRESS, bests } });
    show(app.game, 'ending');
  });
  return { ...app, phrases: () => heard.filter((effect) => effect === 'finale').length };
}

const pass = (seconds: number) => act(() => void vi.advanceTimersByTime(seconds * 1000));

it('offers the first branch after the main stages', async () => {
  const { game, user, state } = renderApp(WORLDS[0].stages.at(-1)!.id);
  act(() => show(game, 'ending'));
  await user.keyboard('{Enter}');
  expect(state().stage).toBe(WORLDS[1].stages[0]);
});

describe('the last ending', () => {
  it('logs the whole story in order, and says which commits are still to be made', () => {
    finale(['2', 'merge', 'unknown']);
    const lines = [...log().querySelectorAll('.chapter-message')].map((line) => line.textContent);
    const note = (id: string) => (['2', 'merge'].includes(id) ? '' : ' (not cleared)');
    expect(lines).toEqual(STAGES.map(({ id, message }) => inLanguage(message!, 'en') + note(id)));
    expect(within(log()).getByText(/still to be made/)).toBeVisible();
    expect(screen.getByText(`2 of ${STAGES.length} stages cleared`)).toBeVisible();
    expect(screen.getByText('Best runs add up to 0:20.00')).toBeVisible();
  });

  it('says so when every stage is cleared', () => {
    finale(STAGE_IDS);
    expect(screen.getByText(/Every branch has come home/)).toBeVisible();
  });

  it('gives a screen reader her words as it opens', () => {
    finale();
    expect(screen.getByRole('dialog')).toHaveAccessibleDescription(/Tell me all about it later/);
  });

  it('rolls the log to its end, and then offers to play again', () => {
    const { pad, phrases } = finale();
    pass(35);
    expect(log().scrollTop).toBeCloseTo(500, -1);
    pass(35);
    expect(button('Watch again')).toHaveFocus();
    expect(phrases()).toBe(1);
    pad('south');
    expect([log().scrollTop, phrases()]).toEqual([0, 2]);
  });

  it('is skipped, or left, by the first press', () => {
    const { pad, state } = finale();
    pad('south');
    expect(log().scrollTop).toBeGreaterThanOrEqual(1000);
    pad('south', 'right', 'right', 'south');
    expect(state().screen).toBe('title');
  });

  it('leaves the log to a reader who scrolls it', () => {
    const { pad } = finale();
    pad('down', 'down', 'up');
    pass(80);
    expect(log().scrollTop).toBe(200);
  });

  it('stands still, at its end, with reduced motion', () => {
    const { phrases } = finale([], true);
    expect(log().scrollTop).toBeGreaterThanOrEqual(1000);
    expect(button('Stages')).toHaveFocus();
    expect(phrases()).toBe(1);
  });
});
