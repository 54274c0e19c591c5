import { useMemo, type CSSProperties, type ReactNode } from 'react';
import type { Table } from '../../src/game/tables.ts';
import type { FunctionSite } from '../../src/store/function-work.ts';
import { argumentsOf, callOf, literalOf } from '../../src/terminals/frame.ts';
import { Button } from '../common/Button.tsx';
import { Icon } from '../common/Icon.tsx';
import { useText } from '../common/Text.tsx';
import { Slider } from './CellEditor.tsx';

const PAGE = 16;
/** Room for most results, so that the cells keep their places as the code changes. */
const LEAST_LETTERS = 5;

interface Props {
  site: FunctionSite;
  table: Table;
  /** The one that is chosen. */
  row: number;
  failedRow: number | undefined;
  onRow: (row: number) => void;
}

/** A page of the table. Each cell shows its arguments, its result, and that as a bar. */
export function Cells({
  site: { signature, range },
  table,
  row,
  failedRow,
  onRow,
}: Props): ReactNode {
  const t = useText();
  const rows = useMemo(() => argumentsOf(signature), [signature]);
  const { params, returns } = signature;
  const page = Math.floor(row / PAGE);
  const pages = Math.ceil(rows.length / PAGE);
  const shareOf = (result: number): number =>
    range.kind === 'steps' ? Math.min(Math.max(result / range.most, 0), 1) : 0;
  const letters = Math.max(
    LEAST_LETTERS,
    ...params.map(
      ({ name, type, count }) => `${name}=${type === 'bool' ? false : count - 1}`.length,
    ),
    ...table.map((result) => literalOf(result, returns).length),
  );
  return (
    <>
      <div className="cells" style={{ '--letters': letters } as CSSProperties} data-row>
        {rows.slice(page * PAGE, (page + 1) * PAGE).map((args, index) => {
          const at = page * PAGE + index;
          const result = at === failedRow ? t('function.fails') : literalOf(table[at], returns);
          return (
            <Button
              key={at}
              className="cell"
              style={{ '--share': shareOf(table[at]) } as CSSProperties}
              first={at === 0}
              tabIndex={at === row ? 0 : -1}
              aria-label={`${callOf(signature, args)}: ${result}`}
              aria-pressed={at === row}
              onFocus={() => onRow(at)}
              onPress={() => onRow(at)}
            >
              {args.map((arg, place) => (
                <small key={params[place].name}>
                  {params[place].name}={literalOf(arg, params[place].type)}
                </small>
              ))}
              <b className={at === failedRow ? 'problem' : undefined}>
                {at === failedRow ? <Icon name="cross" /> : result}
              </b>
            </Button>
          );
        })}
      </div>
      {pages > 1 && (
        <Slider
          label={t('function.page')}
          shown={`${page + 1}/${pages}`}
          value={page}
          most={pages - 1}
          onChange={(to) => onRow(to * PAGE)}
        />
      )}
    </>
  );
}
