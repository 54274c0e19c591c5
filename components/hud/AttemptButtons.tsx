import type { ReactNode } from 'react';
import { watchClear } from '../../src/store/screens.ts';
import { setPreferences } from '../../src/store/settings.ts';
import { Button } from '../common/Button.tsx';
import { CopyButton } from '../common/CopyButton.tsx';
import { useGame, useGameState } from '../common/game-context.ts';
import { useText } from '../common/Text.tsx';

/** What can be done with the run that has just cleared the stage. */
export function AttemptButtons({ script }: { script: string }): ReactNode {
  const game = useGame();
  const t = useText();
  const ghost = useGameState(({ preferences }) => preferences.ghost);
  return (
    <div className="attempt-buttons caption" data-row>
      <Button onPress={() => watchClear(game)}>{t('clear.playBack')}</Button>
      <CopyButton label="clear.copy" text={script} />
      <Button aria-pressed={ghost} onPress={() => setPreferences(game, { ghost: !ghost })}>
        {t('clear.ghost')}
      </Button>
    </div>
  );
}
