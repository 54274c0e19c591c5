import type { KeyboardEvent, ReactNode } from 'react';
import { chooseTool } from '../../src/store/workshop/pointing.ts';
import type { Tool } from '../../src/workshop/gestures.ts';
import { PLACEABLES } from '../../src/workshop/kinds.ts';
import { Button } from '../common/Button.tsx';
import { useText } from '../common/Text.tsx';
import { focusBoard, useDesk, useDeskState } from './desk-context.ts';
import { Portrait } from './Portrait.tsx';
import { aboutOf, wordFor } from './words.ts';

const TOOLS: readonly Tool[] = ['select', 'wire', ...PLACEABLES];

/** It is one stop for Tab, and the arrows move within it. */
function moveFocus(event: KeyboardEvent<HTMLButtonElement>): void {
  const buttons = [...event.currentTarget.parentElement!.querySelectorAll('button')];
  const columns = buttons.filter(({ offsetTop }) => offsetTop === buttons[0].offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  buttons[buttons.indexOf(event.currentTarget) + step]?.focus();
}

export function Palette(): ReactNode {
  const desk = useDesk();
  const t = useText();
  const chosen = useDeskState((state) => state.tool);
  return (
    <section className="pane palette" aria-label={t('workshop.pieces')}>
      <h2>{t('workshop.pieces')}</h2>
      <div role="toolbar" aria-label={t('workshop.pieces')}>
        {TOOLS.map((tool) => (
          <Button
            key={tool}
            title={aboutOf(t, tool)}
            aria-pressed={tool === chosen}
            tabIndex={tool === chosen ? 0 : -1}
            onKeyDown={moveFocus}
            onPress={() => {
              chooseTool(desk, tool);
              focusBoard();
            }}
          >
            <Portrait of={tool} />
            {wordFor(t, 'kind', tool)}
          </Button>
        ))}
      </div>
    </section>
  );
}
