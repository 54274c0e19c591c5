// One pass over a stage file's text, for what parsing loses: lines, repeated keys, syntax errors.
import { printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';
import type { Path } from '../game/logic.ts';
import { quote, type Fault } from './fault.ts';
import { LIMITS } from './limits.ts';
import { SyntaxFaults } from './syntax-faults.ts';

/** Brackets: room for a condition some way past its limit. Far deeper would overflow the stack. */
const DEEPEST_NESTING = 40;

export const JSON_OPTIONS = { allowTrailingComma: true };

/** Where a value starts, and the same for the values in it. */
interface Place {
  line: number;
  inside: Map<string | number, Place>;
}

export interface Scan {
  faults: Fault[];
  /** Whether the text still says plainly what it means. */
  canParse: boolean;
  /** Of the nearest value that the file has. */
  lineOf: (path: Path) => number;
}

class TooDeep extends Error {}

export function scan(text: string): Scan {
  const faults: Fault[] = [];
  const syntax = new SyntaxFaults(text);
  const top: Place = { line: 1, inside: new Map() };
  const open = [top];
  /** The place of the key whose value comes next. */
  let keyed: Place | undefined;

  const add = (line: number, key?: string): Place => {
    const { inside } = open[open.length - 1];
    const place = { line: line + 1, inside: new Map() };
    inside.set(key ?? inside.size, place);
    return place;
  };
  const addValue = (line: number): Place => {
    const place = keyed ?? add(line);
    keyed = undefined;
    return place;
  };
  const begin: JSONVisitor['onArrayBegin'] = (_offset, _length, line, _column, path) => {
    if (open.push(addValue(line)) <= DEEPEST_NESTING) return;
    const params = { limit: LIMITS.conditionDepth };
    faults.push({ line: line + 1, path: path().slice(0, 3), problem: 'fault.tooDeep', params });
    throw new TooDeep();
  };
  const end = (): void => void open.pop();

  const visitor: JSONVisitor = {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: end,
    onArrayEnd: end,
    onObjectProperty(key, _offset, _length, line, _column, path) {
      const isRepeat = open[open.length - 1].inside.has(key);
      // The schema would ignore these silently.
      if (isRepeat || /^(__proto__|prototype|constructor)$/.test(key)) {
        const problem = isRepeat ? 'fault.twice' : 'fault.key';
        faults.push({
          line: line + 1,
          path: [...path(), key],
          problem,
          params: { key: quote(key) },
        });
      }
      keyed = add(line, key);
    },
    onLiteralValue(value: unknown, _offset, _length, line, _column, path) {
      addValue(line);
      if (typeof value !== 'string' || !value.includes('\uFFFD')) return;
      faults.push({ line: line + 1, path: path(), problem: 'fault.encoding' });
    },
    onError: (code, offset, length, line) =>
      syntax.note(printParseErrorCode(code), offset, length, line + 1),
  };
  const lineOf = (path: Path): number => lineIn(top, [0, ...path]);
  try {
    visit(text, visitor, JSON_OPTIONS);
  } catch (error) {
    if (!(error instanceof TooDeep)) throw error;
    return { faults: [...syntax.faults, ...faults.slice(-1)], canParse: false, lineOf };
  }
  if (!syntax.canParse) return { faults: syntax.faults, canParse: false, lineOf };
  // The parser would make this key's value the prototype of its object.
  const canParse = faults.every(({ path }) => path.at(-1) !== '__proto__');
  return { faults: [...syntax.faults, ...faults], canParse, lineOf };
}

function lineIn(place: Place, [key, ...rest]: Path): number {
  const inner = place.inside.get(key);
  return inner ? lineIn(inner, rest) : place.line;
}
