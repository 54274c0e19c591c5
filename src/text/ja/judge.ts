import type { JudgeMessageKey } from '../../terminals/verdict.ts';

export const judge: Readonly<Record<JudgeMessageKey, string>> = {
  'judge.correct': 'コンパイルが通り、{count} 個のテスト入力すべてで正しい結果になりました。',
  'judge.movedInto':
    '{line} 行目で `{name}` を使っていますが、{movedLine} 行目で `{into}` にムーブ済みです。',
  'judge.oneOwner': '`{type}` 型の値の所有者は、常にひとつだけです。',
  'judge.wrongValue': '`{call}` の結果は `{actual}` でした。正しくは `{expected}` です。',
  'judge.unsupported': 'この端末では `{code}` を検査できません。',
  'judge.mayBeRight': 'コード自体は正しいかもしれません。もっと素直な書き方を試してください。',
};
