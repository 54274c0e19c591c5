import type { ReactNode } from 'react';
import { resume } from '../../src/store/screens.ts';
import { Dialog } from '../common/Dialog.tsx';
import { useGame, useGameState } from '../common/game-context.ts';
import { useText } from '../common/Text.tsx';
import { BackButton } from './BackButton.tsx';
import { MenuList } from './MenuList.tsx';

/** Asks before a menu drops the run. It opens on the answer that loses nothing. */
export function LeaveQuestion(): ReactNode {
  const game = useGame();
  const t = useText();
  const leaving = useGameState((state) => state.leaving);
  if (!leaving) return null;
  const heading = t(`leave.${leaving.reason}.heading`);

  return (
    <Dialog label={heading}>
      <div className="panel leave-question">
        <header>
          <h1>{heading}</h1>
        </header>
        <div className="panel-body">
          <p className="prose">{t('leave.warning')}</p>
          <MenuList
            items={[
              ['leave.stay', () => resume(game)],
              [`leave.${leaving.reason}.go`, leaving.proceed],
            ]}
          />
        </div>
        <footer>
          <BackButton />
        </footer>
      </div>
    </Dialog>
  );
}
