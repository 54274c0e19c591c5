import type { Signature } from '../game/signature.ts';
import type { Table } from '../game/tables.ts';
import { LIMITS } from '../rust/limits.ts';
import type { Definition } from '../rust/program.ts';
import { Machine } from '../rust/run/evaluator.ts';
import { Halt } from '../rust/run/halt.ts';
import { argumentsOf, callOf, frameOf } from './frame.ts';
import { judgeIn } from './judge.ts';
import { halted, type Verdict } from './verdict.ts';

/** `table` is set if the verdict is `correct`, and `row` if running that row failed. */
export interface Tabulation extends Verdict {
  table?: Table;
  row?: number;
}

/** Runs a body on every row of its function's table. It never throws. */
export function tabulate(signature: Signature, body: string): Tabulation {
  return judgeIn(frameOf(signature), body, ([definition]) => runRows(signature, definition));
}

function runRows(signature: Signature, definition: Definition): Tabulation {
  const table: number[] = [];
  let steps = 0;
  for (const [row, args] of argumentsOf(signature).entries()) {
    const machine = new Machine();
    const values = args.map((arg, index) =>
      signature.params[index].type === 'bool' ? arg === 1 : BigInt(arg),
    );
    const result =
      steps > LIMITS.totalSteps ? new Halt('tooSlow') : machine.run(definition, values);
    if (result instanceof Halt)
      return { ...halted(result, { call: callOf(signature, args) }), row };
    steps += machine.meter.spent;
    table.push(Number(result));
  }
  const message = { key: 'judge.tabulated', params: { count: table.length } } as const;
  return { verdict: 'correct', code: null, message, table };
}
