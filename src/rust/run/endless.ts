import {
  descendantsOf,
  type Node,
  type NodeOf,
  patternsOf,
  subpatternsOf,
  writtenLocals,
} from '../program.ts';
import { show } from '../types/type.ts';

type Loop = NodeOf<'loop'>;

function canLeave({ label }: Loop, nodes: Node[]): boolean {
  const inner = new Set(
    nodes.map((node) => 'label' in node && /^(loop|for|block)$/.test(node.kind) && node.label),
  );
  return nodes.some((node) => {
    if (node.kind === 'break') return !inner.has(node.label);
    if (node.kind === 'continue') return node.label !== label && !inner.has(node.label);
    return node.kind === 'return' || node.kind === 'try';
  });
}

/**
 * Whether `nodes` leave alone all that `condition` reads. A `&mut` or a closure made before the
 * loop cannot change it either: the borrow checker would not have let the condition read it.
 */
function isInvariant(condition: Node, nodes: Node[]): boolean {
  const written = writtenLocals(nodes);
  const bindsMutably = nodes
    .flatMap(patternsOf)
    .flatMap(subpatternsOf)
    .some((pattern) => pattern.kind === 'bind' && pattern.mode === '&mut');
  return descendantsOf(condition).every(
    (node) =>
      node.kind !== 'local' ||
      !(bindsMutably || written.has(node.local) || /closure|&mut|Mut/.test(show(node.type))),
  );
}

function hasNoExit(loop: Loop): boolean {
  const { body } = loop;
  // A `while` is a loop round an `if`, whose `else` is the way out.
  if (body.kind !== 'if') return !canLeave(loop, descendantsOf(body));
  const nodes = [body.condition, body.yes].flatMap((part) => descendantsOf(part));
  return !canLeave(loop, nodes) && isInvariant(body.condition, nodes);
}

const known = new WeakMap<Loop, boolean>();

/** Whether a loop that has gone round once can only go on, or panic. */
export function isEndless(loop: Loop): boolean {
  const answer = known.get(loop) ?? hasNoExit(loop);
  known.set(loop, answer);
  return answer;
}
