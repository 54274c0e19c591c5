import type { JudgeMessageKey } from '../../terminals/verdict.ts';

export const judge: Readonly<Record<JudgeMessageKey, string>> = {
  // Outcomes of a run
  'judge.correct': 'コンパイルが通り、{count} 個のテスト入力すべてで正しい結果になりました。',
  'judge.tabulated': 'コンパイルでき、{count} 行すべてで結果が出ました。',
  'judge.row.panic': '`{call}` が `{text}` でパニックしました。すべての行に結果が必要です。',
  'judge.row.overflow': '`{call}` がパニックしました。数値が型の範囲を超えています。',
  'judge.row.divisionByZero': '`{call}` がパニックしました。0 で割っています。',
  'judge.row.outOfBounds':
    '`{call}` がパニックしました。添字が末尾を越えたか、文字の途中を指しています。',
  'judge.row.unwrapFailed': '`{call}` がパニックしました。unwrap する値がありません。',
  'judge.noWorker': 'コードの実行を始められませんでした。もう一度試してください。',
  'judge.wrongValue': '`{call}` の結果は `{actual}` でした。正しくは `{expected}` です。',
  'judge.panic': '`{call}` は `{text}` でパニックしました。正しくは `{expected}` を返します。',
  'judge.overflow':
    '`{call}` は、数が型の範囲を超えてパニックしました。正しくは `{expected}` を返します。',
  'judge.divisionByZero':
    '`{call}` は、ゼロで割ってパニックしました。正しくは `{expected}` を返します。',
  'judge.outOfBounds':
    '`{call}` は、添字が範囲の外か文字の途中を指してパニックしました。正しくは `{expected}` を返します。',
  'judge.unwrapFailed':
    '`{call}` は、取り出す値がないまま unwrap してパニックしました。正しくは `{expected}` を返します。',
  'judge.endlessLoop': '`{call}` は終わりません。{line} 行目のループから抜け出せません。',
  'judge.endlessRecursion': '`{call}` は終わりません。関数が同じ値で自分自身を呼び続けています。',

  // No opinion
  'judge.unsupported': 'この端末では `{code}` を検査できません。',
  'judge.unsureBorrow': '`{code}` の借用がいつまで続くのか、この端末では判断できません。',
  'judge.mayBeRight': 'コード自体は正しいかもしれません。もっと素直な書き方を試してください。',
  'judge.tooLong': 'この端末が読めるコードは {limit} KiB までです。',
  'judge.tooDeep': 'この端末が追える入れ子は {limit} 段までです。',
  'judge.tooComplex':
    'コードが複雑すぎて、この端末では検査できません。もっと短く書いてみてください。',
  'judge.gaveUp': 'この端末では、このコードを最後まで追えませんでした。',
  'judge.tooSlow':
    '`{call}` は実行ステップが多すぎるため打ち切りました。とても遅いか、終わらないかのどちらかです。',
  'judge.tooManyCalls':
    '`{call}` は呼び出しが深すぎるため打ち切りました。再帰に終わりはありますか？',
  'judge.tooBig': '`{call}` は、この端末には大きすぎる値を作ったため打ち切りました。',
  'judge.onlyShort':
    '短いリストでは正しく動きますが、{length} 個の数では正しくありません。どんな長さでも動くようにしてください。',
  'judge.untriedLength':
    'この端末は、長さ {length} の入力を試せません。その数を使わない書き方を試してください。',

  // Characters and syntax
  'judge.strayCharacter': '文字 `{char}`（{unicode}）は、Rust ではここに書けません。',
  'judge.lookalike':
    '`{char}`（{unicode}）は `{ascii}` に似ていますが、Rust にとっては別の文字です。',
  'judge.wideSpace':
    '{line} 行目に全角または特殊な空白（{unicode}）があります。Rust はこれを空白として扱いません。',
  'judge.unclosedComment': 'このコメントは `*/` で閉じられていません。',
  'judge.unclosedString': '文字列が `"` で閉じられていません。',
  'judge.badCharLiteral': '一重引用符に入るのは 1 文字だけです。文字列は二重引用符で囲みます。',
  'judge.badEscape': '`{escape}` というエスケープは Rust にありません。',
  'judge.badNumber': '`{code}` は数として正しくありません。',
  'judge.unclosedBracket': '{line} 行目の `{code}` に対応する `{closer}` がありません。',
  'judge.strayBracket':
    '{line} 行目の `{code}` には対応する開き括弧がありません。閉じ括弧が多すぎるようです。',
  'judge.expectedToken': 'ここには `{expected}` が必要ですが、`{found}` があります。',
  'judge.missingSemicolon': '`{found}` の前で、文を `;` で終える必要があります。',
  'judge.expectedExpression': 'ここには値が必要ですが、`{found}` があります。',
  'judge.expectedPattern': 'ここには名前かパターンが必要ですが、`{found}` があります。',
  'judge.expectedType': 'ここには型が必要ですが、`{found}` があります。',
  'judge.expectedName': 'ここには名前が必要ですが、`{found}` があります。',
  'judge.expectedItem': '`{found}` が関数の外にあります。波括弧で関数を早く閉じすぎています。',
  'judge.chainedComparison': '比較は続けて書けません。二つの比較は `&&` でつなぎます。',
  'judge.castNeedsBrackets':
    '`as` のキャストの後ろに `{code}` を続けるには、キャストを括弧で囲みます。',
  'judge.letChain':
    'Rust 2021 では、`let` をほかの条件とつなげられません。`if` を入れ子にしてください。',
  'judge.openInclusiveRange':
    '`..=` には終わりの値が必要です。終わりのない範囲は `..` だけで書きます。',
  'judge.threeDots': '`...` はもう使えません。終わりを含む範囲は `..=` と書きます。',
  'judge.strayDocComment':
    '`///` は直後のものを説明するコメントで、ここには置けません。`//` を使ってください。',
  'judge.badFormat':
    '`{hole}` は書式として使えません。`{}` などのプレースホルダーを含む文字列を、引用符で囲んで渡します。',
  'judge.formatArguments': '書式文字列のプレースホルダーと、後ろに並ぶ値が対応していません。',
  'judge.unknownMacro': '`{name}!` というマクロはありません。',
  'judge.untypedConst': '定数 `{name}` には型が必要です。変数なら `let` を使います。',

  // Names
  'judge.unknownName': 'ここには `{name}` という名前がありません。',
  'judge.unknownType': 'ここには `{name}` という型がありません。',
  'judge.unknownPath': '`{name}` は、ここから見える型やモジュールの中にありません。',
  'judge.macroWithoutBang': '`{name}` はマクロなので、`{name}!` と書きます。',
  'judge.notAValue': '`{name}` は型の名前で、値ではありません。型に属するものは `::` で指します。',
  'judge.notAPattern': '`{code}` は、この形ではパターンに使えません。',
  'judge.definedTwice': '`{name}` が二度定義されています。',
  'judge.boundTwice': 'ひとつのパターンに `{name}` が二度出てきます。',
  'judge.unevenAlternatives': '`{name}` は、`|` のどの側でも束縛する必要があります。',
  'judge.localInItem':
    '内側の `fn` からは変数 `{name}` が見えません。引数で渡すか、クロージャを使ってください。',
  'judge.localInConstant': '`{name}` は変数ですが、ここには実行前に決まる値が必要です。',
  'judge.localInPattern':
    'パターンでは変数 `{name}` と比較できません。`const` か `if` ガードを使ってください。',
  'judge.jumpOutsideLoop': 'この `{keyword}` に対応するループがありません。',
  'judge.breakWithValue': '値を付けて `break` できるのは `loop` だけです。',

  // Types
  'judge.missingLifetime': '戻り値の `{code}` が何を借用しているのか、Rust には分かりません。',
  'judge.typeArguments': '`{name}` の型引数は {expected} 個です。',
  'judge.placeholderType': 'ここでは `_` は使えません。型を明記してください。',
  'judge.mismatch': 'ここには `{expected}` 型の値が必要ですが、これは `{found}` です。',
  'judge.missingValue': '`{expected}` 型の値が必要ですが、値を返さないまま終わっています。',
  'judge.missingElse':
    'この条件が偽のとき、返す `{expected}` がありません。`if` に `else` が必要です。',
  'judge.needsAnnotation': '`{code}` の型を Rust が推論できません。型を明記してください。',
  'judge.ambiguousNumber':
    '`{name}` を呼ぶには、数の型が決まっている必要があります。`i32` などの型を付けてください。',
  'judge.unknownMethod': '`{type}` には、ここで使える `{name}` というメソッドがありません。',
  'judge.unknownMember': '`{type}` に `{name}` というものはありません。',
  'judge.unknownField': '`{type}` に `{name}` というフィールドはありません。',
  'judge.methodWithoutCall': '`{name}` はメソッドです。`{name}()` と括弧を付けて呼び出します。',
  'judge.notCallable': '`{code}` は `{type}` 型の値なので、呼び出せません。',
  'judge.argumentCount': '`{code}` の引数は {expected} 個ですが、{found} 個渡されています。',
  'judge.closureArity':
    '`{code}` には引数が {expected} 個の関数が必要ですが、この関数は {found} 個です。',
  'judge.closureSignature':
    '`{code}` には `{expected}` を受け取る関数が必要ですが、この関数が受け取るのは `{found}` です。',
  'judge.closureNotGeneral':
    '先に変数へ入れたクロージャを `{code}` に渡すには、引数の型 `{type}` を明記します。',
  'judge.missingTrait':
    'ここでは `{type}` が `{trait}` を実装している必要がありますが、実装していません。',
  'judge.notDisplay':
    '`{type}` 型の値は `Display` を実装していないため、文字列として表示できません。',
  'judge.unsized':
    '`{type}` は大きさが決まっていないので、参照を通してしか持てません。`&` を付けてください。',
  'judge.badOperands': '`{left}` と `{right}` の間に `{operator}` は使えません。',
  'judge.badOperator': '`{left}` に `{operator}` は使えません。',
  'judge.badUnary': '`{type}` 型の値の前に `{operator}` は付けられません。',
  'judge.badDeref': '`*` は参照をたどる演算子ですが、`{type}` は参照ではありません。',
  'judge.badIndex': '`{type}` 型の値に添字は使えません。',
  'judge.badIndexType': '`{type}` の添字に `{index}` は使えません。',
  'judge.badCast': '`as` では `{from}` を `{to}` に変換できません。',
  'judge.badAssignee': '`{code}` には代入できません。',
  'judge.badTry': '`{result}` を返す関数の中で、`{type}` に `?` は使えません。',

  // Patterns
  'judge.patternShape': 'このパターンは `{type}` 型の値に合いません。',
  'judge.emptyRange': '範囲 `{code}` に入る値がありません。',
  'judge.notExhaustive':
    '`match` はすべての場合を扱う必要がありますが、`{example}` を確実に受けるアームがありません。',
  'judge.refutable': 'このパターンはどんな値にも合う必要がありますが、`{example}` に合いません。',
  'judge.bindsVariantName':
    '`{name}` だけでは、何にでも合う新しい変数になります。`{type}::{name}` と書いてください。',

  // Ownership
  'judge.moved': '{line} 行目で `{name}` を使っていますが、{relatedLine} 行目でムーブ済みです。',
  'judge.movedInto':
    '{line} 行目で `{name}` を使っていますが、{relatedLine} 行目で `{into}` にムーブ済みです。',
  'judge.uninitialised':
    '{line} 行目で `{name}` を使っていますが、まだ値が入っていない場合があります。',
  'judge.assignedTwice': '`{name}` にはすでに値があり、変更できる変数として宣言されていません。',
  'judge.notMutable':
    'ここで `{name}` を変更しようとしていますが、変更できる変数として宣言されていません。',
  'judge.behindSharedReference':
    '`{code}` は、読み取り専用で借りているものを変更しようとしています。',
  'judge.moveOutOfBorrow':
    '`{code}` は、持ち出せない場所から `{type}` をムーブしようとしています。代わりに借用してください。',
  'judge.moveWhileBorrowed':
    '{relatedLine} 行目の借用がまだ使われるのに、{line} 行目で `{name}` をムーブしています。',
  'judge.assignWhileBorrowed':
    '{relatedLine} 行目の借用がまだ使われるのに、{line} 行目で `{name}` に代入しています。',
  'judge.borrowConflict':
    '{relatedLine} 行目の借用が続いている間に、{line} 行目で `{name}` を使っています。書き込める借用は、ほかと同時には持てません。',
  'judge.outlived': '`{name}` はブロックの終わりで消えますが、その借用が後でも使われています。',
  'judge.temporaryDropped':
    '`{code}` は文の終わりで消える一時的な値ですが、後でも借用されています。`let` で変数に入れてください。',
  'judge.returnsLocal': '関数の終わりで消えるものへの借用を返そうとしています。',
  'judge.literalOutOfRange': '`{code}` は `{type}` に収まりません。',
  'judge.alwaysPanics': '`{code}` は必ずパニックするため、Rust は受け付けません。',

  // Notes
  'judge.oneOwner': '`{type}` 型の値の所有者は、常にひとつだけです。',
  'judge.addMut': '`mut {name}` と宣言してください。',
  'judge.useHalfWidth': '日本語入力をオフにして、半角で打ち直してください。',
  'judge.useSlashes': 'コメントは `//` で始めます。',
  'judge.useSymbols': '「かつ」「または」「否定」「等しい」は、`&&`、`||`、`!`、`==` と書きます。',
  'judge.useIfElse': '条件で値を選ぶには `if`、`else if`、`else`、`match` を使います。',
  'judge.usePlusEquals': 'Rust に `++` はありません。`+= 1` と書きます。',
  'judge.useDoubleEquals': '`=` は代入です。比較には `==` を使います。',
  'judge.useLet': '変数は `let count = 0;` のように `let` で宣言します。',
  'judge.useBars': 'クロージャは `|n| n + 1` のように、引数を縦棒で囲みます。',
  'judge.useTurbofish': '呼び出しに型を渡すには、`sum::<i32>()` のように `::` を付けます。',
  'judge.useIter': 'これはイテレータのメソッドです。先に `.iter()` を呼んでください。',
  'judge.useGuard':
    'パターンの中に比較は書けません。`n if n > 9 =>` のようなガードか、`10..` のような範囲を使います。',
  'judge.useArrow': '`match` のアームは `パターン => 値,` と書きます。',
  'judge.useColons': '型に属するものは、`String::new()` のように `::` で指します。',
  'judge.useDot': '`{name}` は変数です。メソッドは `::` ではなく `.` で呼び出します。',
  'judge.useForIn': 'ループは `for item in list` と書きます。数えるなら `for i in 0..n` です。',
  'judge.useBraces': '`if`、ループ、`match` の本体は、必ず波括弧で囲みます。',
  'judge.useFormat': '文字列に値を埋め込むには `format!` マクロを使います。',
  'judge.useMethod': 'これはメソッドなので、`value.{name}()` のように値の後ろに書きます。',
  'judge.useImport': '先に `use {path};` で取り込んでください。',
  'judge.addBorrow': '前に `&` を付けると借用になります。',
  'judge.useAs':
    'Rust は数値の型を自動では変換しません。かっこで囲んで `as {expected}` を付けてください。',
  'judge.useUsize': '添字の型は `usize` です。`as usize` で変換してください。',
  'judge.rebindMut': '外枠は編集できないので、`let mut {name} = {name};` と宣言し直してください。',
  'judge.dereference': '`&` ひとつが参照 1 段です。`*` を付けるたびに 1 段外れます。',
  'judge.dropSemicolon': '後ろの `;` が値を捨てています。`;` を外すと、その値が結果になります。',
  'judge.addWildcard': '最後に `_` のアームを置くと、残りすべてを受けられます。',
  'judge.didYouMean': '`{guess}` の間違いではありませんか？',
};
