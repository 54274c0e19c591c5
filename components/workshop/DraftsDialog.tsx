import { useContext, useState, type ReactNode } from 'react';
import { STAGES, stageById } from '../../src/stages/index.ts';
import * as library from '../../src/store/workshop/library.ts';
import { Button } from '../common/Button.tsx';
import { pickFile } from '../common/files.ts';
import { LanguageContext, useText } from '../common/Text.tsx';
import { FaultList } from '../menus/FaultList.tsx';
import { useDesk, useDeskState } from './desk-context.ts';
import { DeskDialog } from './DeskDialog.tsx';
import { titleOf } from './words.ts';

/** Every way to start, and the drafts to go on with. */
export function DraftsDialog(): ReactNode {
  const desk = useDesk();
  const t = useText();
  const refusal = useDeskState((state) => state.refusal);
  const [id, setId] = useState(STAGES[0].id);
  const [code, setCode] = useState('');
  return (
    <DeskDialog heading={t('workshop.drafts')}>
      {refusal && (
        <div role="alert">
          <p className="problem">{t('workshop.notOpened')}</p>
          <FaultList faults={refusal} />
        </div>
      )}
      <div className="button-row" data-row>
        <Button className="primary" onPress={() => library.openBlank(desk)}>
          {t('workshop.blank')}
        </Button>
        <Button onPress={() => pickFile((file) => library.openFile(desk, file))}>
          {t('workshop.openFile')}
        </Button>
      </div>
      <div className="button-row">
        <label className="field">
          <span>{t('workshop.builtIn')}</span>
          <select value={id} onChange={({ target }) => setId(target.value)}>
            {STAGES.map((stage) => (
              <option key={stage.id} value={stage.id}>
                {stage.id} · {t.stage(stage.name)}
              </option>
            ))}
          </select>
        </label>
        <Button onPress={() => library.openSource(desk, { file: stageById(id).file })}>
          {t('workshop.openCopy')}
        </Button>
      </div>
      <div className="button-row">
        <label className="field code">
          <span>{t('workshop.code')}</span>
          <input
            placeholder="unrun1.…"
            value={code}
            onChange={({ target }) => setCode(target.value)}
          />
        </label>
        <Button onPress={() => library.openSource(desk, { code })}>{t('workshop.openCode')}</Button>
      </div>
      <DraftList />
    </DeskDialog>
  );
}

function DraftList(): ReactNode {
  const desk = useDesk();
  const t = useText();
  const language = useContext(LanguageContext);
  const { draft: open, deleted, notice } = useDeskState((all) => all);
  const { drafts, unreadable } = library.draftsOn(desk);
  const rows = [...drafts, ...deleted].sort((a, b) => b.editedAt - a.editedAt);
  return (
    <>
      <ul className="draft-list">
        {rows.map((draft) => {
          const title = titleOf(draft.file, t);
          const isDeleted = deleted.includes(draft);
          const act = isDeleted ? library.restoreDraft : library.deleteDraft;
          const verb = t(isDeleted ? 'workshop.restore' : 'workshop.delete');
          return (
            <li key={draft.id} data-row>
              <Button
                disabled={isDeleted}
                aria-current={draft.id === open.id}
                onPress={() => library.openDraft(desk, draft)}
              >
                <span>{title}</span>
                <span className="caption aside">
                  {new Date(draft.editedAt).toLocaleString(language, {
                    dateStyle: 'medium',
                    timeStyle: 'short',
                  })}
                </span>
              </Button>
              <Button
                className={isDeleted ? '' : 'danger'}
                aria-label={`${verb}: ${title}`}
                onPress={() => act(desk, draft)}
              >
                {verb}
              </Button>
            </li>
          );
        })}
      </ul>
      {rows.length === 0 && <p className="caption">{t('workshop.noDrafts')}</p>}
      {unreadable > 0 && (
        <p className="caption">{t('workshop.unreadable', { count: unreadable })}</p>
      )}
      {notice && <p role="alert">{t(notice.text, notice.params)}</p>}
    </>
  );
}
