export const terminals = {
  'editor.number': 'TERMINAL {number} OF {total}',
  'editor.progress': '{count} of {total} accepted',
  'editor.code': 'Rust code. Tab indents, and F6 moves to the buttons.',
  'editor.close': 'close',
  'editor.hint': 'hint {number} of {total}',
  'editor.hideHints': 'hide hints',
  'editor.reset': 'reset code',
  'editor.leave': 'buttons',
  'editor.check': 'CHECK',
  'editor.answer': 'This works:',
  'editor.candidates': 'Or pick a body to try. Not all of them are right.',
  'editor.padHelp': 'No keyboard needed: the third hint lists answers to pick from.',
  'editor.padPick': 'Move up to an answer and choose it. Not all of them are right.',
  'editor.loading': 'Opening the terminal…',
  'verdict.correct': 'ACCEPTED',
  'verdict.compile-error': 'DOES NOT COMPILE',
  'verdict.wrong-result': 'WRONG RESULT',
  'verdict.unsupported': 'CANNOT CHECK',
  'terminal.ownership.briefing':
    'Past and present cannot both own the timeline. Change the lit line so that `past` and `timeline` can both be read.',
  'terminal.ownership.idea':
    'Assigning a `String` moves it, and the old name is left with nothing. The past does not have to own the timeline: it could look at it, or keep a copy.',
  'terminal.ownership.shape':
    'A `&` before a value borrows it, and `.clone()` after it makes a copy. Use either one on the right of the `=`.',
  'terminal.match.briefing':
    'This is the gate’s own rule, and it has lost an arm. Return `Gate::Open` exactly when `fixed` is true and `rewound` is 75 or more.',
  'terminal.match.idea':
    'A `match` takes the first arm that fits, and `_` fits everything. The gate needs an arm of its own above that one.',
  'terminal.match.shape':
    'An arm reads `(pattern, pattern) => value,`. A pattern can be a value such as `true`, or a range such as `10..`, which means ten or more.',
  'terminal.iterator.briefing':
    'Delta compression keeps only what matters, but this adds up everything. Return the sum of the even values in `deltas`.',
  'terminal.iterator.idea':
    'An iterator is a pipeline. Something between `iter()` and `sum()` has to let only the even values through.',
  'terminal.iterator.shape':
    '`.filter(|&&n| test)` keeps each `n` that passes the test. A number is even when `n % 2` is zero.',
};
