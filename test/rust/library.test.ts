import { describe, expect, it } from 'vitest';
import { implsOf } from '../../src/rust/std/impls.ts';
import { GROUPS, nativesNamed, realNamesOf } from '../../src/rust/std/library.ts';

const names = GROUPS.flatMap(({ entries }) => Object.keys(entries).map((it) => it.split(/\W/)[0]));
const natives = [...new Set(names)].flatMap(nativesNamed);

describe('the table of std', () => {
  it('gives no type a method that the real one lacks', () => {
    const invented = natives.filter(
      ({ self, name }) =>
        self?.kind === 'known' &&
        !/^(Int|Float|Cow)$/.test(self.name) &&
        !realNamesOf(self).includes(name),
    );
    expect(invented.map(({ name }) => name)).toEqual([]);
  });

  it('asks for no trait that nothing implements', () => {
    const traits = natives.flatMap(({ needs, where }) =>
      [...needs, ...where].map((it) => it.trait),
    );
    const orphans = traits.filter(
      (trait) => !trait.startsWith('Fn') && implsOf(trait).length === 0,
    );
    expect(orphans).toEqual([]);
  });
});
