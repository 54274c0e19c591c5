// A file states what each function's starter gives. Here the judge works that out for the author.
import * as v from 'valibot';
import type { Judge } from '../game/replay.ts';
import { MOST_ROWS, rowsOf, signatureOf } from '../game/signature.ts';
import { cellAt, shortestFormOf, type Table } from '../game/tables.ts';
import type { Fault } from '../stages/fault.ts';
import { PIECE, type PieceFile, type StageFile } from '../stages/schema.ts';
import { withValue } from './document.ts';

type Answer = { table: Table; isStated: boolean } | 'refused' | undefined;

/** Nothing, for another kind of piece, or where a fault of the file's comes first. */
function ask(piece: PieceFile, judge: Judge): Answer {
  if (piece.kind !== 'function') return undefined;
  const read = v.safeParse(PIECE, { ...piece, table: [0] });
  if (!read.success || read.output.kind !== 'function') return undefined;
  if (rowsOf(read.output) > MOST_ROWS) return undefined;
  const table = judge.tabulate(signatureOf(read.output), read.output.starter);
  if (!table) return 'refused';
  const stated = Array.isArray(piece.table) ? piece.table : [];
  const isStated =
    stated.length <= table.length && table.every((cell, row) => cell === cellAt(stated, row));
  return { table, isStated };
}

/** The same file, unless a table is out of date. */
export function withTables(file: StageFile, judge: Judge): StageFile {
  return file.pieces.reduce((mended, piece, index) => {
    const answer = ask(piece, judge);
    if (answer === undefined || answer === 'refused' || answer.isStated) return mended;
    return withValue(mended, ['pieces', index, 'table'], shortestFormOf(answer.table));
  }, file);
}

export function starterFaults({ pieces }: StageFile, judge: Judge): Fault[] {
  return pieces.flatMap((piece, index): Fault[] =>
    ask(piece, judge) === 'refused' ? [{ path: ['pieces', index], problem: 'fault.starter' }] : [],
  );
}
