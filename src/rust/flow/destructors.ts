// A few values use their borrows again when they are dropped, which the graph does not show.
import { unsupported } from '../diagnostic.ts';
import { childrenOf, type Definition, descendantsOf } from '../program.ts';
import { argsOf, isNever, lifetimesIn, nameOf, type Type } from '../types/type.ts';

function hasDestructor(type: Type, isIterated: boolean): boolean {
  const name = nameOf(type);
  if (name === 'ArrayIntoIter' || (isIterated && name === '[;]'))
    return lifetimesIn(type, () => 1) > 0;
  const flattens = name.startsWith('Flat');
  return name.endsWith('Drain') || argsOf(type).some((arg) => hasDestructor(arg, flattens));
}

/** Such a value must go straight into std or a `for`, with no jump that could drop it early. */
export function checkDestructors({ body }: Definition): void {
  for (const node of body ? descendantsOf(body) : []) {
    const held = childrenOf(node).find(({ type }) => hasDestructor(type, node.kind === 'for'));
    const isUsedUp = node.kind === 'for' || (node.kind === 'call' && node.callee.kind === 'native');
    if (held && (!isUsedUp || descendantsOf(node).some(({ type }) => isNever(type))))
      unsupported(held.span);
  }
}
