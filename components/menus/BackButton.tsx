import type { ReactNode } from 'react';
import { goBack } from '../../src/store/screens.ts';
import { Button } from '../common/Button.tsx';
import { useGame } from '../common/game-context.ts';
import { KeyCap } from '../common/KeyCap.tsx';
import { useText } from '../common/Text.tsx';

export function BackButton(): ReactNode {
  const game = useGame();
  const t = useText();
  return (
    <Button className="back" onPress={() => goBack(game)}>
      <KeyCap control="back" /> {t('menu.back')}
    </Button>
  );
}
