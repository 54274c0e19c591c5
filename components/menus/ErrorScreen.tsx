import type { ReactNode } from 'react';
import type { Game } from '../../src/store/game.ts';
import { resetStage } from '../../src/store/reset.ts';
import { showTitle } from '../../src/store/screens.ts';
import { selectIsBroken, type Failure } from '../../src/store/state.ts';
import { Dialog } from '../common/Dialog.tsx';
import { Icon } from '../common/Icon.tsx';
import { useText } from '../common/Text.tsx';
import { FaultList } from './FaultList.tsx';
import { MenuList, type MenuItem } from './MenuList.tsx';

interface Props {
  failure: Failure;
  /** Absent when the game itself could not be made. */
  game?: Game;
}

export function ErrorScreen({ failure, game }: Props): ReactNode {
  const t = useText();
  const heading = t(failure.faults ? 'error.faulty' : 'error.heading');
  return (
    <Dialog label={heading} className="closing">
      <div className="farewell failure">
        <h1 className="display">
          <Icon name="warning" /> {heading}
        </h1>
        <p className="prose" role="alert">
          {t(`error.${failure.cause}`)}
        </p>
        {failure.detail && <code>{failure.detail}</code>}
        {failure.faults && <FaultList faults={failure.faults} />}
        <MenuList items={waysOn(failure, game)} />
      </div>
    </Dialog>
  );
}

function waysOn(failure: Failure, game: Game | undefined): MenuItem[] {
  if (!game || selectIsBroken({ failure })) {
    return [['error.restart', () => location.reload()]];
  }
  const title: MenuItem = ['menu.title', () => showTitle(game)];
  return failure.cause === 'history' ? [['menu.reset', () => resetStage(game)], title] : [title];
}
