import type { Details, Params } from '../diagnostic.ts';

/** Method names from other languages, and Rust's for them. */
const TRANSLATIONS = new Map(
  Object.entries({
    copy: 'clone',
    deepcopy: 'clone',
    length: 'len',
    size: 'len',
    includes: 'contains',
    where: 'filter',
    select: 'map',
  }),
);

const plain = (name: string): string => name.toLowerCase().replaceAll('_', '');

/** Equal but for case and underscores, and at most one typo: a letter added, changed or swapped. */
function isNear(a: string, b: string): boolean {
  let start = 0;
  while (start < a.length && a[start] === b[start]) start++;
  const [x, y] = [a.slice(start), b.slice(start)];
  if (x === y) return true;
  const swapped = x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
  return (
    a.length > 3 && (swapped || x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1))
  );
}

/** The parameters and the note for an unknown name, suggesting a similar known one. */
export function misspelling(name: string, known: string[]): [Params, Details] {
  const meant = TRANSLATIONS.get(plain(name));
  const guess = known.find(
    (other) => other !== name && (other === meant || isNear(plain(name), plain(other))),
  );
  return guess ? [{ name, guess }, { note: 'didYouMean' }] : [{ name }, {}];
}
