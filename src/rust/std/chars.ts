import { halt } from '../run/halt.ts';
import { byteLength } from '../run/utf8.ts';
import { option, type Value } from '../run/values.ts';
import { asciiLower, asciiUpper } from './strings.ts';
import { type Behaviour, family, type Group } from './table.ts';

const CHAR_CLASSES = {
  alphabetic: /\p{Alphabetic}/u,
  alphanumeric: /[\p{Alphabetic}\p{N}]/u,
  control: /\p{Cc}/u,
  numeric: /\p{N}/u,
  whitespace: /\p{White_Space}/u,
  uppercase: /\p{Uppercase}/u,
  lowercase: /\p{Lowercase}/u,
};

const ASCII_CLASSES = {
  alphabetic: /[a-zA-Z]/,
  alphanumeric: /[a-zA-Z\d]/,
  digit: /\d/,
  graphic: /[!-~]/,
  lowercase: /[a-z]/,
  uppercase: /[A-Z]/,
  whitespace: /[ \t\n\f\r]/,
};

const testing = (members: RegExp): Behaviour => members.test.bind(members);

function digitOf(char: string, radix: bigint): Value {
  if (radix < 2n || radix > 36n) halt('panic', 'invalid radix');
  const digit = parseInt(char, Number(radix));
  return option(Number.isNaN(digit) ? undefined : BigInt(digit));
}

export const CHARS: Group[] = [
  {
    on: 'char',
    entries: {
      ...family('is_@(self) -> bool', CHAR_CLASSES, testing),
      'is_ascii(&self) -> bool': (char: string) => char < '\x80',
      ...family('is_ascii_@(&self) -> bool', ASCII_CLASSES, testing),
      'to_ascii_uppercase(&self) -> char': asciiUpper,
      'to_ascii_lowercase(&self) -> char': asciiLower,
      'to_digit(self, u32) -> Option<u32>': digitOf,
      'len_utf8(self) -> usize': byteLength,
    },
  },
];
