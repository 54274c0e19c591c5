// The controls that only function terminals and their callers need.
import type { ReactNode } from 'react';
import type { Path } from '../../src/game/logic.ts';
import { setValue } from '../../src/store/workshop/editing.ts';
import { valueAt } from '../../src/workshop/document.ts';
import { PARAMETER_FORMS } from '../../src/workshop/form.ts';
import { namesIn, type NameKey } from '../../src/workshop/wiring.ts';
import { useText } from '../common/Text.tsx';
import { Choice, Toggle, Whole } from './controls.tsx';
import { useDesk, useDeskState } from './desk-context.ts';
import { Typed } from './Typed.tsx';
import { stringOf } from './words.ts';

interface Props {
  path: Path;
  label: string;
  value: unknown;
}

/** Chooses among the stage's functions, or its signals. */
export function NameChoice({ path, label, value, of }: Props & { of: NameKey }): ReactNode {
  const desk = useDesk();
  const file = useDeskState((state) => state.file);
  return (
    <Choice
      isVerbatim
      label={label}
      value={value}
      options={[...namesIn(file, of)]}
      set={(name) => setValue(desk, path, name)}
    />
  );
}

export function ParameterField({ path, label, value }: Props): ReactNode {
  const desk = useDesk();
  const t = useText();
  const [name, from, upTo, wraps, signal] = ['name', 'from', 'upTo', 'wraps', 'signal'].map((key) =>
    valueAt(value, [key]),
  );
  const type = (key: string, next: unknown): true => {
    setValue(desk, [...path, key], next, [...path, key].join('.'));
    return true;
  };
  const choose = (source: unknown): void => {
    const [first = ''] = namesIn(desk.store.getState().file, 'output');
    const count = { name, from: source, upTo: upTo ?? 7, ...(wraps === true && { wraps }) };
    setValue(desk, path, source === 'signal' ? { name, signal: first } : count);
  };
  return (
    <fieldset>
      <legend>{label}</legend>
      <Typed
        className="field code"
        label={t('field.name')}
        value={stringOf(name)}
        onType={(text) => type('name', text)}
      />
      <Choice
        label={t('field.from')}
        value={signal === undefined ? from : 'signal'}
        options={PARAMETER_FORMS.sources}
        set={choose}
      />
      {signal === undefined ? (
        <>
          <Whole
            label={t('field.upTo')}
            value={upTo}
            form={PARAMETER_FORMS.upTo}
            set={(next) => type('upTo', next)}
          />
          <Toggle
            label={t('field.wraps')}
            isOn={wraps === true}
            set={(isOn) => setValue(desk, [...path, 'wraps'], isOn || undefined)}
          />
        </>
      ) : (
        <NameChoice
          of="output"
          path={[...path, 'signal']}
          label={t('field.signal')}
          value={signal}
        />
      )}
    </fieldset>
  );
}
