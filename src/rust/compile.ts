import { compileBudget } from './budget.ts';
import { checkConstant } from './constants.ts';
import { type Diagnostic, Refusal } from './diagnostic.ts';
import { checkPatterns } from './exhaustiveness.ts';
import { checkBorrows } from './flow/borrows.ts';
import { checkDestructors } from './flow/destructors.ts';
import { checkArithmetic, checkLiterals } from './lints.ts';
import { resolve } from './names/resolver.ts';
import type { Definition } from './program.ts';
import { blameFullWidth } from './syntax/lookalikes.ts';
import { parse } from './syntax/parser.ts';
import { type Token, tokenize } from './syntax/tokens.ts';
import { checkTypes } from './types/checker.ts';

/** In the order in which rustc would report them. */
const CHECKS = [
  checkConstant,
  checkPatterns,
  checkBorrows,
  checkArithmetic,
  checkLiterals,
  checkDestructors,
];

/** The checked functions and constants of a source file, or the first reason why there are none. */
export function compile(source: string): Definition[] | Diagnostic {
  let tokens: Token[] = [];
  try {
    tokens = tokenize(source);
    const names = resolve(parse(tokens));
    const spend = compileBudget();
    checkTypes(names, spend);
    for (const check of CHECKS) for (const item of names.definitions) check(item, spend);
    return names.definitions;
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    const spans = tokens.filter(({ kind }) => kind === 'name').map(({ span }) => span);
    return blameFullWidth(thrown.diagnostic, source, spans);
  }
}
