import { type Group, same } from './table.ts';

const makers = ['Box', 'Rc', 'Arc'].map((name): Group => ({
  on: `${name}<T>`,
  entries: { [`new(T) -> ${name}<T>`]: same },
}));

export const POINTERS: Group[] = [
  ...makers,
  {
    on: 'Cow<T>',
    entries: {
      'Borrowed(&T) -> Cow<T> where T: ToOwned<Owned = O>': same,
      'Owned(O) -> Cow<T> where T: ToOwned<Owned = O>': same,
      'into_owned(self) -> O where T: ToOwned<Owned = O>': same,
    },
  },
];
