import type { JudgeMessageKey } from '../../terminals/verdict.ts';

export const judge: Readonly<Record<JudgeMessageKey, string>> = {
  // Outcomes of a run
  'judge.correct': 'It compiles, and it gave the right result on all {count} test inputs.',
  'judge.tabulated': 'It compiles, and gives a result for every row (rows: {count}).',
  'judge.row.panic': '`{call}` panicked with `{text}`. Every row needs a result.',
  'judge.row.overflow': '`{call}` panicked: a number went beyond the range of its type.',
  'judge.row.divisionByZero': '`{call}` panicked: it divided by zero.',
  'judge.row.outOfBounds': '`{call}` panicked: an index fell past the end, or inside a character.',
  'judge.row.unwrapFailed': '`{call}` panicked: there was no value to unwrap.',
  'judge.noWorker': 'The terminal could not start to run the code. Try again.',
  'judge.wrongValue': '`{call}` gave `{actual}`, but it should give `{expected}`.',
  'judge.panic': '`{call}` panicked with `{text}`, but it should give `{expected}`.',
  'judge.overflow':
    '`{call}` panicked: a number went beyond the range of its type. It should give `{expected}`.',
  'judge.divisionByZero': '`{call}` panicked: it divided by zero. It should give `{expected}`.',
  'judge.outOfBounds':
    '`{call}` panicked: an index fell past the end, or inside a character. It should give `{expected}`.',
  'judge.unwrapFailed':
    '`{call}` panicked: there was no value to unwrap. It should give `{expected}`.',
  'judge.endlessLoop': '`{call}` never finishes: the loop on line {line} never reaches a way out.',
  'judge.endlessRecursion':
    '`{call}` never finishes: a function keeps calling itself with the same values.',

  // No opinion
  'judge.unsupported': 'This terminal cannot check `{code}`.',
  'judge.unsureBorrow': 'This terminal cannot tell how long the borrow at `{code}` lasts.',
  'judge.mayBeRight': 'Your code may well be right. Try saying it in a plainer way.',
  'judge.tooLong': 'This terminal reads at most {limit} KiB of code.',
  'judge.tooDeep': 'This terminal follows at most {limit} levels of nesting.',
  'judge.tooComplex': 'This code is too intricate for this terminal to check. Try a shorter way.',
  'judge.gaveUp': 'This terminal could not follow this code to its end.',
  'judge.tooSlow': '`{call}` was stopped after too many steps. It is either very slow or endless.',
  'judge.tooManyCalls':
    '`{call}` was stopped because its calls went too deep. Does the recursion ever end?',
  'judge.tooBig': '`{call}` was stopped because it built a value too large for this terminal.',
  'judge.onlyShort':
    'This is right on short lists, but not on one of {length} numbers. Make it work for any length.',
  'judge.untriedLength':
    'This terminal cannot try an input as long as {length}. Try a way that does without that number.',

  // Characters and syntax
  'judge.strayCharacter': 'The character `{char}` ({unicode}) cannot stand here in Rust.',
  'judge.lookalike':
    '`{char}` ({unicode}) looks like `{ascii}`, but to Rust it is another character.',
  'judge.wideSpace':
    'Line {line} has a full-width or special space ({unicode}), which Rust does not count as a space.',
  'judge.unclosedComment': 'This comment is never closed with `*/`.',
  'judge.unclosedString': 'A string is never closed with `"`.',
  'judge.badCharLiteral': 'Single quotes hold exactly one character. Text goes in double quotes.',
  'judge.badEscape': '`{escape}` is not an escape that Rust knows.',
  'judge.badNumber': '`{code}` is not a valid number.',
  'judge.unclosedBracket': 'The `{code}` on line {line} has no `{closer}` to match.',
  'judge.strayBracket':
    'The `{code}` on line {line} has nothing to close. There may be one too many.',
  'judge.expectedToken': 'Rust expected `{expected}` here, but found `{found}`.',
  'judge.missingSemicolon': 'The statement should end with `;` here, before `{found}`.',
  'judge.expectedExpression': 'Rust expected a value here, but found `{found}`.',
  'judge.expectedPattern': 'Rust expected a name or a pattern here, but found `{found}`.',
  'judge.expectedType': 'Rust expected a type here, but found `{found}`.',
  'judge.expectedName': 'Rust expected a name here, but found `{found}`.',
  'judge.expectedItem': '`{found}` stands outside the function. A brace has closed it too early.',
  'judge.chainedComparison': 'Comparisons cannot be chained. Join two of them with `&&`.',
  'judge.castNeedsBrackets':
    'A cast with `as` must be put in brackets before `{code}` can follow it.',
  'judge.letChain': 'In Rust 2021 a `let` must be the whole condition. Nest another `if` instead.',
  'judge.openInclusiveRange': '`..=` needs an end. A range with no end is written with `..` alone.',
  'judge.threeDots':
    'Rust no longer has `...`. A range that includes its end is written with `..=`.',
  'judge.strayDocComment':
    'A `///` comment documents what follows it, and nothing here can take one. Use `//`.',
  'judge.badFormat':
    '`{hole}` does not work as a format. It takes a string in quotes, with holes such as `{}`.',
  'judge.formatArguments': 'The holes in the format string and the values after it do not pair up.',
  'judge.unknownMacro': 'There is no macro called `{name}!`.',
  'judge.untypedConst': 'The constant `{name}` needs a type. For a variable, use `let`.',

  // Names
  'judge.unknownName': 'Nothing called `{name}` exists here.',
  'judge.unknownType': 'There is no type called `{name}` here.',
  'judge.unknownPath': 'Rust cannot find `{name}` among the types and modules here.',
  'judge.macroWithoutBang': '`{name}` is a macro, so it is written `{name}!`.',
  'judge.notAValue':
    '`{name}` names a type, not a value. What belongs to a type is reached with `::`.',
  'judge.notAPattern': '`{code}` cannot be used as a pattern in this way.',
  'judge.definedTwice': '`{name}` is defined twice.',
  'judge.boundTwice': '`{name}` appears twice in one pattern.',
  'judge.unevenAlternatives': '`{name}` must be bound on every side of `|`.',
  'judge.localInItem':
    'An inner `fn` cannot see the variable `{name}`. Pass it in, or use a closure.',
  'judge.localInConstant':
    '`{name}` is a variable, but this value must be known before the program runs.',
  'judge.localInPattern':
    'A pattern cannot compare with the variable `{name}`. Use a `const`, or an `if` guard.',
  'judge.jumpOutsideLoop': 'This `{keyword}` has no loop to act on.',
  'judge.breakWithValue': 'Only a `loop` can `break` with a value.',

  // Types
  'judge.missingLifetime': 'Rust cannot tell what the returned `{code}` borrows from.',
  'judge.typeArguments': 'The number of type arguments for `{name}` must be {expected}.',
  'judge.placeholderType': 'Here the type must be written out: `_` is not enough.',
  'judge.mismatch': 'A value of type `{expected}` is needed here, but this is `{found}`.',
  'judge.missingValue':
    'A value of type `{expected}` is needed, but the code ends here without one.',
  'judge.missingElse':
    'When this is false there is no `{expected}` to give. The `if` needs an `else`.',
  'judge.needsAnnotation': 'Rust cannot work out the type of `{code}`. Write the type down.',
  'judge.ambiguousNumber':
    'To call `{name}`, Rust must know which type of number this is. Give it one, such as `i32`.',
  'judge.unknownMethod': '`{type}` has no method called `{name}` here.',
  'judge.unknownMember': '`{type}` has nothing called `{name}`.',
  'judge.unknownField': '`{type}` has no field called `{name}`.',
  'judge.methodWithoutCall': '`{name}` is a method. Call it with brackets: `{name}()`.',
  'judge.notCallable': '`{code}` is a value of type `{type}`, which cannot be called.',
  'judge.argumentCount': 'The number of arguments for `{code}` must be {expected}, not {found}.',
  'judge.closureArity':
    'The number of parameters of a function for `{code}` must be {expected}, not {found}.',
  'judge.closureSignature':
    '`{code}` needs a function that takes `{expected}`, but this one takes `{found}`.',
  'judge.closureNotGeneral':
    "A closure that is stored before `{code}` uses it must state its parameter's type: `{type}`.",
  'judge.missingTrait': 'This needs `{type}` to implement `{trait}`, and it does not.',
  'judge.notDisplay':
    'A value of type `{type}` cannot be shown as text: it does not implement `Display`.',
  'judge.unsized':
    'A `{type}` has no fixed size, so it can only be held behind a reference. Add `&`.',
  'judge.badOperands': '`{operator}` does not work between `{left}` and `{right}`.',
  'judge.badOperator': '`{operator}` does not work on `{left}`.',
  'judge.badUnary': '`{operator}` cannot stand before a value of type `{type}`.',
  'judge.badDeref': '`*` follows a reference, but `{type}` is not one.',
  'judge.badIndex': 'A value of type `{type}` cannot be indexed.',
  'judge.badIndexType': '`{type}` cannot be indexed by `{index}`.',
  'judge.badCast': '`as` cannot turn `{from}` into `{to}`.',
  'judge.badAssignee': '`{code}` is not a place that can be assigned to.',
  'judge.badTry': '`?` cannot be used on `{type}` in a function that returns `{result}`.',

  // Patterns
  'judge.patternShape': 'This pattern does not fit a value of type `{type}`.',
  'judge.emptyRange': 'No value lies in the range `{code}`.',
  'judge.notExhaustive': 'A `match` must cover every case, but no arm is sure to take `{example}`.',
  'judge.refutable': 'This pattern must fit every value, but `{example}` would not match.',
  'judge.bindsVariantName':
    'On its own, `{name}` makes a new variable that matches anything. Write `{type}::{name}`.',

  // Ownership
  'judge.moved': '`{name}` is used on line {line}, but line {relatedLine} moved it away.',
  'judge.movedInto':
    '`{name}` is used on line {line}, but line {relatedLine} moved it into `{into}`.',
  'judge.uninitialised': '`{name}` is used on line {line}, where it may not have a value yet.',
  'judge.assignedTwice': '`{name}` already has a value, and it was not declared to change.',
  'judge.notMutable': 'This needs to change `{name}`, which was not declared to change.',
  'judge.behindSharedReference': '`{code}` would change something that is only lent for reading.',
  'judge.moveOutOfBorrow':
    '`{code}` would move a `{type}` out of something that must keep it. Borrow it instead.',
  'judge.moveWhileBorrowed':
    'Line {line} moves `{name}` while the borrow from line {relatedLine} is still in use.',
  'judge.assignWhileBorrowed':
    'Line {line} assigns to `{name}` while the borrow from line {relatedLine} is still in use.',
  'judge.borrowConflict':
    '`{name}` is used on line {line} while line {relatedLine} still borrows it. A borrow that can write must be the only one.',
  'judge.outlived': '`{name}` ends with its block, but this borrow of it is used after that.',
  'judge.temporaryDropped':
    '`{code}` is a temporary that ends with its statement, but it is still borrowed later. Give it a `let`.',
  'judge.returnsLocal': 'This returns a borrow of something that ends when the function does.',
  'judge.literalOutOfRange': '`{code}` does not fit in `{type}`.',
  'judge.alwaysPanics': '`{code}` would always panic, so Rust refuses it.',

  // Notes
  'judge.oneOwner': 'A value of type `{type}` has one owner at a time.',
  'judge.addMut': 'Declare it as `mut {name}`.',
  'judge.useHalfWidth': 'Retype it as plain ASCII, with any input method switched off.',
  'judge.useSlashes': 'A comment starts with `//`.',
  'judge.useSymbols': 'Rust writes and, or, not and equals as `&&`, `||`, `!` and `==`.',
  'judge.useIfElse': 'Rust chooses between values with `if`, `else if`, `else` and `match`.',
  'judge.usePlusEquals': 'Rust has no `++`. Write `+= 1`.',
  'judge.useDoubleEquals': '`=` assigns. To compare, write `==`.',
  'judge.useLet': 'A variable is declared with `let`, as in `let count = 0;`.',
  'judge.useBars': 'A closure puts its parameters between bars, as in `|n| n + 1`.',
  'judge.useTurbofish': 'To give a call a type, put `::` first, as in `sum::<i32>()`.',
  'judge.useIter': 'That is a method of iterators. Call `.iter()` first.',
  'judge.useGuard':
    'A pattern holds no comparison. Put one in a guard, as in `n if n > 9 =>`, or use a range such as `10..`.',
  'judge.useArrow': 'An arm of a `match` is written `pattern => value,`.',
  'judge.useColons': 'What belongs to a type is reached with `::`, as in `String::new()`.',
  'judge.useDot': '`{name}` is a variable. Its methods are called with `.`, not `::`.',
  'judge.useForIn': 'A loop is written `for item in list`, or `for i in 0..n` to count.',
  'judge.useBraces': 'The body of an `if`, a loop or a `match` always goes in braces.',
  'judge.useFormat': 'Values are put into text with the `format!` macro.',
  'judge.useMethod': 'It is a method, so it follows its value: `value.{name}()`.',
  'judge.useImport': 'Bring it in first, with `use {path};`.',
  'judge.addBorrow': 'A `&` in front of it lends it.',
  'judge.useAs':
    'Rust never converts a number by itself. Put it in brackets, then `as {expected}`.',
  'judge.useUsize': 'An index is a `usize`. Convert it with `as usize`.',
  'judge.rebindMut': 'The frame is locked, so declare it anew: `let mut {name} = {name};`.',
  'judge.dereference': 'Each `&` is a layer of reference, and each `*` takes one off.',
  'judge.dropSemicolon':
    'The `;` after it throws the value away. Without the `;`, it is the result.',
  'judge.addWildcard': 'A last arm with the pattern `_` takes all that is left.',
  'judge.didYouMean': 'Did you mean `{guess}`?',
};
