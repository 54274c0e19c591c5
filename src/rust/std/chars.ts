import { byteLength } from '../run/utf8.ts';
import { asciiLower, asciiUpper } from './strings.ts';
import { family, type Group } from './table.ts';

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

const testing =
  (members: RegExp) =>
  (char: string): boolean =>
    members.test(char);

export const CHARS: Group[] = [
  {
    on: 'char',
    entries: {
      ...family('is_@(self) -> bool', CHAR_CLASSES, testing),
      'is_ascii(&self) -> bool': (char: string) => char < '\x80',
      ...family('is_ascii_@(&self) -> bool', ASCII_CLASSES, testing),
      'to_ascii_uppercase(&self) -> char': asciiUpper,
      'to_ascii_lowercase(&self) -> char': asciiLower,
      'len_utf8(self) -> usize': byteLength,
    },
  },
];
