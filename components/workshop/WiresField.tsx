import type { ReactNode } from 'react';
import type { Path } from '../../src/game/logic.ts';
import { editFile, setValue } from '../../src/store/workshop/editing.ts';
import { itemsOf, isPiece } from '../../src/workshop/items.ts';
import { canSend, connect, inputOf, JOINS, nameOf, wiresOf } from '../../src/workshop/wiring.ts';
import type { Wires } from '../../src/workshop/wiring.ts';
import { Button } from '../common/Button.tsx';
import { Icon } from '../common/Icon.tsx';
import { useText } from '../common/Text.tsx';
import { Choice, Formula, Toggle } from './controls.tsx';
import { useDesk, useDeskState } from './desk-context.ts';
import { tagOf, wordFor } from './words.ts';

/** A piece's input: its wires and how they are joined, or a formula for what that cannot say. */
export function WiresField({
  path,
  label,
  value,
}: {
  path: Path;
  label: string;
  value: unknown;
}): ReactNode {
  const desk = useDesk();
  const t = useText();
  const file = useDeskState((state) => state.file);
  const receiver = Number(path[1]);
  const wires = wiresOf(value);
  const signals = wires?.signals ?? [];
  const change = (changes: Partial<Wires>): void =>
    setValue(desk, path, inputOf({ ...wires!, ...changes }));
  const senders = itemsOf(file)
    .filter(isPiece)
    .filter(({ kind, index }) => canSend(kind) && index !== receiver)
    .filter(({ index }) => !signals.includes(nameOf(file.pieces[index], 'output') ?? ''));

  return (
    <fieldset className="wires">
      <legend>{label}</legend>
      {signals.map((name, at) => (
        <p key={at} className="wire-chip">
          {t(wires?.isInverted && signals.length === 1 ? 'workshop.isOff' : 'workshop.isOn', {
            name,
          })}
          <Button
            className="bare"
            aria-label={t('workshop.remove', { label: name })}
            onPress={() => change({ signals: signals.toSpliced(at, 1) })}
          >
            <Icon name="cross" />
          </Button>
        </p>
      ))}
      <select
        aria-label={t('workshop.addWire')}
        value=""
        onChange={({ target }) => editFile(desk, connect(file, Number(target.value), receiver))}
      >
        <option value="">{t('workshop.addWire')}</option>
        {senders.map((item) => (
          <option key={item.key} value={item.index}>
            {wordFor(t, 'kind', item.kind)} {tagOf(file, item)}
          </option>
        ))}
      </select>
      {wires && signals.length > 1 && (
        <Choice
          label={t('workshop.join')}
          value={wires.join}
          options={JOINS.filter((join) => join !== 'differ' || signals.length === 2)}
          set={(chosen) => change({ join: JOINS.find((join) => join === chosen) })}
        />
      )}
      {wires && signals.length > 0 && (
        <Toggle
          label={t('workshop.invert')}
          isOn={wires.isInverted}
          set={(isInverted) => change({ isInverted })}
        />
      )}
      <details open={wires ? undefined : true}>
        <summary>{t('workshop.formula')}</summary>
        <Formula
          label={t('workshop.formula')}
          value={value}
          set={(next) => setValue(desk, path, next, path.join('.'))}
        />
      </details>
    </fieldset>
  );
}
