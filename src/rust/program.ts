// The typed program: what the checker makes of the syntax tree, and what every later pass reads.
// Nothing is implicit here. Methods are calls, and each borrow and dereference has its own node.
import type { Span } from './diagnostic.ts';
import type { Native } from './std/library.ts';
import type { Instance } from './std/notation.ts';
import type { ConstItem, FormatPiece, FunctionItem, Literal } from './syntax/tree.ts';
import type { Type } from './types/type.ts';

type Typed<T> = T & { type: Type; span: Span };

export type Local = Typed<{ name: string; mutable: boolean }>;

/** A function or a constant. The checker fills in all but `item`. */
export interface Definition {
  item: FunctionItem | ConstItem;
  params: Pattern[];
  result: Type;
  body?: Node;
}

/** The target of a `break` or `continue`: a loop or a labelled block. */
export type Label = symbol;

export type Pattern = Typed<
  | { kind: 'wild' }
  | { kind: 'bind'; local: Local; mode: 'move' | '&' | '&mut'; inner?: Pattern }
  | { kind: 'deref'; inner: Pattern }
  | { kind: 'range'; low?: Node; high?: Node; inclusive: boolean }
  | { kind: 'parts'; variant?: number; parts: Pattern[] }
  | { kind: 'slice'; before: Pattern[]; rest?: Pattern; after: Pattern[] }
  | { kind: 'or'; options: Pattern[] }
>;

export interface Arm {
  pattern: Pattern;
  guard?: Node;
  body: Node;
}

export type Node = Typed<
  | { kind: 'literal'; value: Literal['value'] }
  | { kind: 'local'; local: Local }
  | { kind: 'constant' | 'function'; definition: Definition }
  | { kind: 'native'; native: Native; instance: Instance }
  | { kind: 'variant'; index: number }
  | { kind: 'deref'; operand: Node }
  | { kind: 'borrow'; mutable: boolean; operand: Node; twoPhase?: boolean }
  | { kind: 'field'; operand: Node; index: number }
  | { kind: 'index'; operand: Node; index: Node }
  | { kind: 'unary'; operator: string; operand: Node }
  | { kind: 'cast' | 'try'; operand: Node }
  | { kind: 'binary'; operator: string; left: Node; right: Node }
  | { kind: 'assign'; operator: string; left: Node; right: Node }
  | { kind: 'list'; items: Node[] }
  | { kind: 'repeat'; item: Node; count: Node }
  | { kind: 'range'; low?: Node; high?: Node; inclusive: boolean }
  | { kind: 'call'; callee: Node; args: Node[] }
  | { kind: 'closure'; moves: boolean; params: Pattern[]; body: Node; copied: Local[] }
  | { kind: 'block'; label?: Label; statements: Node[]; tail?: Node }
  | { kind: 'let'; pattern: Pattern; value?: Node; otherwise?: Node }
  | { kind: 'if'; condition: Node; yes: Node; no: Node }
  | { kind: 'match'; subject: Node; arms: Arm[] }
  | { kind: 'loop'; label: Label; body: Node }
  | { kind: 'for'; label: Label; pattern: Pattern; source: Node; body: Node }
  | { kind: 'break' | 'continue' | 'return'; label?: Label; value?: Node }
  | { kind: 'format'; pieces: FormatPiece[]; args: Node[] }
  | { kind: 'panic'; message: Node }
>;

export type NodeOf<K extends Node['kind']> = Node & { kind: K };
export type PatternOf<K extends Pattern['kind']> = Pattern & { kind: K };

const present = <T>(...items: (T | undefined)[]): T[] => items.filter((item) => item !== undefined);

/** A pattern and all the patterns within it. */
export function subpatternsOf(pattern: Pattern): Pattern[] {
  const within = (...inner: (Pattern | undefined)[]): Pattern[] => [
    pattern,
    ...present(...inner).flatMap(subpatternsOf),
  ];
  switch (pattern.kind) {
    case 'bind':
    case 'deref':
      return within(pattern.inner);
    case 'parts':
      return within(...pattern.parts);
    case 'slice':
      return within(...pattern.before, pattern.rest, ...pattern.after);
    case 'or':
      return within(...pattern.options);
    default:
      return within();
  }
}

export function patternsOf(node: Node): Pattern[] {
  if (node.kind === 'let' || node.kind === 'for') return [node.pattern];
  if (node.kind === 'closure') return node.params;
  return node.kind === 'match' ? node.arms.map((arm) => arm.pattern) : [];
}

/** The expressions directly within a node, in the order of the source. */
export function childrenOf(node: Node): Node[] {
  switch (node.kind) {
    case 'deref':
    case 'borrow':
    case 'field':
    case 'unary':
    case 'cast':
    case 'try':
      return [node.operand];
    case 'index':
      return [node.operand, node.index];
    case 'binary':
    case 'assign':
      return [node.left, node.right];
    case 'list':
      return node.items;
    case 'repeat':
      return [node.item, node.count];
    case 'range':
      return present(node.low, node.high);
    case 'call':
      return [node.callee, ...node.args];
    case 'closure':
    case 'loop':
      return [node.body];
    case 'block':
      return present(...node.statements, node.tail);
    case 'let':
      return present(node.value, node.otherwise);
    case 'if':
      return [node.condition, node.yes, node.no];
    case 'match':
      return [node.subject, ...node.arms.flatMap((arm) => present(arm.guard, arm.body))];
    case 'for':
      return [node.source, node.body];
    case 'break':
    case 'return':
      return present(node.value);
    case 'format':
      return node.args;
    case 'panic':
      return [node.message];
    default:
      return [];
  }
}

/** A node and every expression within it, the bounds in its patterns included. */
export function descendantsOf(root: Node, found: Node[] = []): Node[] {
  found.push(root);
  const bounds = patternsOf(root)
    .flatMap(subpatternsOf)
    .flatMap((pattern) => (pattern.kind === 'range' ? present(pattern.low, pattern.high) : []));
  for (const child of [...bounds, ...childrenOf(root)]) descendantsOf(child, found);
  return found;
}

export const isPlace = (node: Node): boolean => /^(local|deref|field|index)$/.test(node.kind);

/** The variable that a place lies in, or is reached through. */
function rootOf(place: Node): Local[] {
  if (place.kind === 'local') return [place.local];
  return isPlace(place) ? rootOf(childrenOf(place)[0]) : [];
}

/** The variables that these nodes assign to or borrow mutably, whole or in part. */
export const writtenLocals = (nodes: Node[]): Set<Local> =>
  new Set(
    nodes.flatMap((node) => {
      if (node.kind === 'assign') return rootOf(node.left);
      return node.kind === 'borrow' && node.mutable ? rootOf(node.operand) : [];
    }),
  );
