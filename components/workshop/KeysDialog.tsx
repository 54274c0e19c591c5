import type { ReactNode } from 'react';
import { useText } from '../common/Text.tsx';
import { DeskDialog } from './DeskDialog.tsx';

const KEYS = {
  play: ['P', 'Shift P'],
  tools: ['V', 'W', 'S'],
  steer: ['← ↑ → ↓', 'Shift'],
  point: ['Ctrl ← ↑ → ↓'],
  click: ['Enter', 'Shift Enter'],
  next: ['N', 'Shift N', 'A'],
  letGo: ['Esc'],
  clip: ['Ctrl C', 'Ctrl X', 'Ctrl V'],
  edit: ['D', 'Delete'],
  focus: ['T', 'B', 'I'],
  view: ['+', '−', '0'],
  offGrid: ['Alt'],
} as const;

export function KeysDialog(): ReactNode {
  const t = useText();
  return (
    <DeskDialog heading={t('workshop.keys')}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so keys must reach it. */}
      <dl className="key-table" tabIndex={0}>
        {(Object.keys(KEYS) as (keyof typeof KEYS)[]).map((name) => (
          <div key={name}>
            <dt>
              {KEYS[name].map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{t(`workshop.keys.${name}`)}</dd>
          </div>
        ))}
      </dl>
    </DeskDialog>
  );
}
