import fc from 'fast-check';

const SWAPS = [
  '& &mut * && ! - mut ref move',
  '+ - * / % & | ^ << >> == != < <= > >= && || = += -=',
  '; , . : :: => .. ..=',
  '0 1 2 3 74 75 76 255 1.0 2u8 true false _ () "" None',
  'i32 u32 i64 u8 usize f64 bool char String str Vec<_> _',
  'iter into_iter iter_mut chars bytes copied cloned rev enumerate to_vec peekable flatten',
  'clone to_string to_owned as_str as_ref into len trim abs unwrap sum count max last next collect',
  'filter map filter_map flat_map for_each any find position take_while inspect retain',
  'let const if while match return break continue else loop',
  'past timeline fixed rewound deltas x n d sum acc Open Closed',
].map((group) => group.split(' '));

const INSERTS =
  '&|&|*|*|&mut |mut |ref |!|-|;|move |return |.clone()|.iter()|.into()|.copied()|.to_owned()|.abs()|[..]|?| as i32| as u8'.split(
    '|',
  );

const TOKEN = /\s+|"[^"]*"|\w+|::|=>|\.\.=?|&&|\|\||[-+<>=!]=|[^]/gu;

/** One slip of the kind that leaves code looking plausible. `roll(n)` is a number below `n`. */
function slip(body: string, roll: (n: number) => number) {
  const tokens: string[] = body.match(TOKEN) ?? [''];
  const solid = [...tokens.keys()].filter((index) => tokens[index].trim() !== '');
  const at = solid[roll(solid.length || 1)] ?? 0;
  const groups = SWAPS.filter((group) => group.includes(tokens[at]));
  const kind = roll(8);
  if (kind === 0) {
    const statements = body.split(/(?<=;)/);
    const [chosen] = statements.splice(roll(statements.length), 1);
    for (let copies = roll(3); copies > 0; copies--) {
      statements.splice(roll(statements.length + 1), 0, chosen);
    }
    return statements.join('');
  }
  if (groups.length > 0 && kind > 2) {
    const group = groups[roll(groups.length)];
    tokens[at] = kind === 3 ? '' : group[roll(group.length)];
  } else {
    const insert = INSERTS[roll(INSERTS.length)];
    const isSuffix = /^[.[? ]/.test(insert);
    const fitting = solid.filter((index) => (isSuffix ? /[\w)]$/ : /^[\w|(]/).test(tokens[index]));
    const place = fitting[roll(fitting.length || 1)] ?? 0;
    tokens[place] = isSuffix ? tokens[place] + insert : insert + tokens[place];
  }
  return tokens.join('');
}

/** The given answers, each with one slip. */
export const mutationsOf = <T extends { body: string }>(answers: T[]) =>
  fc
    .tuple(fc.constantFrom(...answers), fc.infiniteStream(fc.noBias(fc.nat())))
    .map(([answer, rolls]) => ({
      ...answer,
      body: slip(answer.body, (n) => rolls.next().value % n),
    }));
