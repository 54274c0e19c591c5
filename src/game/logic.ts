/** Yes-or-no questions, combined. */
export type Logic<Atom> =
  | Atom
  | { not: Logic<Atom> }
  | { all: Logic<Atom>[] }
  | { any: Logic<Atom>[] }
  | { differ: [Logic<Atom>, Logic<Atom>] };

export type Test = () => boolean;

/** Reads the logic once, so that asking it on every tick is only a few calls. */
export function compile<Atom>(logic: Logic<Atom>, testOf: (atom: Atom) => Test): Test {
  if (typeof logic !== 'object' || logic === null) return testOf(logic);
  const each = (parts: Logic<Atom>[]): Test[] => parts.map((part) => compile(part, testOf));
  if ('not' in logic) {
    const test = compile(logic.not, testOf);
    return () => !test();
  }
  if ('all' in logic) {
    const tests = each(logic.all);
    return () => !someAre(false, tests);
  }
  if ('any' in logic) {
    const tests = each(logic.any);
    return () => someAre(true, tests);
  }
  if ('differ' in logic) {
    const [a, b] = each(logic.differ);
    return () => a() !== b();
  }
  return testOf(logic);
}

function someAre(answer: boolean, tests: readonly Test[]): boolean {
  for (let index = 0; index < tests.length; index++) if (tests[index]() === answer) return true;
  return false;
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
