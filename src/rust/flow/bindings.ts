// What matching a pattern does to its subject and to the variables that it makes.
import { unsupported } from '../diagnostic.ts';
import { type Pattern, subpatternsOf } from '../program.ts';
import { nameOf } from '../types/type.ts';
import type { Builder, Scope } from './builder.ts';
import { isCopy } from './copies.ts';
import { derefOf, type Place, projected, whole } from './places.ts';

export function declare(body: Builder, pattern: Pattern, scope: Scope): void {
  for (const part of subpatternsOf(pattern)) {
    if (part.kind !== 'bind' || scope.includes(part.local)) continue;
    scope.push(part.local);
    body.graph.locals.add(part.local);
    body.graph.emit('declare', whole(part.local), part.span);
  }
}

export function bind(
  body: Builder,
  pattern: Pattern,
  subject: Place,
  scope = body.scopes[body.scopes.length - 1],
): void {
  declare(body, pattern, scope);
  destructure(body, pattern, subject, true);
}

/** Before a guard has passed, a binding only looks at its value. It is moved afterwards. */
export function destructure(body: Builder, pattern: Pattern, subject: Place, moves: boolean): void {
  const { graph } = body;
  const part = (inner: Pattern, index: number): void =>
    destructure(body, inner, projected(subject, { kind: 'field', index }, inner.type), moves);
  const isTest =
    pattern.kind === 'range' || (pattern.kind === 'parts' && pattern.variant !== undefined);
  if (isTest) graph.emit('read', subject, pattern.span);
  if (pattern.kind === 'parts') pattern.parts.forEach(part);
  if (pattern.kind === 'deref')
    destructure(
      body,
      pattern.inner,
      projected(subject, derefOf(pattern.type), pattern.inner.type),
      moves,
    );
  if (pattern.kind === 'slice') {
    if (nameOf(pattern.type) === '[]') graph.emit('read', subject, pattern.span);
    else if (pattern.rest && !isCopy(pattern.type, body.shared.regions)) unsupported(pattern.span);
    [...pattern.before, ...(pattern.rest ? [pattern.rest] : []), ...pattern.after].forEach(part);
  }
  if (pattern.kind === 'or') {
    const [start, after] = [graph.junction(), graph.junction()];
    graph.jump(start);
    for (const option of pattern.options) {
      graph.resume(start);
      destructure(body, option, subject, moves);
      graph.jump(after);
    }
    graph.resume(after);
  }
  if (pattern.kind !== 'bind') return;
  const { local, mode, inner, span } = pattern;
  const bindsTwice = inner && subpatternsOf(inner).some(({ kind }) => kind === 'bind');
  if (bindsTwice && !isCopy(pattern.type, body.shared.regions)) unsupported(span);
  if (inner) destructure(body, inner, subject, moves);
  if (mode !== 'move') body.fill(local, body.borrow(subject, mode === '&mut' && moves, span));
  else if (moves) body.fill(local, body.take(subject, span, local));
  else {
    graph.emit('read', subject, span);
    graph.emit('bind', whole(local), span);
  }
}
