import type { terminals as english } from '../en/terminals.ts';

export const terminals: typeof english = {
  'editor.number': '端末 {number} / {total}',
  'editor.progress': '{total} つ中 {count} つ受理済み',
  'editor.code': 'Rust のコード。Tab で字下げ、F6 でボタンへ移動します。',
  'editor.close': '閉じる',
  'editor.hint': 'ヒント {number} / {total}',
  'editor.hideHints': 'ヒントを隠す',
  'editor.reset': 'コードを元に戻す',
  'editor.leave': 'ボタンへ',
  'editor.check': 'チェック',
  'editor.answer': 'たとえば、これで動きます:',
  'editor.candidates': '候補から選んで試すこともできます。正しくないものも混じっています。',
  'editor.padHelp': 'キーボードがなくても、3 つ目のヒントで候補から答えを選べます。',
  'editor.padPick': '上へ移動して答えを選んでください。正しくないものも混じっています。',
  'editor.loading': '端末を開いています…',
  'verdict.correct': '受理',
  'verdict.compile-error': 'コンパイルエラー',
  'verdict.wrong-result': '結果が違います',
  'verdict.unsupported': '判定できません',
  'function.edit': 'fn {name} を編集',
  'function.run': '実行',
  'function.pale': '白: 巻き戻すと編集も戻ります',
  'function.fixed': '黄: 巻き戻しても編集は残ります',
  'function.from.clock':
    '`{name}` は実行からの秒数です。巻き戻しで戻るのは白い仕掛けの秒数だけです。',
  'function.from.paleClock': '`{name}` は実行からの秒数で、巻き戻すと戻ります。',
  'function.from.yellowClock': '`{name}` は実行からの秒数で、巻き戻し中も進みます。',
  'function.from.rewinds': '`{name}` は実行してから巻き戻した回数です。',
  'function.from.signal': '`{name}` は配線がオンのあいだ true です。',
  'function.stops': '{most} で止まります。',
  'function.wraps': '{most} の次は 0 に戻ります。',
  'function.distance': '結果は軌道上の位置で、0 から {most} までです。',
  'function.digits': '結果はオラクルの 4 桁の数字と一致する必要があります。',
  'function.table': '結果の表',
  'function.editCells': 'Rust は不要です。セルを選んで値を決めてください。',
  'function.lastTable': 'これは最後に成功したときの表です。',
  'function.fails': '結果なし',
  'function.result': '結果',
  'function.digit': '{number} 桁目',
  'function.page': 'ページ',
  'function.fill': '以降のセルすべてにコピー',
  'effect.moves': '足場は {place} の位置へ',
  'effect.open': '扉が開く',
  'effect.shut': '扉が閉じる',
  'effect.gone': '橋が消える',
  'effect.laid': '橋が架かる',
  'effect.firing': 'ビーム照射',
  'effect.dark': 'ビーム停止',
  'effect.on': 'オン',
  'effect.off': 'オフ',
  'terminal.ownership.briefing':
    '過去と現在は、同じタイムラインを同時に所有できません。`past` と `timeline` の両方を読めるように、明るい行を直してください。',
  'terminal.ownership.idea':
    '`String` は代入するとムーブし、元の名前では使えなくなります。過去は所有しなくてもよいはずです。借用して眺めるか、複製を持てば足ります。',
  'terminal.ownership.shape':
    '値の前に `&` を付けると借用、後ろに `.clone()` を付けると複製になります。`=` の右側でどちらかを使いましょう。',
  'terminal.match.briefing':
    'ゲートの規則から分岐が 1 つ消えています。`fixed` が真で、`rewound` が 75 以上のときだけ `Gate::Open` を返してください。',
  'terminal.match.idea':
    '`match` は最初に当てはまった分岐を選び、`_` は何にでも当てはまります。その上に、ゲートが開く場合の分岐が必要です。',
  'terminal.match.shape':
    '分岐は `(パターン, パターン) => 値,` と書きます。パターンには `true` のような値や、`10..`（10 以上）のような範囲が使えます。',
  'terminal.iterator.briefing':
    '差分圧縮は必要なものだけを残します。ところが、このイテレータは全部を足しています。`deltas` のうち偶数だけの合計を返してください。',
  'terminal.iterator.idea':
    'イテレータはパイプラインです。`iter()` と `sum()` の間に、偶数だけを通す段が必要です。',
  'terminal.iterator.shape':
    '`.filter(|&&n| 条件)` は、条件を満たす `n` だけを残します。`n % 2` が 0 なら偶数です。',
};
