import { readdirSync, readFileSync } from 'node:fs';
import type { TerminalId } from '../../src/terminals/puzzles.ts';
import type { Verdict } from '../../src/terminals/verdict.ts';

export interface Labelled extends Pick<Verdict, 'verdict' | 'code'> {
  terminal: TerminalId;
  body: string;
}

const FOLDER = new URL('../fixtures/', import.meta.url);

export const BATCHES = readdirSync(FOLDER).filter((name) => /^answers.*\.jsonl$/.test(name));

/** Model-written answers, or mutations of them, with the labels that rustc gave them. */
export const readBatch = (name: string): Labelled[] =>
  readFileSync(new URL(name, FOLDER), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
