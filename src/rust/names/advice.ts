import type { Details, Params } from '../diagnostic.ts';
import { nativesNamed } from '../std/library.ts';
import { MODULES } from '../std/paths.ts';
import { type Namespace, namespaceOf, type Scope, variantsOf } from './scope.ts';
import { misspelling } from './spelling.ts';

/** The parameters and the note for a name that is not in scope, from what it may have meant. */
export function adviceOn(name: string, namespace: Namespace, scope: Scope): [Params, Details] {
  const visible = scope.visible();
  const owner = visible.find(([, target]) => variantsOf(target).some(([it]) => it === name));
  if (owner) return [{ name, guess: `${owner[0]}::${name}` }, { note: 'didYouMean' }];
  const home = [...MODULES].find(([, members]) => members.includes(name));
  if (home) return [{ name, path: `std::${home[0]}::${name}` }, { note: 'useImport' }];
  if (namespace === 'type' && scope.find(name, 'value')?.kind === 'local') {
    return [{ name }, { note: 'useDot' }];
  }
  const others = visible.filter(([, target]) => namespaceOf(target) === namespace);
  const typo = misspelling(name, [...others.map(([other]) => other), 'true', 'false']);
  if (typo[1].note || namespace === 'type') return typo;
  if (name === 'range') return [{ name }, { note: 'useForIn' }];
  const isMethod = nativesNamed(name).some(({ hasSelf }) => hasSelf);
  return [{ name }, { note: isMethod ? 'useMethod' : 'useLet' }];
}
