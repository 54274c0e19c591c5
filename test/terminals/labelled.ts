import { readdirSync, readFileSync } from 'node:fs';
import type { TerminalId } from '../../src/terminals/puzzles.ts';
import type { Tabulation } from '../../src/terminals/tabulate.ts';
import type { Verdict } from '../../src/terminals/verdict.ts';

export interface Labelled extends Pick<Verdict, 'verdict' | 'code'> {
  terminal: TerminalId;
  body: string;
}

export interface LabelledTable extends Pick<Tabulation, 'verdict' | 'code' | 'table' | 'row'> {
  terminal: string;
  body: string;
}

const FOLDER = new URL('../fixtures/', import.meta.url);

export const BATCHES = readdirSync(FOLDER).filter((name) => /^answers.*\.jsonl$/.test(name));
export const TABLE_BATCHES = readdirSync(FOLDER).filter((name) => name.startsWith('tables-'));

/** Model-written answers, or mutations of them, with the labels that rustc gave them. */
export const readBatch = <Answer = Labelled>(name: string): Answer[] =>
  readFileSync(new URL(name, FOLDER), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
