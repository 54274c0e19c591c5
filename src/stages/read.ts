import { parse, printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import type { Path } from '../game/logic.ts';
import { faultsOf } from './check.ts';
import { quote, TOO_LARGE, type Fault, type Problem } from './fault.ts';
import { LIMITS } from './limits.ts';
import { stageOf, type Stage } from './stage.ts';

/** Brackets: room for a condition some way past its limit. Far deeper would overflow the stack. */
const DEEPEST_NESTING = 64;
const OPTIONS = { allowTrailingComma: true };

const SYNTAX: Partial<Record<string, Problem>> = {
  CommaExpected: 'fault.comma',
  ColonExpected: 'fault.colon',
  CloseBraceExpected: 'fault.unclosed',
  CloseBracketExpected: 'fault.unclosed',
  UnexpectedEndOfComment: 'fault.unclosed',
  UnexpectedEndOfString: 'fault.unclosedString',
  ValueExpected: 'fault.value',
};

export type Reading = { stage: Stage; faults?: never } | { stage?: never; faults: Fault[] };

/** Reads a stage file as people type it: comments, trailing commas and any line ends are fine. */
export function readStage(source: string, id?: string): Reading {
  const parsed = parseStageText(source);
  if (!('data' in parsed)) return parsed;
  const faults = [...parsed.faults, ...faultsOf(parsed.data)].map(parsed.locate);
  if (faults.length === 0) return { stage: stageOf(parsed.data, id) };
  return { faults: faults.sort((a, b) => Number(a.line) - Number(b.line)) };
}

type Parsed =
  { faults: Fault[] } | { data: unknown; faults: Fault[]; locate: (fault: Fault) => Fault };

/** The JSON alone. There is no `data` if the text cannot be parsed. */
export function parseStageText(source: string): Parsed {
  if (source.length > LIMITS.bytes || new TextEncoder().encode(source).length > LIMITS.bytes) {
    return { faults: [TOO_LARGE] };
  }
  const text = source.replace(/^\uFEFF/, '');
  const { lines, keyFaults, syntaxFaults } = scan(text);
  if (syntaxFaults.length > 0) return { faults: syntaxFaults };
  const lineOf = (path: Path): number =>
    lines.get(JSON.stringify(path)) ?? (path.length > 0 ? lineOf(path.slice(0, -1)) : 1);
  const locate = (fault: Fault): Fault => ({ line: lineOf(fault.path), ...fault });
  return { data: parse(text, [], OPTIONS), faults: keyFaults, locate };
}

interface Scan {
  /** Where each value starts, by its path. */
  lines: Map<string, number>;
  keyFaults: Fault[];
  syntaxFaults: Fault[];
}

class TooDeep extends Error {}

function scan(text: string): Scan {
  const found: Scan = { lines: new Map(), keyFaults: [], syntaxFaults: [] };
  const { lines, keyFaults, syntaxFaults } = found;

  const noteValue = (line: number, path: Path): void => {
    if (typeof path.at(-1) !== 'string') lines.set(JSON.stringify(path), line + 1);
    if (path.length <= DEEPEST_NESTING) return;
    const params = { limit: LIMITS.conditionDepth };
    syntaxFaults.push({ line: line + 1, path: path.slice(0, 3), problem: 'fault.tooDeep', params });
    throw new TooDeep();
  };
  // Keys are told apart by their object, since a repeated key's children repeat its paths.
  const keysOfOpenObjects: Set<string>[] = [];
  const noteKey = (key: string, line: number, parent: Path): void => {
    const keys = keysOfOpenObjects[keysOfOpenObjects.length - 1];
    const fault = { line: line + 1, path: [...parent, key], params: { key: quote(key) } };
    if (keys.has(key)) keyFaults.push({ ...fault, problem: 'fault.twice' });
    // The schema passes over these without a word.
    else if (/^(__proto__|prototype|constructor)$/.test(key)) {
      keyFaults.push({ ...fault, problem: 'fault.key' });
    }
    keys.add(key);
    lines.set(JSON.stringify(fault.path), line + 1);
  };
  const noteError = (code: ParseErrorCode, offset: number, length: number, line: number): void => {
    // One slip sets off several errors in a row.
    if (syntaxFaults.at(-1)?.line === line + 1) return;
    const problem = SYNTAX[printParseErrorCode(code)] ?? 'fault.syntax';
    const params = { found: quote(text.slice(offset, offset + length)) };
    syntaxFaults.push({ line: line + 1, path: [], problem, params });
  };

  try {
    visit(
      text,
      {
        onObjectBegin(_offset, _length, line, _column, path) {
          keysOfOpenObjects.push(new Set());
          noteValue(line, path());
        },
        onObjectEnd: () => void keysOfOpenObjects.pop(),
        onObjectProperty: (key, _offset, _length, line, _column, path) =>
          noteKey(key, line, path()),
        onArrayBegin: (_offset, _length, line, _column, path) => noteValue(line, path()),
        onLiteralValue: (_value, _offset, _length, line, _column, path) => noteValue(line, path()),
        onError: noteError,
      },
      OPTIONS,
    );
  } catch (error) {
    if (!(error instanceof TooDeep)) throw error;
  }
  return found;
}
