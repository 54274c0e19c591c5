import { useMemo, type ReactNode } from 'react';
import { writeCode } from '../../src/stages/code.ts';
import type { StageFile } from '../../src/stages/schema.ts';
import { writeStage } from '../../src/stages/write.ts';
import { Button } from '../common/Button.tsx';
import { CopyButton } from '../common/CopyButton.tsx';
import { saveFile } from '../common/files.ts';
import { Icon } from '../common/Icon.tsx';
import { useText, type Translate } from '../common/Text.tsx';
import { useDeskState } from './desk-context.ts';
import { DeskDialog } from './DeskDialog.tsx';
import { titleOf } from './words.ts';

export function saveStageFile(file: StageFile, t: Translate): void {
  const words = titleOf(file, t)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  saveFile(`${words?.join('-') ?? 'stage'}.json`, writeStage(file));
}

export function ShareDialog(): ReactNode {
  const t = useText();
  const file = useDeskState((state) => state.file);
  const standing = useDeskState(({ problems, solution }) => {
    if (problems.length > 0) return 'faulty';
    if (file.solution && !solution) return 'proving';
    return solution?.isClear ? 'proven' : 'unproven';
  });
  const code = useMemo(() => writeCode(file), [file]);
  return (
    <DeskDialog heading={t('workshop.share')}>
      <output className={`standing ${standing}`}>
        <Icon name={standing === 'proven' ? 'check' : 'warning'} />{' '}
        {t(`workshop.share.${standing}`)}
      </output>
      {standing !== 'faulty' && (
        <label className="field code">
          <span>{t('workshop.share.code', { length: code.length })}</span>
          <textarea readOnly value={code} onFocus={({ target }) => target.select()} />
        </label>
      )}
      <div className="button-row" data-row>
        {standing !== 'faulty' && (
          <CopyButton className="primary" label="workshop.copyCode" text={code} />
        )}
        <Button onPress={() => saveStageFile(file, t)}>{t('workshop.saveFile')}</Button>
      </div>
    </DeskDialog>
  );
}
