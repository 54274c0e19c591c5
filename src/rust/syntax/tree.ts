import type { Span } from '../diagnostic.ts';

type Spanned<T> = T & { span: Span };

export type Name = Spanned<{ text: string }>;
export type Segment = Name & { typeArgs?: TypeSyntax[] };

export interface Path {
  /** The type in `<[i32]>::iter` or `<String as Clone>::clone`. */
  qualifier?: TypeSyntax;
  segments: Segment[];
  span: Span;
}

export type TypeSyntax = Spanned<
  | { kind: 'named'; path: Path }
  | { kind: 'reference'; mutable: boolean; isStatic: boolean; target: TypeSyntax }
  | { kind: 'tuple'; items: TypeSyntax[] }
  | { kind: 'slice'; item: TypeSyntax }
  | { kind: 'array'; item: TypeSyntax; length: Expr }
  | { kind: 'inferred' }
>;

export type Literal = Spanned<{
  kind: 'literal';
  form: 'int' | 'float' | 'char' | 'string' | 'bool';
  value: bigint | number | string | boolean;
  suffix?: string;
}>;

export type NamePattern = Spanned<{
  kind: 'name';
  name: Name;
  byRef: boolean;
  mutable: boolean;
  inner?: Pattern;
}>;

export type Pattern =
  | NamePattern
  | Spanned<
      | { kind: 'wild' }
      | { kind: 'rest' }
      | { kind: 'value'; value: Expr }
      | { kind: 'range'; low?: Expr; high?: Expr; inclusive: boolean }
      | { kind: 'reference'; mutable: boolean; inner: Pattern }
      | { kind: 'variant'; path: Path; items: Pattern[] }
      | { kind: 'tuple' | 'slice' | 'or'; items: Pattern[] }
    >;

export interface FormatSpec {
  /** `''` for `Display`, or one of `?`, `b`, `o`, `x` and `X`. */
  style: string;
  fill: string;
  align?: string;
  width: number;
  precision?: number;
}

export type FormatPiece = string | { argument: number; spec: FormatSpec };

export interface Arm {
  pattern: Pattern;
  guard?: Expr;
  body: Expr;
}

export interface Param {
  pattern: Pattern;
  type?: TypeSyntax;
}

export type Block = Spanned<{
  kind: 'block';
  label?: string;
  items: Item[];
  statements: Statement[];
  tail?: Expr;
}>;

export type Expr =
  | Literal
  | Block
  | Spanned<
      | { kind: 'path'; path: Path }
      | { kind: 'underscore' }
      | { kind: 'unary'; operator: string; operand: Expr }
      | { kind: 'borrow'; mutable: boolean; operand: Expr }
      | { kind: 'binary'; operator: string; at: Span; left: Expr; right: Expr }
      | { kind: 'assign'; operator: string; at: Span; left: Expr; right: Expr }
      | { kind: 'cast'; operand: Expr; type: TypeSyntax }
      | { kind: 'range'; low?: Expr; high?: Expr; inclusive: boolean }
      | { kind: 'tuple'; items: Expr[] }
      | { kind: 'array'; items: Expr[] }
      | { kind: 'repeat'; item: Expr; count: Expr }
      | { kind: 'vec'; contents: Expr }
      | { kind: 'call'; callee: Expr; args: Expr[] }
      | { kind: 'method'; receiver: Expr; name: Segment; args: Expr[] }
      | { kind: 'field'; operand: Expr; name: Name }
      | { kind: 'index'; operand: Expr; index: Expr }
      | { kind: 'try'; operand: Expr }
      | { kind: 'closure'; moves: boolean; params: Param[]; result?: TypeSyntax; body: Expr }
      | { kind: 'if'; condition: Expr; yes: Expr; no?: Expr }
      | { kind: 'let'; pattern: Pattern; value: Expr }
      | { kind: 'match'; subject: Expr; arms: Arm[] }
      | { kind: 'loop'; label?: string; condition?: Expr; body: Block }
      | { kind: 'for'; label?: string; pattern: Pattern; source: Expr; body: Block }
      | { kind: 'break' | 'continue' | 'return'; label?: string; value?: Expr }
      /** A lazy one is `format_args!`, which keeps borrowing its arguments. */
      | { kind: 'format'; pieces: FormatPiece[]; args: Expr[]; lazy?: boolean }
      | { kind: 'panic'; message: Expr }
    >;

export type ExprOf<K extends Expr['kind']> = Expr & { kind: K };

export type Statement =
  | Spanned<{ kind: 'let'; pattern: Pattern; type?: TypeSyntax; value?: Expr; otherwise?: Block }>
  | { kind: 'expression'; value: Expr; semicolon: boolean };

export interface FunctionItem {
  kind: 'function';
  name: Name;
  isConst: boolean;
  params: Required<Param>[];
  result?: TypeSyntax;
  body: Block;
}

export interface ConstItem {
  kind: 'const';
  name: Name;
  isStatic: boolean;
  type?: TypeSyntax;
  value: Expr;
}

/** One leaf of a `use` tree. Without a name it imports everything under the path. */
export interface UseItem {
  kind: 'use';
  path: Path;
  name?: Name;
}

export type Item =
  FunctionItem | ConstItem | UseItem | { kind: 'enum'; name: Name; variants: Name[] };
