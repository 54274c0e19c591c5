import type { ReactNode } from 'react';
import {
  ACTIONS,
  actionsFor,
  conflictsIn,
  DEVICES,
  SLOTS,
  type Action,
} from '../../src/input/bindings.ts';
import { listenFor, restoreBindings } from '../../src/store/settings.ts';
import type { BindingSlot } from '../../src/store/state.ts';
import { Button } from '../common/Button.tsx';
import { useGame, useGameState } from '../common/game-context.ts';
import { Icon } from '../common/Icon.tsx';
import { useInputName } from '../common/KeyCap.tsx';
import { useText } from '../common/Text.tsx';

export function BindingTable(): ReactNode {
  const game = useGame();
  const t = useText();
  return (
    <div className="bindings">
      <h2>{t('bindings.heading')}</h2>
      <table>
        <thead>
          <tr>
            <td aria-hidden="true" />
            {DEVICES.map((device) => (
              <th key={device} colSpan={SLOTS[device]} scope="colgroup" className="caption">
                {t(`bindings.${device}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ACTIONS.map((action) => (
            <tr key={action} data-row>
              <th scope="row">
                {t(`action.${action}`)}
                {hasNote(action) && <span className="caption">{t(`action.${action}.note`)}</span>}
              </th>
              {DEVICES.flatMap((device) =>
                Array.from({ length: SLOTS[device] }, (_, slot) => (
                  <td key={`${device}${slot}`}>
                    <Slot device={device} action={action} slot={slot} />
                  </td>
                )),
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <Button onPress={() => restoreBindings(game)}>{t('bindings.restore')}</Button>
      <Guidance />
    </div>
  );
}

/** These do a second thing, which shares their keys. */
function hasNote(action: Action): action is 'jump' | 'fast' | 'use' {
  return action === 'jump' || action === 'fast' || action === 'use';
}

function Slot({ device, action, slot }: BindingSlot): ReactNode {
  const game = useGame();
  const t = useText();
  const nameOf = useInputName();
  const bindings = useGameState(({ preferences }) => preferences[device]);
  const waiting = useGameState(
    ({ listening }) =>
      listening?.device === device && listening.action === action && listening.slot === slot,
  );
  const code = bindings[action].at(slot);
  const name = code && nameOf({ device, code });
  const conflicts = code !== undefined && actionsFor(bindings, code).length > 1;
  const label = t('bindings.slot', {
    action: t(`action.${action}`),
    device: t(`bindings.${device}`),
    slot: slot + 1,
    name: name ?? t('bindings.empty'),
  });

  return (
    <Button
      aria-label={label}
      data-waiting={waiting}
      data-conflict={conflicts}
      onPress={() => listenFor(game, { device, action, slot })}
      onBlur={() => listenFor(game, undefined)}
    >
      {conflicts && <Icon name="warning" />}
      {waiting ? '…' : (name ?? '·')}
    </Button>
  );
}

/** What to press, or else what clashes, or else what can never be remapped. */
function Guidance(): ReactNode {
  const t = useText();
  const nameOf = useInputName();
  const listening = useGameState((state) => state.listening);
  const preferences = useGameState((state) => state.preferences);
  const conflicts = DEVICES.flatMap((device) =>
    conflictsIn(preferences[device]).map(({ code, actions }) =>
      t(actions.includes('reset') ? 'bindings.conflictWithReset' : 'bindings.conflict', {
        name: nameOf({ device, code }),
        actions: actions.map((action) => t(`action.${action}`)).join(' / '),
      }),
    ),
  );
  const clash = !listening && conflicts.length > 0;

  return (
    <output className={clash ? 'guidance settings-problem' : 'guidance caption'}>
      {listening
        ? t(`bindings.listen.${listening.device}`, { action: t(`action.${listening.action}`) })
        : conflicts.join('\n') || t('bindings.fixed')}
    </output>
  );
}
