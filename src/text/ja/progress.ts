import type { progress as english } from '../en/progress.ts';

export const progress: typeof english = {
  'progress.heading': '進行状況',
  'progress.remember': '進行状況を保存',
  'progress.passing': 'クリア記録・ベスト記録・入力した解答は、ゲームを閉じると消えます。',
  'progress.kept': 'クリア記録・ベスト記録・入力した解答は、この端末に保存されます。',
  'progress.turnedOff':
    '今後は保存せず、次回は記録なしで始まります。保存済みのデータは消去するまで残り、オンにすると戻ります。',
  'progress.refused': 'この環境では保存できません。進行状況はゲームを閉じると消えます。',
  'progress.full': '保存領域がいっぱいです。新しい記録はゲームを閉じると消えます。',
  'progress.newer':
    '保存データは新しいバージョンのものなので、そのまま残します。新しい記録はゲームを閉じると消えます。',
  'progress.damaged':
    '保存データが破損しています。消去するまではそのまま残します。新しい記録はゲームを閉じると消えます。',
  'progress.rescue': '残すには書き出してください。',
  'progress.file': 'データ',
  'progress.export': '書き出す',
  'progress.import': '読み込む',
  'progress.erase': '消去',
  'progress.erase.warning':
    'クリア記録・ベスト記録・入力した解答を、保存済みの分も含めてすべて消去しますか？ 元には戻せません。',
  'progress.erase.keep': 'やめる',
  'progress.erase.go': 'すべて消去',
  'progress.erase.done': '進行状況を消去しました。',
  'progress.erase.refused': '今回の進行状況を消去しました。保存領域にはアクセスできませんでした。',
  'progress.import.imported': 'ファイルの内容を進行状況に追加しました。',
  'progress.import.tooLarge': 'ファイルが上限の {limit} MB を超えています。何も変更していません。',
  'progress.import.unreadable': 'ファイルを読み取れませんでした。何も変更していません。',
  'progress.import.newer': '新しいバージョンで作られたファイルです。何も変更していません。',
  'progress.import.damaged': '進行状況のファイルではないか、破損しています。何も変更していません。',
};
