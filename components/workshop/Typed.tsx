import { useState, type ComponentProps, type ReactNode } from 'react';
import { endStroke } from '../../src/store/workshop/editing.ts';
import { useDesk } from './desk-context.ts';

interface Props extends Pick<
  ComponentProps<'input'>,
  'type' | 'min' | 'max' | 'placeholder' | 'title'
> {
  label: string;
  value: string;
  isLong?: boolean;
  className?: string;
  /** Called for each key. It says whether the draft has taken the text. */
  onType: (text: string) => boolean;
}

/** A text box that keeps what is half typed, and goes back to the draft's value when it is left. */
export function Typed({
  label,
  value,
  isLong,
  onType,
  className = 'field',
  ...rest
}: Props): ReactNode {
  const desk = useDesk();
  const [typed, setTyped] = useState<{ text: string; isTaken: boolean }>();
  const props = {
    value: typed?.text ?? value,
    spellCheck: false,
    'aria-invalid': typed?.isTaken === false,
    onChange: ({ target }: { target: { value: string } }) =>
      setTyped({ text: target.value, isTaken: onType(target.value) }),
    onBlur: () => {
      setTyped(undefined);
      endStroke(desk);
    },
  };
  return (
    <label className={className}>
      <span>{label}</span>
      {isLong ? (
        <textarea rows={1} placeholder={rest.placeholder} {...props} />
      ) : (
        <input {...rest} {...props} />
      )}
    </label>
  );
}
