import type { NoteKey } from '../diagnostic.ts';

/** Matched against `two tokens ▸unexpected next ⇒expected`. The first match gives the note. */
const HABITS: [RegExp, NoteKey][] = [
  [/▸#/, 'useSlashes'],
  [/▸(and|or) |not ▸|[=!]= ▸= /, 'useSymbols'],
  [/\? ▸|(elif|switch) ▸|▸(if [^;]*|\{ case) ⇒;/, 'useIfElse'],
  [/\+ ▸\+/, 'usePlusEquals'],
  [/(var|val|auto|int|String|string) ▸/, 'useLet'],
  [/lambda ▸|\( \w+ ▸[-=]>|\) ▸=>/, 'useBars'],
  [/▸([<>]=?|==|&&|where|when) .*⇒(\)|=>|expectedPattern)$/, 'useGuard'],
  [/▸(else|\*) => ⇒/, 'addWildcard'],
  [/▸(:|->|=) .*⇒=>$/, 'useArrow'],
  [/ [A-Z]\w* ▸: [A-Z]|new ▸[A-Z]/, 'useColons'],
  [/for \( ▸|for \w+ ▸|▸for .*⇒[)\]]$/, 'useForIn'],
  [/▸(?!in )(:|\w+) .*⇒\{$/, 'useBraces'],
];

/** The note for a syntax error that looks like a habit from another language. */
export function habitOf(before: string[], after: string[], wanted: string): NoteKey | undefined {
  const context = ` ${before.join(' ')} ▸${after.join(' ')} ⇒${wanted}`;
  return HABITS.find(([habit]) => habit.test(context))?.[1];
}
