import { LIMITS } from './limits.ts';

/** UTF-16 offsets into the source. */
export interface Span {
  from: number;
  to: number;
}

/** Each reason for which rustc refuses a program, with the code that it usually gives. */
const ERROR_CODES = {
  strayCharacter: null,
  lookalike: null,
  wideSpace: null,
  unclosedComment: 'E0758',
  unclosedString: 'E0765',
  badCharLiteral: null,
  badEscape: null,
  badNumber: null,
  unclosedBracket: null,
  strayBracket: null,
  expectedToken: null,
  missingSemicolon: null,
  expectedExpression: null,
  expectedPattern: null,
  expectedType: null,
  expectedName: null,
  expectedItem: null,
  chainedComparison: null,
  castNeedsBrackets: null,
  letChain: null,
  openInclusiveRange: 'E0586',
  threeDots: 'E0783',
  strayDocComment: 'E0585',
  badFormat: null,
  formatArguments: null,
  unknownMacro: null,
  untypedConst: null,
  unknownName: 'E0425',
  unknownType: 'E0425',
  unknownPath: 'E0433',
  macroWithoutBang: 'E0423',
  notAValue: 'E0423',
  notAPattern: 'E0532',
  definedTwice: 'E0428',
  boundTwice: 'E0416',
  unevenAlternatives: 'E0408',
  localInItem: 'E0434',
  localInConstant: 'E0435',
  localInPattern: 'E0080',
  jumpOutsideLoop: 'E0268',
  breakWithValue: 'E0571',
  missingLifetime: 'E0106',
  typeArguments: 'E0107',
  placeholderType: 'E0121',
  mismatch: 'E0308',
  missingValue: 'E0308',
  missingElse: 'E0317',
  needsAnnotation: 'E0282',
  ambiguousNumber: 'E0689',
  unknownMethod: 'E0599',
  unknownMember: 'E0599',
  unknownField: 'E0609',
  methodWithoutCall: 'E0615',
  notCallable: 'E0618',
  argumentCount: 'E0061',
  closureArity: 'E0593',
  closureSignature: 'E0631',
  closureNotGeneral: null,
  missingTrait: 'E0277',
  notDisplay: 'E0277',
  unsized: 'E0277',
  badOperands: 'E0277',
  badOperator: 'E0369',
  badUnary: 'E0600',
  badDeref: 'E0614',
  badIndex: 'E0608',
  badIndexType: 'E0277',
  badCast: 'E0605',
  badAssignee: 'E0070',
  badTry: 'E0277',
  patternShape: 'E0308',
  emptyRange: 'E0030',
  notExhaustive: 'E0004',
  refutable: 'E0005',
  bindsVariantName: 'E0170',
  moved: 'E0382',
  movedInto: 'E0382',
  uninitialised: 'E0381',
  assignedTwice: 'E0384',
  notMutable: 'E0596',
  behindSharedReference: 'E0596',
  moveOutOfBorrow: 'E0507',
  moveWhileBorrowed: 'E0505',
  assignWhileBorrowed: 'E0506',
  borrowConflict: 'E0502',
  outlived: 'E0597',
  temporaryDropped: 'E0716',
  returnsLocal: 'E0515',
  literalOutOfRange: null,
  alwaysPanics: null,
} as const;

export type ErrorKey = keyof typeof ERROR_CODES;

/** Reasons to give no opinion. */
export type DoubtKey = 'unsupported' | 'unsureBorrow' | 'tooDeep' | 'tooComplex';

export type NoteKey =
  | 'oneOwner'
  | 'addMut'
  | 'useHalfWidth'
  | 'useSlashes'
  | 'useSymbols'
  | 'useIfElse'
  | 'usePlusEquals'
  | 'useDoubleEquals'
  | 'useLet'
  | 'useBars'
  | 'useTurbofish'
  | 'useIter'
  | 'useGuard'
  | 'useArrow'
  | 'useColons'
  | 'useDot'
  | 'useForIn'
  | 'useBraces'
  | 'useFormat'
  | 'useMethod'
  | 'useImport'
  | 'addBorrow'
  | 'dereference'
  | 'dropSemicolon'
  | 'addWildcard'
  | 'didYouMean';

/** Code, numbers and names, shared by a message and its note. */
export type Params = Record<string, string | number>;

export interface Diagnostic {
  kind: 'error' | 'doubt';
  key: ErrorKey | DoubtKey;
  code: string | null;
  span: Span;
  params: Params;
  note?: NoteKey;
  related?: Span;
}

export type Details = Partial<Pick<Diagnostic, 'code' | 'note' | 'related'>>;

/** Ends compilation: every pass stops at its first finding. */
export class Refusal extends Error {
  readonly diagnostic: Diagnostic;

  constructor(diagnostic: Diagnostic) {
    super(diagnostic.key);
    this.diagnostic = diagnostic;
  }
}

export function error(
  key: ErrorKey,
  span: Span,
  params: Params = {},
  details: Details = {},
): Diagnostic {
  const code = details.code === undefined ? ERROR_CODES[key] : details.code;
  return { kind: 'error', key, span, params, ...details, code };
}

export function doubt(span: Span, key: DoubtKey = 'unsupported'): Diagnostic {
  const params: Params = key === 'tooDeep' ? { limit: LIMITS.nesting } : {};
  return { kind: 'doubt', key, code: null, span, params };
}

/** rustc is certain to refuse this. */
export function fail(key: ErrorKey, span: Span, params?: Params, details?: Details): never {
  throw new Refusal(error(key, span, params, details));
}

/** This may be good Rust, but it lies outside the subset. */
export function unsupported(span: Span, key?: DoubtKey): never {
  throw new Refusal(doubt(span, key));
}
