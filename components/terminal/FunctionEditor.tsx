import { useEffect, useState, type ReactNode } from 'react';
import type { Table } from '../../src/game/tables.ts';
import type { Device } from '../../src/input/bindings.ts';
import type { FunctionSite } from '../../src/store/function-work.ts';
import type { Draft } from '../../src/store/state.ts';
import { frameOf } from '../../src/terminals/frame.ts';
import { bodyFor } from '../../src/terminals/table-code.ts';
import { Button } from '../common/Button.tsx';
import { Dialog } from '../common/Dialog.tsx';
import { Text, useText } from '../common/Text.tsx';
import { Buttons } from './Buttons.tsx';
import { CellEditor } from './CellEditor.tsx';
import { Cells } from './Cells.tsx';
import { indented } from './code-view.ts';
import './Editor.css';
import { EffectPicture } from './EffectPicture.tsx';
import './FunctionEditor.css';
import { Candidates } from './Hints.tsx';
import { useCode } from './use-code.ts';
import { usePreview } from './use-preview.ts';
import { VerdictBox } from './VerdictBox.tsx';

interface Props {
  site: FunctionSite;
  draft: Draft | undefined;
  device: Device;
  onEdit: (draft: Draft) => void;
  /** There is no table if the body was refused. */
  onRun: (body: string, table: Table | undefined) => void;
  onClose: () => void;
}

/** A function terminal's screen: the code, and beside it the table and what that does to the stage. */
export function FunctionEditor(props: Props): ReactNode {
  const { site, draft, device, onEdit, onRun, onClose } = props;
  const { spec, signature } = site;
  const t = useText();
  const [row, setRow] = useState(0);
  const { table, verdict, isBusy, edited, submit } = usePreview(
    site,
    draft?.body ?? indented(spec.starter),
  );
  const isRefused = verdict !== undefined && !verdict.table;

  const run = (): void => {
    const body = code.current?.body ?? '';
    submit(body, (made) => onRun(body, made));
  };
  const focusOn = (selector: string) => (): void =>
    panel.current?.querySelector<HTMLElement>(selector)?.focus();
  const { panel, host, code, resetCode } = useCode({
    id: site.key,
    exercise: { ...frameOf(signature), starter: spec.starter },
    draft,
    verdict,
    device,
    onEdit(changed) {
      onEdit(changed);
      edited(changed.body);
    },
    shortcuts: {
      close: onClose,
      check: run,
      hint: focusOn('.candidate'),
      buttons: focusOn('.cell[aria-pressed="true"]'),
    },
  });
  const pick = (body: string): void => {
    code.current?.replaceBody(indented(body));
    // A longer body leaves less room for the list that it came from.
    document.activeElement?.scrollIntoView({ block: 'nearest' });
  };
  const setTable = (changed: Table): void => {
    const body = indented(bodyFor(signature, changed));
    code.current?.replaceBody(body);
    edited(body, changed);
  };
  const setCells = (result: number, to: number): void =>
    setTable(table.map((cell, at) => (at >= row && at <= to ? result : cell)));

  useEffect(() => {
    if (isRefused) panel.current?.querySelector('.verdict')?.scrollIntoView({ block: 'nearest' });
  }, [verdict, isRefused, panel]);

  return (
    <Dialog label={`fn ${spec.name}`} className="editor-screen">
      <div ref={panel} className="panel editor function-editor" data-layer={spec.layer}>
        <header>
          <h1>fn {spec.name}</h1>
          <p className="caption">
            {t(spec.layer === 'fixed' ? 'function.fixed' : 'function.pale')}
          </p>
        </header>
        <div className="workbench">
          <div className="function-sides">
            <div className="function-code">
              <div ref={host} className="code" />
              <div className="replies">
                <VerdictBox
                  verdict={isRefused ? verdict : undefined}
                  heading={verdict?.verdict === 'wrong-result' ? t('function.fails') : undefined}
                />
                <div className="function-notes">
                  <Legend site={site} />
                  {spec.snippets?.length ? (
                    <p className="caption">{t('editor.candidates')}</p>
                  ) : null}
                  <Candidates bodies={spec.snippets ?? []} onPick={pick} />
                </div>
              </div>
            </div>
            <section className="function-table" aria-label={t('function.table')} aria-busy={isBusy}>
              <EffectPicture site={site} table={table} row={row} />
              <p className="caption">
                {t(isRefused ? 'function.lastTable' : 'function.editCells')}
              </p>
              <Cells site={site} table={table} row={row} failedRow={verdict?.row} onRow={setRow} />
              <CellEditor site={site} result={table[row]} onResult={(to) => setCells(to, row)} />
              {table.length > 1 && (
                <Button className="function-fill" onPress={() => setCells(table[row], Infinity)}>
                  {t('function.fill')}
                </Button>
              )}
            </section>
          </div>
          <Buttons
            device={device}
            verb={t('function.run')}
            onClose={onClose}
            onReset={resetCode}
            onCheck={run}
          />
        </div>
      </div>
    </Dialog>
  );
}

/** Where each argument comes from, and what the result means. */
function Legend({ site: { spec, range } }: Pick<Props, 'site'>): ReactNode {
  const t = useText();
  return (
    <ul className="function-legend">
      {spec.params.map((param) => (
        <li key={param.name}>
          {'signal' in param ? (
            <Text id="function.from.signal" params={{ name: param.name }} />
          ) : (
            <>
              <Text id={`function.from.${param.from}`} params={{ name: param.name }} />{' '}
              {t(param.wraps ? 'function.wraps' : 'function.stops', { most: param.upTo })}
            </>
          )}
        </li>
      ))}
      {range.kind === 'digits' && <li>{t('function.digits')}</li>}
      {range.farthest > 0 && <li>{t('function.distance', { most: range.farthest })}</li>}
    </ul>
  );
}
