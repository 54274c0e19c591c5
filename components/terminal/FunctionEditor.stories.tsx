import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import type { Device } from '../../src/input/bindings.ts';
import { siteOf } from '../../src/store/function-work.ts';
import { startStage } from '../../src/store/screens.ts';
import { stillGame } from '../still-game.ts';
import { indented } from './code-view.ts';
import { FunctionEditor } from './FunctionEditor.tsx';

interface Props {
  stageId: string;
  /** In place of the starter. */
  body?: string;
  device?: Device;
}

const nothing = (): void => {};

/** A stage's first function and the real judge, with nothing to run the code on. */
function Workbench({ stageId, body, device = 'keyboard' }: Props): ReactNode {
  const [site] = useState(() => {
    const { stage, run } = stillGame('en', (game) => startStage(game, stageId)).store.getState();
    const { world } = run;
    const [{ spec }] = world.piecesOf('function');
    return siteOf(stage, world, world.programNamed(spec.name)!);
  });
  return (
    <FunctionEditor
      site={site}
      draft={body ? { body: indented(body), isTyped: true } : undefined}
      device={device}
      onEdit={nothing}
      onRun={nothing}
      onClose={nothing}
    />
  );
}

export default { title: 'Function terminal', component: Workbench } satisfies Meta<Props>;
type Story = StoryObj<Props>;

export const Lift: Story = { args: { stageId: 'f1', body: 't / 2' } };
export const Digits: Story = { args: { stageId: 'f2' } };
export const DoorsOnAPad: Story = { args: { stageId: 'f6', device: 'pad' } };

export const CompileError: Story = { args: { stageId: 'f1', body: 'if t < 5 { 0 }' } };
export const Overflow: Story = { args: { stageId: 'f1', body: '4 - t' } };
export const EndlessLoop: Story = { args: { stageId: 'f1', body: 'while t == 5 {}\n4' } };
