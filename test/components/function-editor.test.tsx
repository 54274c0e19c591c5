import { EditorView } from '@codemirror/view';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { beforeEach, expect, it, vi } from 'vitest';
import type { Signature } from '../../src/game/signature.ts';
import { stageOf } from '../../src/stages/stage.ts';
import { scriptOfAttempt } from '../../src/store/attempts.ts';
import { playStage, watchScript } from '../../src/store/screens.ts';
import { tabulate } from '../../src/terminals/tabulate.ts';
import { play as replay } from '../game/play.ts';
import { DOORS, LIFT, liftUpTo, ORACLE, WAIT_THEN_RISE } from '../stages/function-stages.ts';
import { renderApp } from './render-app.tsx';

/** Runs the real judge. While it is held, it keeps its replies back. */
class FakeWorker extends EventTarget {
  static latest: FakeWorker;
  readonly asked: string[] = [];
  held: (() => void)[] | undefined;

  constructor() {
    super();
    FakeWorker.latest = this;
  }

  postMessage({ signature, body }: { signature: Signature; body: string }) {
    this.asked.push(body.trim());
    const data = tabulate(signature, body);
    const reply = () => act(() => void this.dispatchEvent(new MessageEvent('message', { data })));
    if (this.held) this.held.push(reply);
    else setTimeout(reply);
  }

  release() {
    const replies = this.held!;
    this.held = undefined;
    for (const reply of replies) reply();
  }

  terminate() {}
}

beforeEach(() => void vi.stubGlobal('Worker', FakeWorker));

const PATIENT = { timeout: 30_000 };
const cells = () => [...document.querySelectorAll('.cell b')].map((it) => it.textContent).join(' ');
const code = () => EditorView.findFromDOM(screen.getByRole('textbox'))!.state.doc.toString();
const verdict = () => document.querySelector('.verdict');
const settled = () => screen.findByRole('region', { name: /table/, busy: false }, PATIENT);

async function openTerminal(file: object) {
  const app = renderApp();
  const stage = stageOf(file);
  act(() => playStage(app.game, stage));
  const open = async () => {
    app.play('wait 2');
    await app.user.keyboard('e');
    await settled();
  };
  const paste = async (text: string) => {
    await app.user.keyboard('{Control>}a{/Control}');
    await app.user.paste(text);
  };
  const enter = (text: string) => paste(text).then(settled);
  const run = async () => {
    await app.user.keyboard('{F5}');
    await waitFor(() => expect(app.state().screen).toBe('play'), PATIENT);
  };
  const running = () => app.state().run.world.programNamed('height')!.code.body.trim();
  await open();
  return { ...app, stage, open, paste, enter, run, running };
}

it('previews the table and its effect, and leaves the stage alone until RUN', async () => {
  const { enter, user, running, run } = await openTerminal(LIFT);
  await enter('t as i32 * 50');
  expect(cells()).toBe('0 50 100 150 200 250 300 350');
  await user.click(screen.getByRole('button', { name: 'height(7): 350' }));
  expect(screen.getByRole('figure')).toHaveTextContent('height(7) platform at 300');
  expect(running()).toBe('0');
  await run();
  expect(running()).toBe('t as i32 * 50');
});

it('says which doors a row opens', async () => {
  const { enter, user } = await openTerminal(DOORS);
  await enter('if pulled { 2 } else { 1 }');
  expect(screen.getByRole('figure')).toHaveTextContent('door open · door shut');
  await user.click(screen.getByRole('button', { name: 'door(true, 1): 2' }));
  expect(screen.getByRole('figure')).toHaveTextContent('door shut · door open');
});

it('does not let the preview give an oracle’s digits away', async () => {
  const { enter, state } = await openTerminal(ORACLE);
  const { digits } = state().run.world.piecesOf('oracle')[0].state;
  const shownFor = async (guess: number) => {
    const table = await enter(String(guess));
    return table.textContent.replace(/\d/g, '');
  };
  expect(await shownFor(digits)).toBe(await shownFor(digits + 1));
});

