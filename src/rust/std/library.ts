import { isFloat, isInteger, isUnsigned, nameOf, type Type } from '../types/type.ts';
import { CHARS } from './chars.ts';
import { FUNCTIONS } from './functions.ts';
import { ITERATORS } from './iterators.ts';
import { LISTS } from './lists.ts';
import NAMES from './names.json' with { type: 'json' };
import { type Bound, readImpl, readOwner, readSignature, type Signature } from './notation.ts';
import { NUMBERS } from './numbers.ts';
import { OPTIONS } from './options.ts';
import { POINTERS } from './pointers.ts';
import { STRINGS } from './strings.ts';
import type { Behaviour, Group } from './table.ts';
import { TRAITS } from './traits.ts';

/** A function, method or associated constant of std. */
export interface Native extends Signature {
  name: string;
  run: Behaviour;
  /** Where it lives: in an `impl` of a type, in a trait, or in a module. */
  self?: Type;
  trait?: string;
  module?: string;
  /** What must hold for it to exist at all, unlike `where`, which must hold to call it. */
  needs: Bound[];
}

export const GROUPS = [
  ...NUMBERS,
  ...STRINGS,
  ...CHARS,
  ...LISTS,
  ...OPTIONS,
  ...ITERATORS,
  ...POINTERS,
  ...TRAITS,
  ...FUNCTIONS,
];

function ownerOf(group: Group): Pick<Native, 'self' | 'trait' | 'module' | 'needs'> {
  if ('module' in group) return { module: group.module, needs: [] };
  if ('on' in group) {
    const { self, where } = readOwner(group.on);
    return { self, needs: where };
  }
  const { head, where } = readImpl(`Self: ${group.trait}`);
  return { trait: head.trait, needs: [head, ...where] };
}

let byName: Map<string, Native[]> | undefined;

function readTables(): Map<string, Native[]> {
  const natives = new Map<string, Native[]>();
  for (const group of GROUPS) {
    const place = ownerOf(group);
    for (const [signature, run] of Object.entries(group.entries)) {
      const [name] = signature.split(/\W/);
      const native = { name, run, ...place, ...readSignature(signature) };
      natives.set(name, [...(natives.get(name) ?? []), native]);
    }
  }
  return natives;
}

export const nativesNamed = (name: string): Native[] => (byName ??= readTables()).get(name) ?? [];

export const isConstant = (native: Native): boolean => /^[A-Z]+$/.test(native.name);

const REAL_NAMES = new Map(Object.entries(NAMES).map(([key, names]) => [key, names.split(' ')]));

function familyOf(type: Type): string {
  if (isInteger(type)) return isUnsigned(type) ? 'unsigned' : 'signed';
  return isFloat(type) ? 'float' : nameOf(type);
}

/** Every method and constant that std gives a type of its own, modelled here or not. */
export function realNamesOf(type: Type): string[] {
  const family = familyOf(type);
  const isStruct = /^[A-Z]/.test(family) && !(type.kind === 'known' && type.declared);
  const own = REAL_NAMES.get(family) ?? (isStruct ? NAMES.other.split(' ') : []);
  return isInteger(type) ? [...NAMES.integer.split(' '), ...own] : own;
}

export const ITERATOR_NAMES = NAMES.Iterator.split(' ');

/** Methods of the traits that can be in scope, which the tables leave out. */
export const UNMODELLED_METHODS =
  'as_mut drop extend_one extend_reserve call call_mut call_once'.split(' ');
