import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Table } from '../../src/game/tables.ts';
import type { FunctionSite } from '../../src/store/function-work.ts';
import type { Tabulation } from '../../src/terminals/tabulate.ts';
import { Tabulator } from './tabulator.ts';

/** In ms: the pause in typing after which the code is run. */
const PAUSE = 200;

export interface Preview {
  /** The last that worked, which at first is the one that is running. */
  table: Table;
  /** On the last body that was run. */
  verdict: Tabulation | undefined;
  /** The body has changed since then. */
  isBusy: boolean;
  /** Takes a new body. `table` is what it gives, where that is known already. */
  edited: (body: string, table?: Table) => void;
  /** Runs a body with no pause. */
  submit: (body: string, then: (table: Table | undefined) => void) => void;
}

/** Keeps a table in step with a body as it is typed. */
export function usePreview({ signature, running }: FunctionSite, firstBody: string): Preview {
  const [tabulator] = useState(() => new Tabulator(signature));
  const [table, setTable] = useState(running);
  const [verdict, setVerdict] = useState<Tabulation>();
  const [isBusy, setBusy] = useState(true);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  const submit = (body: string, then?: (table: Table | undefined) => void): void => {
    clearTimeout(timer.current);
    tabulator.ask(body, (tabulation) => {
      setVerdict(tabulation);
      setBusy(false);
      if (tabulation.table) setTable(tabulation.table);
      then?.(tabulation.table);
    });
  };
  const edited = (body: string, known?: Table): void => {
    clearTimeout(timer.current);
    tabulator.forget();
    setBusy(true);
    if (known) setTable(known);
    timer.current = setTimeout(() => submit(body), PAUSE);
  };

  const begin = useEffectEvent(() => submit(firstBody));
  useEffect(() => {
    begin();
    return () => {
      clearTimeout(timer.current);
      tabulator.close();
    };
  }, [tabulator]);

  return { table, verdict, isBusy, edited, submit };
}
