import type { JudgeMessageKey } from '../../terminals/verdict.ts';

export const judge: Readonly<Record<JudgeMessageKey, string>> = {
  'judge.correct': 'It compiles, and it gave the right result on all {count} test inputs.',
  'judge.movedInto':
    '`{name}` is read on line {line}, but line {movedLine} moved it into `{into}`.',
  'judge.oneOwner': 'A value of type `{type}` has one owner at a time.',
  'judge.wrongValue': '`{call}` gave `{actual}`, but it should give `{expected}`.',
  'judge.unsupported': 'This terminal cannot check `{code}`.',
  'judge.mayBeRight': 'Your code may well be right. Try saying it in a plainer way.',
};
