import type { ReactNode } from 'react';
import { useGameState } from './game-context.ts';
import { Icon } from './Icon.tsx';
import { useText } from './Text.tsx';

/** Says how long progress will last, and names any trouble with storing it. */
export function ProgressNote(): ReactNode {
  const t = useText();
  const problem = useGameState((state) => state.progressProblem);
  const isRemembered = useGameState(({ preferences }) => preferences.rememberProgress);
  if (!problem) return t(isRemembered ? 'progress.kept' : 'progress.passing');
  return (
    <span className="problem">
      <Icon name="warning" /> {t(`progress.${problem}`)}
    </span>
  );
}