it.each([
  ['t * 50', /E0308.*as i32/, undefined],
  ['[0, 300][t]', /E0277.*as usize/, undefined],
  ['(3 - t) as i32', /NO RESULT height\(4\) panicked/, 'height(4)'],
  ['assert!(t != 6); 0', /height\(6\) panicked with assertion failed/, 'height(6)'],
  ['while t == 5 {} 0', /height\(5\) never finishes/, 'height(5)'],
  ['let mut n = 1u64; while t == 2 && n > 0 { n += 1; } 0', /CANNOT.*height\(2\)/, 'height(2)'],
])('refuses %s, shows where, and changes nothing', async (body, reply, call) => {
  const { game, enter, user, state, running } = await openTerminal(LIFT);
  const sounds: string[] = [];
  game.sounds.listen((sound) => sounds.push(sound));
  await enter('7');
  await enter(body);
  expect(verdict()).toHaveTextContent(reply);
  expect(cells()).toMatch(/^7 7 /);
  const failed = screen.queryByRole('button', { name: /NO RESULT/ });
  expect(failed?.getAttribute('aria-label')?.split(':')[0]).toBe(call);
  await user.keyboard('{F5}');
  await waitFor(() => expect(sounds).toEqual(['refused']), PATIENT);
  expect([state().screen, running()]).toEqual(['editor', '0']);
  expect(scriptOfAttempt(state().run).text()).not.toContain('answer');
});

it('skips bodies that were typed over while the judge was busy', async () => {
  const { paste, user, state, running } = await openTerminal(LIFT);
  const worker = FakeWorker.latest;
  worker.held = [];
  for (const body of ['1', '2', '3']) {
    await paste(body);
    await user.keyboard('{F5}');
  }
  worker.release();
  await waitFor(() => expect(state().screen).toBe('play'), PATIENT);
  expect([worker.asked, running()]).toEqual([['0', '1', '3'], '3']);
});

it('says so when the worker fails, and starts another for the next try', async () => {
  const { paste, user, run, running } = await openTerminal(LIFT);
  const worker = FakeWorker.latest;
  worker.held = [];
  await paste('9');
  await user.keyboard('{F5}');
  act(() => void worker.dispatchEvent(new Event('error')));
  expect(verdict()).toHaveTextContent('Try again');
  await run();
  expect(running()).toBe('9');
});

it('writes an edit of the cells as Rust, which undo takes back', async () => {
  const { user, enter } = await openTerminal(LIFT);
  await enter('t as i32 * 0');
  await user.click(screen.getByRole('button', { name: 'height(4): 0' }));
  fireEvent.change(screen.getByRole('slider', { name: 'Result' }), { target: { value: 300 } });
  expect(code()).toContain('4 => 300,');
  await user.click(screen.getByRole('button', { name: /every later cell/ }));
  await settled();
  expect(cells()).toBe('0 0 0 0 300 300 300 300');
  expect(code()).toContain('0..=3 => 0,');
  await user.keyboard('{Control>}zz{/Control}');
  expect(code()).toContain('t as i32 * 0');
});

it('shows a long table a page at a time', async () => {
  const { enter } = await openTerminal(liftUpTo(1023));
  await enter('t as i32');
  fireEvent.change(screen.getByRole('slider', { name: 'Page' }), { target: { value: 63 } });
  expect(cells()).toMatch(/^1008( \d+){14} 1023$/);
});

it('keeps the draft when a rewind takes a pale terminal’s code back', async () => {
  const { enter, run, play, open, running } = await openTerminal(LIFT);
  await enter('t as i32');
  await run();
  play('wait 10; rewind 11');
  expect(running()).toBe('0');
  await open();
  expect(code()).toContain('t as i32');
});

it('records a body of several lines as an answer line that replays', async () => {
  const { enter, run, play, state, stage } = await openTerminal(LIFT);
  await enter('// wait for me\nif t < 4 {\n    0\n} else {\n    300\n}');
  await run();
  play(LIFT.solution!.slice(1).join('\n'));
  const script = scriptOfAttempt(state().run).text()!;
  expect(script).toContain(`answer ${WAIT_THEN_RISE}\n`);
  expect(replay(stage, script).world.state.cleared).toBe(true);
});

it('shows the code of a solution that is being watched', async () => {
  const { game, ticks, state } = renderApp();
  const stage = stageOf(LIFT);
  act(() => playStage(game, stage));
  await act(() => watchScript(game, stage.solution!));
  act(() => ticks(5));
  expect(screen.getByText(WAIT_THEN_RISE)).toBeInTheDocument();
  expect(screen.getByText('fn height(t: u32) -> i32')).toBeInTheDocument();
  expect(state().run.world.programNamed('height')!.code.body).toBe(WAIT_THEN_RISE);
});
