import { halt } from '../run/halt.ts';
import { elementOf } from '../run/operators.ts';
import { listed, Range } from '../run/sequences.ts';
import { byteLength, fromUtf8, utf8 } from '../run/utf8.ts';
import {
  FAILED,
  NOTHING,
  ok,
  option,
  type Place,
  type Routine,
  type Value,
} from '../run/values.ts';
import { fits } from '../types/integers.ts';
import { isInteger, isUnsigned, type Type } from '../types/type.ts';
import { type Behaviour, type Call, family, type Group, same } from './table.ts';

export const asciiUpper = (text: string): string =>
  text.replace(/[a-z]+/g, (run) => run.toUpperCase());
export const asciiLower = (text: string): string =>
  text.replace(/[A-Z]+/g, (run) => run.toLowerCase());
const trimStart = (text: string): string => text.replace(/^\p{White_Space}+/u, '');
const trimEnd = (text: string): string =>
  text.replace(/(?<!\p{White_Space})\p{White_Space}+$/u, '');

const bytesOf = (text: string, { meter }: Call): Value => utf8(text, meter);

export const get = (whole: Value, index: Value, { meter }: Call): Value =>
  option(elementOf(whole, index, meter));
const slice = (text: string, range: Range, { meter }: Call): string =>
  (elementOf(text, range, meter) ?? halt('outOfBounds')) as string;

const splitAt = (text: string, at: Value, call: Call): [string, string] => [
  slice(text, new Range(0n, at, false), call),
  slice(text, new Range(at, undefined, false), call),
];

/** A text or a `char`, or a list of `char`s of which any will do. */
type Sought = string | readonly string[];

const choices = (pattern: Sought): readonly string[] =>
  typeof pattern === 'string' ? [pattern] : pattern;

/** An empty pattern matches at every boundary between characters, the two ends included. */
function split(text: string, pattern: Sought): string[] {
  if (pattern === '') return ['', ...Array.from(text), ''];
  if (typeof pattern === 'string') return text.split(pattern);
  const separators = new Set(pattern);
  const parts = [''];
  for (const char of text) {
    if (separators.has(char)) parts.push('');
    else parts[parts.length - 1] += char;
  }
  return parts;
}

function splitOnce(text: string, pattern: Sought): [string, string] | undefined {
  const [before, after] = split(text, pattern);
  if (after === undefined) return undefined;
  return [before, withoutPrefix(text.slice(before.length), pattern) ?? ''];
}

function withoutPrefix(text: string, pattern: Sought): string | undefined {
  const found = choices(pattern).find((it) => text.startsWith(it));
  return found === undefined ? undefined : text.slice(found.length);
}

function withoutSuffix(text: string, pattern: Sought): string | undefined {
  const found = choices(pattern).find((it) => text.endsWith(it));
  return found === undefined ? undefined : text.slice(0, text.length - found.length);
}

function trimmed(
  text: string,
  pattern: Sought,
  strip: typeof withoutPrefix,
  { meter }: Call,
): string {
  for (let rest; (rest = strip(text, pattern) ?? text) !== text; text = rest)
    meter.spend(pattern.length);
  return text;
}

export function joined(parts: readonly string[], separator: string, { meter }: Call): string {
  meter.allocate(parts.reduce((sum, part) => sum + part.length + separator.length, 0));
  return parts.join(separator);
}

function decoded(bytes: Value[], { meter }: Call): Value {
  meter.scan(bytes);
  const text = fromUtf8(bytes);
  return text === undefined ? FAILED : ok(text);
}

function parsed(text: string, type: Type): Value {
  if (!isInteger(type)) return ok(text);
  // No integer type has forty digits, and longer numbers are slow to read.
  const isNumber = /^[-+]?0*\d{1,40}$/.test(text) && !(isUnsigned(type) && text.startsWith('-'));
  return isNumber && fits(BigInt(text), type) ? ok(BigInt(text)) : FAILED;
}

/** A `&mut self` method, from the function that gives the new text. */
function editing<A extends Value[]>(
  edit: (text: string, ...args: [...A, Call]) => string,
): Behaviour {
  return (place: Place<string>, ...args: [...A, Call]) => {
    place.set((args.at(-1) as Call).meter.sized(edit(place.get(), ...args)));
    return NOTHING;
  };
}

export const append = editing<[string]>((text, more) => text + more);
const insert = editing<[bigint, string]>((text, at, more, call) =>
  splitAt(text, at, call).join(more),
);

export const DECODE: Group['entries'] = { 'from_utf8(&[u8]) -> Result<&str, Utf8Error>': decoded };

