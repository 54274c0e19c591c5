// A control for each form that the schema can give a value. The value itself may be faulty.
import type { ReactNode } from 'react';
import type { Path } from '../../src/game/logic.ts';
import { setValue } from '../../src/store/workshop/editing.ts';
import { valueAt } from '../../src/workshop/document.ts';
import { initialOf, type Form, type Forms } from '../../src/workshop/form.ts';
import { newParameter } from '../../src/workshop/wiring.ts';
import { Button } from '../common/Button.tsx';
import { Icon } from '../common/Icon.tsx';
import { useText } from '../common/Text.tsx';
import { Choice, Formula, Lines, Toggle, Whole, Words } from './controls.tsx';
import { useDesk, useDeskState } from './desk-context.ts';
import { NameChoice, ParameterField } from './FunctionFields.tsx';
import { Typed } from './Typed.tsx';
import { WiresField } from './WiresField.tsx';
import { stringOf, wordFor } from './words.ts';

interface Props<Type = Form['type']> {
  form: Form & { type: Type };
  path: Path;
  label: string;
}

export function Fields({ forms, path }: { forms: Forms; path: Path }): ReactNode {
  const t = useText();
  return Object.entries(forms).map(([key, form]) => (
    <Field key={key} form={form} path={[...path, key]} label={wordFor(t, 'field', key)} />
  ));
}

export function Field({ form, path, label }: Props): ReactNode {
  const desk = useDesk();
  const value = useDeskState(({ file }) => valueAt(file, path));
  const { isOptional } = form;
  const set = (next: unknown): void => setValue(desk, path, next);
  const type = (next: unknown): void => setValue(desk, path, next, path.join('.'));
  const typing = { label, value, isOptional, set: type };

  switch (form.type) {
    case 'flag':
      return (
        <Toggle
          label={label}
          isOn={value === true}
          set={(isOn) => set(isOn || (isOptional ? undefined : false))}
        />
      );
    case 'choice':
      return (
        <Choice
          {...typing}
          value={value ?? form.fallback}
          options={form.options}
          isOptional={isOptional && !form.fallback}
          set={set}
        />
      );
    case 'number':
      return <Whole {...typing} value={value ?? form.fallback} form={form} />;
    case 'string':
    case 'rust': {
      const onType = (text: string): boolean => {
        type(text || (isOptional ? undefined : ''));
        return true;
      };
      const code = form.type === 'rust' && { isLong: true, className: 'field code' };
      return <Typed {...code} label={label} value={stringOf(value)} onType={onType} />;
    }
    case 'call':
      return <NameChoice of="name" path={path} label={label} value={value} />;
    case 'parameter':
      return <ParameterField path={path} label={label} value={value} />;
    case 'text':
      return <Words {...typing} />;
    case 'lines':
      return <Lines {...typing} />;
    case 'input':
      return <WiresField path={path} label={label} value={value} />;
    case 'condition':
    case 'json':
      return <Formula {...typing} />;
    case 'numbers':
      return <Numbers form={form} path={path} label={label} />;
    case 'list':
      return <List form={form} path={path} label={label} />;
    case 'group':
      return (
        <fieldset>
          <legend>{label}</legend>
          <Fields forms={form.entries} path={path} />
        </fieldset>
      );
  }
}

/** Where a new place among a piece's options starts: beside the piece. */
function useNearby(path: Path): () => number[] {
  const { store } = useDesk();
  return () => {
    const piece = path[0] === 'pieces' ? store.getState().file.pieces[Number(path[1])] : undefined;
    const [x, y, width] = piece?.rect ?? [0, 0, 0];
    return [x + width + 20, y, 120, 60];
  };
}

function Numbers({ form, path, label }: Props<'numbers'>): ReactNode {
  const desk = useDesk();
  const t = useText();
  const nearby = useNearby(path);
  const value = useDeskState(({ file }) => valueAt(file, path) ?? form.fallback);
  const numbers: unknown[] | undefined = Array.isArray(value) ? value : undefined;
  const names = form.parts[0].axis ? ['x', 'y', 'w', 'h'] : ['w', 'h'];
  const toggle = (): void => setValue(desk, path, numbers ? undefined : initialOf(form, nearby()));
  return (
    <fieldset className="numbers">
      <legend>{label}</legend>
      {numbers &&
        form.parts.map((part, at) => (
          <Whole
            key={at}
            label={names[at] ?? String(at + 1)}
            value={numbers[at]}
            form={part}
            set={(next) => setValue(desk, path, numbers.toSpliced(at, 1, next), path.join('.'))}
          />
        ))}
      {(!numbers || (form.isOptional && !form.fallback)) && (
        <Button onPress={toggle}>
          {t(numbers ? 'workshop.remove' : 'workshop.add', { label })}
        </Button>
      )}
    </fieldset>
  );
}

function List({ form, path, label }: Props<'list'>): ReactNode {
  const desk = useDesk();
  const t = useText();
  const nearby = useNearby(path);
  const count = useDeskState(({ file }) => {
    const list = valueAt(file, path);
    return Array.isArray(list) ? list.length : 0;
  });
  const one = wordFor(t, 'item', String(path.at(-1)));
  const add = (): void => {
    const others = valueAt(desk.store.getState().file, path);
    const item =
      form.item.type === 'parameter' ? newParameter(others) : initialOf(form.item, nearby());
    setValue(desk, [...path, count], item);
  };
  const remove = (at: number): void =>
    setValue(desk, count === 1 && form.isOptional ? path : [...path, at], undefined);
  return (
    <fieldset className="list">
      <legend>{label}</legend>
      {Array.from({ length: count }, (_, at) => (
        <div key={at} className="list-item">
          <Field form={form.item} path={[...path, at]} label={`${one} ${at + 1}`} />
          <Button
            className="bare"
            aria-label={t('workshop.remove', { label: `${one} ${at + 1}` })}
            onPress={() => remove(at)}
          >
            <Icon name="cross" />
          </Button>
        </div>
      ))}
      {count < form.most && <Button onPress={add}>{t('workshop.add', { label: one })}</Button>}
    </fieldset>
  );
}
