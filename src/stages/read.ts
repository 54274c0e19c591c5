import { parse } from 'jsonc-parser';
import { faultsOf } from './check.ts';
import { decodeText } from './decode.ts';
import { TOO_LARGE, type Fault } from './fault.ts';
import { isOverSizeLimit, LIMITS } from './limits.ts';
import { JSON_OPTIONS, scan } from './scan.ts';
import { stageOf, type Stage } from './stage.ts';

export type Reading = { stage: Stage; faults?: never } | { stage?: never; faults: Fault[] };

/** Reads a stage file as people type it: comments, trailing commas and any line ends are fine. */
export function readStage(source: string, id?: string): Reading {
  const parsed = parseStageText(source);
  if (!('data' in parsed)) return { faults: listed(parsed.faults) };
  const faults = [...parsed.faults, ...faultsOf(parsed.data).map(parsed.locate)];
  return faults.length === 0 ? { stage: stageOf(parsed.data, id) } : { faults: listed(faults) };
}

/** The same, from a file's bytes. */
export function readStageBytes(bytes: Uint8Array): Reading {
  if (bytes.length > LIMITS.bytes) return { faults: [TOO_LARGE] };
  const text = decodeText(bytes);
  return text === undefined
    ? { faults: [{ path: [], problem: 'fault.notText' }] }
    : readStage(text);
}

type Parsed =
  { faults: Fault[] } | { data: unknown; faults: Fault[]; locate: (fault: Fault) => Fault };

/** The JSON alone. There is no `data` if the text cannot be parsed. */
export function parseStageText(source: string): Parsed {
  if (isOverSizeLimit(source)) return { faults: [TOO_LARGE] };
  const text = source.replace(/^\uFEFF+/, '');
  const { faults, canParse, lineOf } = scan(text);
  if (!canParse) return { faults };
  const locate = (fault: Fault): Fault => ({ line: lineOf(fault.path), ...fault });
  return { data: parse(text, [], JSON_OPTIONS), faults, locate };
}

function listed(faults: Fault[]): Fault[] {
  const first = faults.slice(0, LIMITS.faults).sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  if (faults.length <= LIMITS.faults) return first;
  return [...first, { path: [], problem: 'fault.more', params: { limit: LIMITS.faults } }];
}
