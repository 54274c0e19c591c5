import { Fragment, type ReactNode } from 'react';
import type { Action } from '../../src/input/bindings.ts';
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

export function KeyList(): ReactNode {
  const t = useText();
  return (
    <dl className="key-list" aria-label={t('pause.controls')}>
      {ROWS.map(([label, ...actions]) => (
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
