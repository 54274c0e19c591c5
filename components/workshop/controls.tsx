import { useContext, type ReactNode } from 'react';
import { valueAt } from '../../src/workshop/document.ts';
import type { NumberForm } from '../../src/workshop/form.ts';
import { formulaOf, readFormula } from '../../src/workshop/formula.ts';
import { LanguageContext, useText } from '../common/Text.tsx';
import { Typed } from './Typed.tsx';
import { stringOf, wordFor } from './words.ts';

interface Props {
  label: string;
  value: unknown;
  isOptional?: boolean;
  set: (value: unknown) => void;
}

export function Toggle(props: {
  label: string;
  isOn: boolean;
  set: (isOn: boolean) => void;
}): ReactNode {
  const { label, isOn, set } = props;
  return (
    <label className="toggle">
      {label}
      <input type="checkbox" checked={isOn} onChange={({ target }) => set(target.checked)} />
    </label>
  );
}

export function Choice({
  label,
  value,
  isOptional,
  options,
  isVerbatim,
  set,
}: Props & { options: readonly string[]; isVerbatim?: boolean }): ReactNode {
  const t = useText();
  const chosen = options.find((option) => option === value) ?? '';
  return (
    <label className="field">
      <span>{label}</span>
      <select value={chosen} onChange={({ target }) => set(target.value || undefined)}>
        {(isOptional || !chosen) && <option value="">—</option>}
        {options.map((option) => (
          <option key={option} value={option}>
            {isVerbatim ? option : wordFor(t, 'value', option)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Whole({
  label,
  value,
  isOptional,
  form,
  set,
}: Props & { form: NumberForm }): ReactNode {
  const { min, max } = form;
  const onType = (text: string): boolean => {
    const number = text === '' ? undefined : Number(text);
    const fits =
      number === undefined
        ? isOptional === true
        : Number.isInteger(number) && number >= min && number <= max;
    if (fits) set(number);
    return fits;
  };
  const shown = typeof value === 'number' ? String(value) : '';
  return (
    <Typed
      type="number"
      label={label}
      title={`${min} – ${max}`}
      min={min}
      max={max}
      value={shown}
      onType={onType}
    />
  );
}

/** Words in one language are a plain string, which stands for both. */
export function Words({ label, value, isOptional, set }: Props): ReactNode {
  const t = useText();
  const own = useContext(LanguageContext);
  const other = own === 'en' ? 'ja' : 'en';
  const words = {
    [own]: stringOf(typeof value === 'string' ? value : valueAt(value, [own])),
    [other]: stringOf(valueAt(value, [other])),
  };
  const typeIn = (language: string) => (text: string) => {
    const next = { ...words, [language]: text.replace(/\s*\n\s*/g, ' ') };
    const { en, ja } = next;
    set(
      next[other]
        ? { ...(en && { en }), ...(ja && { ja }) }
        : next[own] || (isOptional ? undefined : ''),
    );
    return true;
  };
  const language = t(`workshop.in.${other}`);
  return (
    <div>
      <Typed isLong label={label} value={words[own]} onType={typeIn(own)} />
      {(words[own] || words[other]) && (
        <Typed
          isLong
          className="field translation"
          label={`${label} (${language})`}
          placeholder={language}
          value={words[other]}
          onType={typeIn(other)}
        />
      )}
    </div>
  );
}

export function Lines({ label, value, isOptional, set }: Props): ReactNode {
  const onType = (text: string): boolean => {
    set(text.trim() === '' ? (isOptional ? undefined : []) : text.trimEnd().split('\n'));
    return true;
  };
  const lines = Array.isArray(value) ? value.map(stringOf).join('\n') : '';
  return <Typed isLong className="field code" label={label} value={lines} onType={onType} />;
}

/** A condition, as the file writes it. */
export function Formula({ label, value, set }: Props): ReactNode {
  const t = useText();
  const onType = (text: string): boolean => {
    const read = readFormula(text);
    if (read) set(read.value);
    return read !== undefined;
  };
  return (
    <Typed
      isLong
      className="field code"
      label={label}
      placeholder={t('workshop.formulaHelp', { example: '{"not": "lever"}' })}
      value={formulaOf(value)}
      onType={onType}
    />
  );
}
