import type { ReactNode, Ref } from 'react';
import type { Device } from '../../src/input/bindings.ts';
import { COMMANDS } from '../../src/input/commands.ts';
import { inputName } from '../../src/input/names.ts';
import { Button } from '../common/Button.tsx';
import { useText } from '../common/Text.tsx';
import { HINT_COUNT } from './Hints.tsx';

interface Props {
  device: Device;
  hintsShown: number;
  hintRef: Ref<HTMLButtonElement>;
  onClose: () => void;
  onHint: () => void;
  onReset: () => void;
  onCheck: () => void;
}

/** The row under the code. A narrow window leaves out the `shortcut` labels. */
export function Buttons({ device, hintsShown, hintRef, ...on }: Props): ReactNode {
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
      <Button ref={hintRef} first={!keyboard} onPress={on.onHint}>
        {keyboard && <kbd className="shortcut">F1</kbd>}{' '}
        {hintsShown < HINT_COUNT
          ? t('editor.hint', { number: hintsShown + 1, total: HINT_COUNT })
          : t('editor.hideHints')}
      </Button>
      {keyboard && (
        <span className="shortcut">
          <kbd>F6</kbd> {t('editor.leave')}
        </span>
      )}
      <Button className="editor-reset" onPress={on.onReset}>
        {t('editor.reset')}
      </Button>
      <Button className="editor-check" onPress={on.onCheck}>
        {t('editor.check')} {keyboard && <span className="shortcut">Ctrl+Enter / F5</span>}
      </Button>
    </footer>
  );
}
