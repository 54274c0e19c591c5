import type { ReactNode } from 'react';
import { showDialog } from '../../src/store/workshop/library.ts';
import { Button } from '../common/Button.tsx';
import { Dialog } from '../common/Dialog.tsx';
import { useText } from '../common/Text.tsx';
import { useDesk } from './desk-context.ts';
import './DeskDialog.css';

/** One of the workshop's dialogs. */
export function DeskDialog({
  heading,
  children,
}: {
  heading: string;
  children: ReactNode;
}): ReactNode {
  const desk = useDesk();
  const t = useText();
  return (
    <Dialog label={heading}>
      <div className="panel desk-dialog">
        <header>
          <h1>{heading}</h1>
        </header>
        <div className="panel-body">{children}</div>
        <footer>
          <Button className="bare" onPress={() => showDialog(desk, undefined)}>
            <kbd>Esc</kbd> {t('menu.back')}
          </Button>
        </footer>
      </div>
    </Dialog>
  );
}
