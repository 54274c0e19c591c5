import type { printParseErrorCode } from 'jsonc-parser';
import { quote, type Fault, type Problem } from './fault.ts';

type ErrorName = ReturnType<typeof printParseErrorCode>;

/** Slips within one word. The parser takes up again just after it, so the next one is real too. */
const IN_A_WORD: Partial<Record<ErrorName, Problem>> = {
  InvalidSymbol: 'fault.syntax',
  InvalidNumberFormat: 'fault.syntax',
  UnexpectedEndOfNumber: 'fault.syntax',
  InvalidEscapeCharacter: 'fault.escape',
  InvalidUnicode: 'fault.escape',
  InvalidCharacter: 'fault.controlCharacter',
  UnexpectedEndOfString: 'fault.unclosedString',
  UnexpectedEndOfComment: 'fault.unclosed',
};

/** Turns the parser's errors into faults, less those that only follow from an earlier one. */
export class SyntaxFaults {
  readonly faults: Fault[] = [];
  /** A missing comma is the one slip that leaves no doubt about what was meant. */
  canParse = true;
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  note(error: ErrorName, offset: number, length: number, line: number): void {
    if (!this.canParse && (!IN_A_WORD[error] || this.faults.at(-1)?.line === line)) return;
    const token = this.#text.slice(offset, offset + length);
    const problem = this.#problemOf(error, token, offset);
    const found = problem === 'fault.oddSpace' ? codePointOf(token) : token.replace(/^"|"$/g, '');
    this.faults.push({ line, path: [], problem, params: { found: quote(found) } });
    if (problem !== 'fault.comma') this.canParse = false;
  }

  #problemOf(error: ErrorName, token: string, offset: number): Problem {
    if (/^[\s\p{Cf}]/u.test(token)) return 'fault.oddSpace';
    if (token.startsWith('#')) return 'fault.comment';
    const inWord = IN_A_WORD[error];
    if (inWord) return inWord;
    if (token === '') return /[[{]/.test(this.#text) ? 'fault.unclosed' : 'fault.emptyFile';
    if (error === 'EndOfFileExpected') return 'fault.afterEnd';
    if (error === 'ColonExpected') return 'fault.colon';
    if (error === 'ValueExpected') return 'fault.value';
    if (error !== 'CommaExpected' || /^[:}\]]/.test(token)) return 'fault.bracket';
    // The parser reads 0330 as two numbers.
    return /^0\d/.test(this.#text.slice(offset - 1, offset + 1)) ? 'fault.zero' : 'fault.comma';
  }
}

function codePointOf(text: string): string {
  return `U+${text.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
}
