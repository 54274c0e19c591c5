import type { solver as english } from '../en/solver.ts';

export const solver: typeof english = {
  'solve.searching': '探索中: {ticks} ティック、{positions} 局面',
  'solve.shortening': 'クリア手順が見つかりました。短くしています: {lines} 行',
  'solve.nothing':
    'クリア手順は見つかりませんでした。{ticks} ティックを再生し、{positions} 局面と、仕掛けの状態 {situations} 通りを試しました。手順がないとは限りません',
  'solve.nothingForward':
    '巻き戻しなしのクリア手順は見つかりませんでした。{ticks} ティックを再生し、{positions} 局面と、仕掛けの状態 {situations} 通りを試しました。手順がないとは限りません',

  'audit.check.solution': '解答',
  'audit.check.traps': '罠',
  'audit.check.luck': 'まぐれ',
  'audit.check.rewind': '巻き戻しの必要性',
  'audit.check.idea': '狙いの必要性',
  'audit.check.deadEnds': '手詰まり',

  'audit.solution.ok': 'どの 1 手が {slack} ティック前後しても、開始が遅れても、クリアできます',
  'audit.solution.none': 'ファイルに解答がありません',
  'audit.solution.fails': '解答でクリアできません',
  'audit.solution.late': '開始が {slack} ティック遅れると、解答は失敗します',
  'audit.solution.tight': '{step} 手目の `{line}` が {ticks} ティックになると、解答は失敗します',
  'audit.traps.ok': 'どの罠もファイルに書かれたとおりに終わります',
  'audit.traps.none': 'ファイルに罠がありません',
  'audit.traps.ends': '罠 {trap} がファイルに書かれたとおりに終わりません',
  'audit.traps.clears': '罠 {trap} でクリアできてしまいます',
  'audit.traps.noTerminal': '罠 {trap} は、近くに端末がない場所で回答しています',
  'audit.luck.ok':
    'でたらめな操作でのクリアは {runs} 回中 {clears} 回で、罠に待ち時間を足してもクリアできません',
  'audit.luck.random':
    'でたらめな操作で {runs} 回中 {clears} 回クリアできました。上限は {allowed} 回です',
  'audit.luck.idle': '罠 {trap} に {ticks} ティックの待ち時間を足すと、クリアできてしまいます',
  'audit.rewind.ok': '{ticks} ティック探しても、巻き戻しなしのクリア手順は見つかりませんでした',
  'audit.rewind.needless': '巻き戻さずにクリアできてしまいます',
  'audit.idea.ok': '{ticks} ティック探しても、狙いを避けるクリア手順は見つかりませんでした',
  'audit.idea.none': 'ファイルに狙いが書かれていません',
  'audit.idea.atStart': '狙いが開始時点ですでに成り立っているため、解き方を表していません',
  'audit.idea.unused': '解答の途中で、狙いが一度も成り立ちません',
  'audit.idea.avoided': '狙いを一度も満たさずにクリアできてしまいます',
  'audit.deadEnds.ok':
    'どのクリア手順の途中でも、手詰まりは表示されませんでした（{clears} 通りを再生）',
  'audit.deadEnds.none': '再生できるクリア手順が見つかりませんでした',
  'audit.deadEnds.false': 'クリアできる手順の {tick} ティック目で、手詰まりと表示されます',
};
