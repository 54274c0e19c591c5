import { useEffect, useRef, useState, type ReactNode } from 'react';
import {
  eraseProgress,
  exportProgress,
  importProgress,
  MOST_IMPORTED_MB,
  setRemembering,
} from '../../src/store/progress.ts';
import type { TextKey } from '../../src/text/index.ts';
import { Button } from '../common/Button.tsx';
import { pickFile, saveFile } from '../common/files.ts';
import { useGame, useGameState } from '../common/game-context.ts';
import { ProgressNote } from '../common/ProgressNote.tsx';
import { useText } from '../common/Text.tsx';

export function ProgressSettings(): ReactNode {
  const game = useGame();
  const t = useText();
  const isRemembered = useGameState(({ preferences }) => preferences.rememberProgress);
  const hasProblem = useGameState(({ progressProblem }) => progressProblem !== undefined);
  const [news, setNews] = useState<TextKey>();
  const isErasing = news === 'progress.erase.warning';
  const output = useRef<HTMLOutputElement>(null);
  useEffect(() => {
    if (news) output.current?.scrollIntoView({ block: 'nearest' });
  }, [news]);

  const remember = (option: boolean): void => {
    setNews(isRemembered && !option ? 'progress.turnedOff' : undefined);
    setRemembering(game, option);
  };
  const save = (): void => saveFile('unrun-progress.json', exportProgress(game));
  const open = (): void =>
    pickFile(async (file) => setNews(`progress.import.${await importProgress(game, file)}`));
  const erase = (): void =>
    setNews(eraseProgress(game) ? 'progress.erase.done' : 'progress.erase.refused');

  return (
    <>
      <fieldset className="setting" aria-label={t('progress.remember')} data-row>
        <span>{t('progress.remember')}</span>
        {[false, true].map((option) => (
          <Button
            key={String(option)}
            aria-pressed={option === isRemembered}
            onPress={() => remember(option)}
          >
            {t(`choice.${option}`)}
          </Button>
        ))}
      </fieldset>
      {/* The question takes the buttons' places, with the safe answer under a second press. */}
      <fieldset className="setting" aria-label={t('progress.file')} data-row>
        <span>{t('progress.file')}</span>
        <Button onPress={save}>{t('progress.export')}</Button>
        <Button data-conflict={isErasing} onPress={isErasing ? erase : open}>
          {t(isErasing ? 'progress.erase.go' : 'progress.import')}
        </Button>
        <Button onPress={() => setNews(isErasing ? undefined : 'progress.erase.warning')}>
          {t(isErasing ? 'progress.erase.keep' : 'progress.erase')}
        </Button>
      </fieldset>
      <output ref={output} className="caption progress-news">
        {news && <strong>{t(news, { limit: MOST_IMPORTED_MB })} </strong>}
        {(hasProblem || !news) && <ProgressNote />} {hasProblem && t('progress.rescue')}
      </output>
    </>
  );
}
