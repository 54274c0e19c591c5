import type { FormatSpec } from '../syntax/tree.ts';
import { integerKind } from '../types/integers.ts';
import { argsOf, enumOf, fieldsOf, nameOf, showTuple, targetOf, type Type } from '../types/type.ts';
import { halt } from './halt.ts';
import type { Meter } from './meter.ts';
import { dereferenced, partsOf, type Value, Variant } from './values.ts';

const ESCAPES: Record<string, string> = { '\n': 'n', '\r': 'r', '\t': 't', '\0': '0' };
const RADIXES: Record<string, number> = { b: 2, o: 8, x: 16, X: 16 };

function quoted(text: string, quote: string): string {
  const escaped = text.replace(/[\\"'\p{C}\p{Grapheme_Extend}]|[^\P{Z} ]/gu, (char) => {
    if (char === '\\' || char === quote) return `\\${char}`;
    if (char === '"' || char === "'") return char;
    return `\\${ESCAPES[char] ?? `u{${char.codePointAt(0)?.toString(16)}}`}`;
  });
  return quote + escaped + quote;
}

function innermost(type: Type): Type {
  const target = targetOf(type);
  return target ? innermost(target) : type;
}

/** What `{}` prints. Floats print as in Rust only while they are whole and small. */
export function display(value: Value): string {
  const plain = dereferenced(value) as bigint | number | boolean | string;
  if (typeof plain === 'number' && !(Number.isInteger(plain) && Math.abs(plain) < 1e7)) {
    halt('unsupported');
  }
  return Object.is(plain, -0) ? '-0' : String(plain);
}

/** What `{:?}` prints. */
export function debug(value: Value, outerType: Type, meter: Meter): string {
  meter.spend();
  const [plain, type] = [dereferenced(value), innermost(outerType)];
  if (typeof plain === 'string') {
    meter.spend(plain.length);
    return quoted(plain, nameOf(type) === 'char' ? "'" : '"');
  }
  if (typeof plain === 'number') return `${display(plain)}.0`;
  if (typeof plain !== 'object') return display(plain);
  const parts = (typeAt: (index: number) => Type): string[] => {
    let length = 0;
    return partsOf(plain).map((part, index) => {
      const text = debug(part, typeAt(index), meter);
      meter.allocate((length += text.length));
      return text;
    });
  };
  if (plain instanceof Variant) {
    const name = enumOf(type)?.variants[plain.index].name ?? '';
    const fields = parts((index) => fieldsOf(type, plain.index)[index]);
    return fields.length > 0 ? `${name}(${fields.join(', ')})` : name;
  }
  if (nameOf(type) === '()') return showTuple(parts((index) => argsOf(type)[index]));
  if (!nameOf(type).startsWith('[')) halt('unsupported');
  return `[${parts(() => argsOf(type)[0]).join(', ')}]`;
}

export function formatted(value: Value, type: Type, spec: FormatSpec, meter: Meter): string {
  const { style, fill, width, precision } = spec;
  const plain = dereferenced(value);
  let text = style === '?' ? debug(plain, type, meter) : display(plain);
  if (style in RADIXES) {
    text = BigInt.asUintN(integerKind(type).bits, plain as bigint).toString(RADIXES[style]);
    if (style === 'X') text = text.toUpperCase();
  }
  if (width === 0 && precision === undefined) return text;
  if (style === '?' || typeof plain === 'number') halt('unsupported');
  meter.scan(text);
  const isNumber = typeof plain === 'bigint';
  const chars = Array.from(text).slice(0, isNumber ? undefined : precision);
  const room = Math.max(0, width - chars.length);
  const align = spec.align ?? (isNumber ? '>' : '<');
  const before = align === '>' ? room : align === '^' ? room >> 1 : 0;
  return fill.repeat(before) + chars.join('') + fill.repeat(room - before);
}
