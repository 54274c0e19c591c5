import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import type { Device } from '../../src/input/bindings.ts';
import type { TerminalWork } from '../../src/store/state.ts';
import { judge } from '../../src/terminals/judge.ts';
import { PUZZLES, type TerminalId } from '../../src/terminals/puzzles.ts';
import { indented } from './code-view.ts';
import { Editor } from './Editor.tsx';

interface Props {
  id: TerminalId;
  /** Opens with this body already checked. */
  checked?: string;
  hintsShown?: number;
  device?: Device;
}

/** The editor and the real judge, with no game behind them. */
function Workbench({ id, checked, hintsShown = 0, device = 'keyboard' }: Props): ReactNode {
  const [work, setWork] = useState<TerminalWork>(() => {
    const draft = checked ? { body: indented(checked), isTyped: true } : undefined;
    return { hintsShown, draft, verdict: draft && judge(id, draft.body) };
  });
  const update = (changes: Partial<TerminalWork>): void =>
    setWork((now) => ({ ...now, ...changes }));
  return (
    <Editor
      id={id}
      work={work}
      lit={work.verdict?.verdict === 'correct' ? [id] : []}
      device={device}
      onEdit={(draft) => update({ draft, verdict: undefined })}
      onCheck={(body) => update({ verdict: judge(id, body) })}
      onHints={(shown) => update({ hintsShown: shown })}
      onClose={() => update({ verdict: undefined, hintsShown: 0 })}
    />
  );
}

export default { title: 'Terminal', component: Workbench } satisfies Meta<Props>;
type Story = StoryObj<Props>;

export const Ownership: Story = { args: { id: 'ownership' } };
export const Match: Story = { args: { id: 'match' } };
export const Iterator: Story = { args: { id: 'iterator' } };

export const Correct: Story = { args: { id: 'match', checked: PUZZLES.match.answer } };
export const CompileError: Story = {
  args: { id: 'ownership', checked: PUZZLES.ownership.starter },
};
export const WrongResult: Story = { args: { id: 'iterator', checked: PUZZLES.iterator.starter } };
export const Unsupported: Story = {
  args: { id: 'ownership', checked: 'let past = unsafe { std::ptr::read(&timeline) };' },
};

export const LastHintOnAPad: Story = { args: { id: 'iterator', hintsShown: 3, device: 'pad' } };
