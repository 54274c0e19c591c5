import { expect, it } from 'vitest';
import { parseScript } from '../../src/game/script.ts';
import { signatureOf } from '../../src/game/signature.ts';
import { WORLDS } from '../../src/stages/index.ts';
import { JUDGE } from '../../src/terminals/script-judge.ts';
import { play } from '../game/play.ts';

const { stages } = WORLDS.find(({ id }) => id === 'functions')!;

it.each(stages)('stage $id needs no code but its snippets and the digits it shows', (stage) => {
  const terminal = stage.pieces.find(({ kind }) => kind === 'function');
  const tableOf = (body: string) => JUDGE.tabulate(signatureOf(terminal), body);
  const snippets = terminal.snippets.map(tableOf);
  const digits = play(stage, 'wait 1')
    .world.piecesOf('oracle')
    .map(({ state }) => [state.digits]);
  const answers = parseScript(stage.solution).filter((step) => step.kind === 'answer');

  expect(snippets).not.toContain(undefined);
  expect(answers).not.toEqual([]);
  for (const { body } of answers) expect([...snippets, ...digits]).toContainEqual(tableOf(body));
});
