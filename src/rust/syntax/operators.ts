/** From the loosest binding to the tightest. */
const LEVELS = [
  '= += -= *= /= %= &= |= ^= <<= >>=',
  '.. ..= ...',
  '||',
  '&&',
  '== != < <= > >=',
  '|',
  '^',
  '&',
  '<< >>',
  '+ -',
  '* / %',
  'as',
].map((level) => level.split(' '));

/** How tightly an infix operator binds, or -1 for any other token. */
export const precedenceOf = (operator: string): number =>
  LEVELS.findIndex((level) => level.includes(operator));

export const ASSIGNMENT = precedenceOf('=');
export const RANGE = precedenceOf('..');
export const COMPARISON = precedenceOf('==');

export const isComparison = (operator: string): boolean => LEVELS[COMPARISON].includes(operator);
export const isShift = (operator: string): boolean => operator === '<<' || operator === '>>';
export const isLazy = (operator: string): boolean => operator === '&&' || operator === '||';
