import type { ReactNode, Ref } from 'react';
import type { Device } from '../../src/input/bindings.ts';
import { COMMANDS } from '../../src/input/commands.ts';
import { inputName } from '../../src/input/names.ts';
import { Button } from '../common/Button.tsx';
import { useText } from '../common/Text.tsx';
import { HINT_COUNT } from './Hints.tsx';

interface Props {
  device: Device;
  /** On the main button. */
  verb: string;
  children?: ReactNode;
  onClose: () => void;
  onReset: () => void;
  onCheck: () => void;
}

/** The row under the code. A narrow window leaves out the `shortcut` labels. */
export function Buttons({ device, verb, children, ...on }: Props): ReactNode {
  const t = useText();
  const keyboard = device === 'keyboard';
  return (
    <footer data-row>
      <Button onPress={on.onClose}>
        <kbd className={`shortcut ${device}`}>
          {inputName({ device, code: COMMANDS.back[device][0] })}
        </kbd>{' '}
        {t('editor.close')}
      </Button>
      {children}
      {keyboard && (
        <span className="shortcut">
          <kbd>F6</kbd> {t('editor.leave')}
        </span>
      )}
      <Button className="editor-reset" onPress={on.onReset}>
        {t('editor.reset')}
      </Button>
      <Button className="editor-check" data-main onPress={on.onCheck}>
        {verb} {keyboard && <span className="shortcut">Ctrl+Enter / F5</span>}
      </Button>
    </footer>
  );
}

interface HintProps {
  ref: Ref<HTMLButtonElement>;
  device: Device;
  shown: number;
  onPress: () => void;
}

export function HintButton({ ref, device, shown, onPress }: HintProps): ReactNode {
  const t = useText();
  const keyboard = device === 'keyboard';
  return (
    <Button ref={ref} first={!keyboard} onPress={onPress}>
      {keyboard && <kbd className="shortcut">F1</kbd>}{' '}
      {shown < HINT_COUNT
        ? t('editor.hint', { number: shown + 1, total: HINT_COUNT })
        : t('editor.hideHints')}
    </Button>
  );
}
