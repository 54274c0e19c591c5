// The lints that rustc denies by default: arithmetic that must panic, and literals out of range.
import { FORESEEN_PANICS, isPromotable } from './constants.ts';
import { fail, unsupported } from './diagnostic.ts';
import {
  childrenOf,
  type Definition,
  descendantsOf,
  type Local,
  type Node,
  writtenLocals,
} from './program.ts';
import { Machine } from './run/evaluator.ts';
import { Halt } from './run/halt.ts';
import { isLazy, isShift } from './syntax/operators.ts';
import { fits } from './types/integers.ts';
import { isInteger, isScalar, lengthOf, nameOf, show } from './types/type.ts';

/** The operation with its known operands filled in, and harmless values for the unknown ones. */
function withKnownOperands(node: Node, known: (node: Node) => Node | undefined): Node | undefined {
  const { type, span } = node;
  if (node.kind === 'index' && nameOf(node.operand.type) === '[;]' && isInteger(node.index.type)) {
    const index = known(node.index);
    const count: Node = {
      ...node.index,
      kind: 'literal',
      value: BigInt(Math.min(lengthOf(node.operand.type), 4096)),
    };
    return index && { ...node, operand: { kind: 'repeat', item: count, count, type, span }, index };
  }
  if (node.kind === 'unary' || node.kind === 'cast') {
    const operand = isScalar(node.operand.type) ? known(node.operand) : undefined;
    return operand && { ...node, operand };
  }
  if ((node.kind !== 'binary' && node.kind !== 'assign') || node.operator === '=') return undefined;
  if (!isScalar(node.left.type) || !isScalar(node.right.type)) return undefined;
  const operator = node.kind === 'assign' ? node.operator.slice(0, -1) : node.operator;
  const [left, right] = [known(node.left), known(node.right)];
  const rightDecides = isInteger(node.left.type) && (isShift(operator) || /^[/%]$/.test(operator));
  const zero: Node = { kind: 'literal', value: 0n, type: node.left.type, span };
  if (!right || !(left || rightDecides)) return undefined;
  return {
    kind: 'binary',
    operator,
    left: left ?? zero,
    right,
    type: node.kind === 'assign' ? node.left.type : type,
    span,
  };
}

/**
 * rustc refuses arithmetic that is sure to panic, even where it never runs. How far it follows
 * variables and constant conditions is unspecified, so a finding that needs them is a doubt.
 */
export function checkArithmetic({ body }: Definition): void {
  if (!body) return;
  const variables = new Map<Local, Node>();
  const folded = new Map<Node, Node>();
  const nodes = descendantsOf(body);
  const mayBeSkipped = nodes.some(
    (node) =>
      (node.kind === 'if' && isPromotable(node.condition)) ||
      (node.kind === 'match' && isPromotable(node.subject)) ||
      (node.kind === 'binary' && isLazy(node.operator) && isPromotable(node.left)),
  );
  const known = (node: Node): Node | undefined => {
    if (node.kind === 'local') return variables.get(node.local);
    if (node.kind !== 'field') return folded.get(node) ?? (isPromotable(node) ? node : undefined);
    const tuple = node.operand.kind === 'local' ? variables.get(node.operand.local) : node.operand;
    const part = tuple?.kind === 'list' ? tuple.items[node.index] : undefined;
    return part ? known(part) : isPromotable(node) ? node : undefined;
  };
  const written = writtenLocals(nodes);
  const forgetWritten = (): void => {
    for (const local of variables.keys()) if (written.has(local)) variables.delete(local);
  };

  const visit = (node: Node): void => {
    const branches = /^(if|match|loop|for|closure|call)$/.test(node.kind);
    for (const child of childrenOf(node)) {
      if (branches) forgetWritten();
      visit(child);
    }
    const operation = withKnownOperands(node, known);
    const value = operation && new Machine().run(operation);
    if (value instanceof Halt && FORESEEN_PANICS.has(value.reason)) {
      const isPlain =
        !mayBeSkipped && childrenOf(node).every((child) => !known(child) || isPromotable(child));
      if (isPlain) fail('alwaysPanics', node.span);
      unsupported(node.span);
    }
    const isKnown =
      childrenOf(node).every(known) && node.kind !== 'index' && node.kind !== 'assign';
    if (
      isKnown &&
      value !== undefined &&
      typeof value !== 'object' &&
      typeof value !== 'function'
    ) {
      folded.set(node, { kind: 'literal', value, type: node.type, span: node.span });
    }
    const initial =
      node.kind === 'let' &&
      node.value &&
      (node.value.kind === 'list' ? node.value : known(node.value));
    if (initial && node.pattern.kind === 'bind' && node.pattern.mode === 'move')
      variables.set(node.pattern.local, initial);
    if (branches || node.kind === 'assign') forgetWritten();
  };
  visit(body);
}

export function checkLiterals({ body }: Definition): void {
  for (const node of body ? descendantsOf(body) : []) {
    if (node.kind !== 'literal') continue;
    const { value, type, span } = node;
    const size = typeof value === 'number' && nameOf(type) === 'f32' ? Math.fround(value) : value;
    if (size === Infinity || (typeof value === 'bigint' && !fits(value, type))) {
      fail('literalOutOfRange', span, { type: show(type) });
    }
  }
}
