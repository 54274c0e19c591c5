import type { NoteKey } from '../diagnostic.ts';

/** Each is tried on `two tokens ▸misfit next ⇒wanted`, and the first that fits gives the note. */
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

/** The way out of a syntax error that looks like a habit from another language. */
export function habitOf(before: string[], after: string[], wanted: string): NoteKey | undefined {
  const scene = ` ${before.join(' ')} ▸${after.join(' ')} ⇒${wanted}`;
  return HABITS.find(([habit]) => habit.test(scene))?.[1];
}