export const STRINGS: Group[] = [
  {
    on: 'str',
    entries: {
      ...DECODE,
      'len(&self) -> usize': byteLength,
      'is_empty(&self) -> bool': (text: string) => text === '',
      'is_ascii(&self) -> bool': (text: string) => /^\p{ASCII}*$/u.test(text),
      'as_bytes(&self) -> &[u8]': bytesOf,
      'bytes(&self) -> Bytes': (text: string, { meter }: Call) => listed(utf8(text, meter)),
      'chars(&self) -> Chars': (text: string) => listed(Array.from(text)),
      'char_indices(&self) -> CharIndices': (text: string, { meter }: Call) => {
        let offset = 0n;
        meter.spend(8 * text.length);
        return listed(
          Array.from(text, (char) => [(offset += byteLength(char)) - byteLength(char), char]),
        );
      },
      'lines(&self) -> Lines': (text: string) =>
        listed((text.match(/[^\n]*\n|[^\n]+/g) ?? []).map((line) => line.replace(/\r?\n$/, ''))),
      'split_whitespace(&self) -> SplitWhitespace': (text: string) =>
        listed(text.match(/\P{White_Space}+/gu) ?? []),
      'split<P>(&self, P) -> Split<P> where P: Pattern': (text: string, pattern: Sought) =>
        listed(split(text, pattern)),
      'split_at(&self, usize) -> (&str, &str)': splitAt,
      'get<I>(&self, I) -> Option<&O> where I: SliceIndex<str, Output = O>': get,
      'trim(&self) -> &str': (text: string) => trimEnd(trimStart(text)),
      'trim_start(&self) -> &str': trimStart,
      'trim_end(&self) -> &str': trimEnd,
      'to_uppercase(&self) -> String': (text: string) => text.toUpperCase(),
      'to_lowercase(&self) -> String': (text: string) => text.toLowerCase(),
      'to_ascii_uppercase(&self) -> String': asciiUpper,
      'to_ascii_lowercase(&self) -> String': asciiLower,
      'repeat(&self, usize) -> String': (text: string, count: bigint, { meter }: Call) => {
        meter.allocate(BigInt(text.length) * count);
        return text && text.repeat(Number(count));
      },
      'replace<P>(&self, P, &str) -> String where P: Pattern': (
        text: string,
        pattern: Sought,
        replacement: string,
        call: Call,
      ) => joined(split(text, pattern), replacement, call),
      'contains<P>(&self, P) -> bool where P: Pattern': (text: string, pattern: Sought) =>
        split(text, pattern).length > 1,
      ...family(
        '@_with<P>(&self, P) -> bool where P: Pattern',
        { starts: withoutPrefix, ends: withoutSuffix },
        (strip) => (text: string, pattern: Sought) => strip(text, pattern) !== undefined,
      ),
      ...family(
        'strip_@<P>(&self, P) -> Option<&str> where P: Pattern',
        { prefix: withoutPrefix, suffix: withoutSuffix },
        (strip) => (text: string, pattern: Sought) => option(strip(text, pattern)),
      ),
      ...family(
        'trim_@_matches<P>(&self, P) -> &str where P: Pattern',
        { start: withoutPrefix, end: withoutSuffix },
        (strip) => (text: string, pattern: Sought, call: Call) =>
          trimmed(text, pattern, strip, call),
      ),
      'trim_matches<P>(&self, P) -> &str where P: Pattern, Split<P>: DoubleEndedIterator': (
        text: string,
        pattern: Sought,
        call: Call,
      ) => trimmed(trimmed(text, pattern, withoutPrefix, call), pattern, withoutSuffix, call),
      'split_once<P>(&self, P) -> Option<(&str, &str)> where P: Pattern': (
        text: string,
        pattern: Sought,
      ) => option(splitOnce(text, pattern)),
      'find<P>(&self, P) -> Option<usize> where P: Pattern': (text: string, pattern: Sought) => {
        const halves = splitOnce(text, pattern);
        return option(halves && byteLength(halves[0]));
      },
      'parse<F>(&self) -> Result<F, E> where F: FromStr<Err = E>': (text: string, call: Call) =>
        parsed(text, call.type('F')),
    },
  },
  {
    on: 'String',
    entries: {
      'new() -> String': () => '',
      'with_capacity(usize) -> String': (capacity: bigint, { meter }: Call) => {
        meter.allocate(capacity);
        return '';
      },
      'from_utf8(Vec<u8>) -> Result<String, FromUtf8Error>': decoded,
      'from_utf8_lossy(&[u8]) -> Cow<str>': (bytes: bigint[], { meter }: Call) => {
        meter.scan(bytes);
        return new TextDecoder('utf-8', { ignoreBOM: true }).decode(Uint8Array.from(bytes, Number));
      },
      'len(&self) -> usize': byteLength,
      'is_empty(&self) -> bool': (text: string) => text === '',
      'as_str(&self) -> &str': same,
      'as_bytes(&self) -> &[u8]': bytesOf,
      'into_bytes(self) -> Vec<u8>': bytesOf,
      'into_boxed_str(self) -> Box<str>': same,
      'push(&mut self, char)': append,
      'push_str(&mut self, &str)': append,
      'insert(&mut self, usize, char)': insert,
      'insert_str(&mut self, usize, &str)': insert,
      'clear(&mut self)': editing<[]>(() => ''),
      'truncate(&mut self, usize)': editing<[bigint]>((text, length, call) =>
        length < utf8(text, call.meter).length ? splitAt(text, length, call)[0] : text,
      ),
      'retain<F>(&mut self, F) where F: FnMut(char) -> bool': editing<[Routine]>((text, keeps) =>
        Array.from(text, (char) => (keeps(char) ? char : '')).join(''),
      ),
      'pop(&mut self) -> Option<char>': (place: Place<string>, { meter }: Call) => {
        const text = meter.sized(place.get());
        const last = Array.from(text.slice(-2)).at(-1);
        if (last) place.set(text.slice(0, -last.length));
        return option(last);
      },
      'split_off(&mut self, usize) -> String': (place: Place<string>, at: bigint, call: Call) => {
        const [kept, taken] = splitAt(place.get(), at, call);
        place.set(kept);
        return taken;
      },
      'drain<R>(&mut self, R) -> StringDrain where R: Whole': (place: Place<string>) => {
        const chars = Array.from(place.get());
        place.set('');
        return listed(chars);
      },
    },
  },
];
