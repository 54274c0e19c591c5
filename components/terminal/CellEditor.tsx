import type { ReactNode } from 'react';
import type { FunctionSite } from '../../src/store/function-work.ts';
import { literalOf } from '../../src/terminals/frame.ts';
import { useText } from '../common/Text.tsx';

const PLACES = [1000, 100, 10, 1];

interface Props {
  site: FunctionSite;
  result: number;
  onResult: (result: number) => void;
}

/** Sets the chosen cell with sliders, which a pad can work: one, or one for each of four digits. */
export function CellEditor({ site: { range, signature }, result, onResult }: Props): ReactNode {
  const t = useText();
  if (range.kind === 'steps') {
    const shown = literalOf(result, signature.returns);
    const { most, step } = range;
    const label = t('function.result');
    return <Slider {...{ label, shown, most, step }} value={result} onChange={onResult} />;
  }
  const code = Math.abs(result) % (10 * PLACES[0]);
  return PLACES.map((place, index) => {
    const digit = Math.floor(code / place) % 10;
    return (
      <Slider
        key={place}
        label={t('function.digit', { number: index + 1 })}
        shown={String(digit)}
        value={digit}
        most={9}
        onChange={(to) => onResult(code + (to - digit) * place)}
      />
    );
  });
}

interface SliderProps {
  label: string;
  shown: string;
  value: number;
  most: number;
  step?: number;
  onChange: (value: number) => void;
}

export function Slider({ label, shown, value, most, step = 1, onChange }: SliderProps): ReactNode {
  return (
    <label className="cell-slider">
      <span className="caption">{label}</span>
      <input
        type="range"
        min={0}
        max={most}
        step={step}
        value={value}
        aria-label={label}
        aria-valuetext={shown}
        onChange={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
      <b aria-hidden="true">{shown}</b>
    </label>
  );
}
