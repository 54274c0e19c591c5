/** Yes-or-no questions, combined. */
export type Logic<Atom> =
  | Atom
  | { not: Logic<Atom> }
  | { all: Logic<Atom>[] }
  | { any: Logic<Atom>[] }
  | { differ: [Logic<Atom>, Logic<Atom>] };

/** `subject` is handed on to `test`, so that a caller needs no closure. */
export function evaluate<Atom, Subject>(
  logic: Logic<Atom>,
  subject: Subject,
  test: (atom: Atom, subject: Subject) => boolean,
): boolean {
  if (typeof logic !== 'object' || logic === null) return test(logic, subject);
  if ('not' in logic) return !evaluate(logic.not, subject, test);
  if ('all' in logic) {
    for (const part of logic.all) if (!evaluate(part, subject, test)) return false;
    return true;
  }
  if ('any' in logic) {
    for (const part of logic.any) if (evaluate(part, subject, test)) return true;
    return false;
  }
  if ('differ' in logic) {
    return evaluate(logic.differ[0], subject, test) !== evaluate(logic.differ[1], subject, test);
  }
  return test(logic, subject);
}

export type Path = readonly (string | number)[];

/** Every atom, in the order written, with the keys that lead to it. */
export function atomsOf<Atom>(logic: Logic<Atom>, path: Path = []): { atom: Atom; path: Path }[] {
  if (typeof logic !== 'object' || logic === null) return [{ atom: logic, path }];
  const within = (key: string, parts: Logic<Atom>[]): { atom: Atom; path: Path }[] =>
    parts.flatMap((part, index) => atomsOf(part, [...path, key, index]));
  if ('not' in logic) return atomsOf(logic.not, [...path, 'not']);
  if ('all' in logic) return within('all', logic.all);
  if ('any' in logic) return within('any', logic.any);
  if ('differ' in logic) return within('differ', logic.differ);
  return [{ atom: logic, path }];
}
