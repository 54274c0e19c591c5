import { Fragment, type ReactNode } from 'react';
import type { Kind } from '../../src/game/mechanics/index.ts';
import type { Action } from '../../src/input/bindings.ts';
import type { Stage } from '../../src/stages/stage.ts';
import type { TextKey } from '../../src/text/index.ts';
import { KeyCap } from '../common/KeyCap.tsx';
import { useText } from '../common/Text.tsx';

/** Each thing that a player can do, and the keys that are down together for it. */
const ROWS: readonly (readonly [TextKey, ...Action[]])[] = [
  ['action.left', 'left'],
  ['action.right', 'right'],
  ['action.jump', 'jump'],
  ['action.rewind', 'rewind'],
  ['action.fast', 'rewind', 'fast'],
  ['keys.slow', 'rewind', 'jump'],
  ['keys.use', 'use'],
  ['keys.down', 'fast'],
  ['action.reset', 'reset'],
];

/** These rows are listed only on a stage that has one of their kinds of piece. */
const NEEDED_KINDS: Partial<Record<TextKey, readonly Kind[]>> = {
  'keys.use': ['terminal', 'function', 'key'],
  'keys.down': ['cell', 'socket'],
};

export function KeyList({ stage }: { stage: Stage }): ReactNode {
  const t = useText();
  const rows = ROWS.filter(([label]) => {
    const needed = NEEDED_KINDS[label];
    return !needed || stage.pieces.some(({ kind }) => needed.includes(kind));
  });
  return (
    <dl className="key-list" aria-label={t('pause.controls')}>
      {rows.map(([label, ...actions]) => (
        <div key={label}>
          <dt>{t(label)}</dt>
          <dd>
            {actions.map((action, place) => (
              <Fragment key={action}>
                {place > 0 && ' + '}
                <KeyCap control={action} />
              </Fragment>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
