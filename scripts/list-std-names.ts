// Lists the methods and constants of std's types, from the documentation that rustup installs.
// The judge says "no such method" only of a name that is not on this list.
// Usage: tsx scripts/list-std-names.ts > src/rust/std/names.json
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const PAGES: Record<string, string[]> = {
  signed: ['primitive.i8', 'primitive.i32', 'primitive.isize'],
  unsigned: ['primitive.u8', 'primitive.u16', 'primitive.u32', 'primitive.usize'],
  float: ['primitive.f32', 'primitive.f64'],
  bool: ['primitive.bool'],
  char: ['primitive.char'],
  str: ['primitive.str'],
  '[]': ['primitive.slice'],
  '[;]': ['primitive.array'],
  String: ['string/struct.String'],
  Vec: ['vec/struct.Vec'],
  Box: ['boxed/struct.Box'],
  Rc: ['rc/struct.Rc'],
  Arc: ['sync/struct.Arc'],
  Cow: ['borrow/enum.Cow'],
  Option: ['option/enum.Option'],
  Result: ['result/enum.Result'],
  Ordering: ['cmp/enum.Ordering'],
  Iterator: ['Iterator', 'DoubleEndedIterator', 'ExactSizeIterator'].map((t) => `iter/trait.${t}`),
  // What single iterators and ranges have of their own.
  other: [
    'iter/struct.Peekable',
    'iter/struct.Enumerate',
    'iter/struct.Rev',
    'ops/struct.Range',
    'ops/struct.RangeInclusive',
    'slice/struct.Iter',
    'slice/struct.IterMut',
    'slice/struct.ChunksExact',
    'str/struct.CharIndices',
    'vec/struct.IntoIter',
    'vec/struct.Drain',
    'num/struct.ParseIntError',
    'string/struct.FromUtf8Error',
    'str/struct.Utf8Error',
  ],
};

const sysroot = execFileSync('rustc', ['--print', 'sysroot'], { encoding: 'utf8' }).trim();

function namesOn(page: string): string[] {
  const html = readFileSync(join(sysroot, 'share/doc/rust/html/std', `${page}.html`), 'utf8');
  const start = html.search(/id="(?:implementations|required-methods)"/);
  const [own] = html
    .slice(start)
    .split(/id="(?:deref-methods|trait-implementations|implementors|foreign-impls)/);
  return [...own.matchAll(/id="(?:method|tymethod|associatedconstant)\.(\w+)/g)].map((m) => m[1]);
}

const names = Object.fromEntries(
  Object.entries(PAGES).map(([family, pages]) => [family, [...new Set(pages.flatMap(namesOn))]]),
);
// What signed and unsigned integers share is listed once.
names.integer = names.signed.filter((name) => names.unsigned.includes(name));
for (const family of ['signed', 'unsigned'])
  names[family] = names[family].filter((name) => !names.integer.includes(name));

const lists = Object.entries(names).map(([family, list]) => [family, list.sort().join(' ')]);
console.log(JSON.stringify(Object.fromEntries(lists), null, 2));
