import { fail, unsupported } from '../diagnostic.ts';
import type { Names } from '../names/resolver.ts';
import type { TypeTarget } from '../names/scope.ts';
import { TYPE_ARITY } from '../std/paths.ts';
import type { Expr, Segment, TypeSyntax } from '../syntax/tree.ts';
import {
  arrayOf,
  isSmartPointer,
  isUnsized,
  named,
  reference,
  show,
  type Type,
  variable,
} from './type.ts';

/** Where a type is written: `_` belongs in a body, and `'static` is known only in a constant. */
type Site = 'body' | 'function' | 'const';

/** The length of an array: a plain number, or a `usize` constant that is one. */
export function arrayLength(names: Names, length: Expr): bigint {
  let value = length;
  const target = length.kind === 'path' ? names.targets.get(length.path) : undefined;
  if (target?.kind === 'definition' && target.definition.item.kind === 'const') {
    const { type, isStatic } = target.definition.item;
    if (!isStatic && type?.kind === 'named' && type.path.segments[0].text === 'usize') {
      value = target.definition.item.value;
    }
  }
  const isSize = value.kind === 'literal' && (value.suffix ?? 'usize') === 'usize';
  const count = isSize && value.kind === 'literal' ? value.value : undefined;
  return typeof count === 'bigint' && count < 2n ** 32n ? count : unsupported(length.span);
}

/** In an expression, as in `Vec::new()`, the type arguments may be left out. */
export function namedType(
  names: Names,
  target: TypeTarget,
  segment: Segment,
  site: Site,
  optional = false,
): Type {
  const { name, declared } = target;
  const arity = TYPE_ARITY.get(name) ?? 0;
  const written = segment.typeArgs?.map((arg) => typeOf(names, arg, site));
  const args = written ?? (optional ? Array.from({ length: arity }, () => variable()) : []);
  if (args.length !== arity) {
    fail('typeArguments', segment.span, { name, expected: arity }, arity ? {} : { code: 'E0109' });
  }
  const type = { ...named(name, ...args), declared };
  if (!isSmartPointer(type)) for (const arg of args) demandSized(arg, segment);
  return type;
}

function demandSized(type: Type, { span }: Segment | TypeSyntax): Type {
  return isUnsized(type) ? fail('unsized', span, { type: show(type) }) : type;
}

export function typeOf(names: Names, syntax: TypeSyntax, site: Site = 'body'): Type {
  const part = (inner: TypeSyntax): Type => demandSized(typeOf(names, inner, site), inner);
  switch (syntax.kind) {
    case 'inferred':
      return site === 'body' ? variable() : fail('placeholderType', syntax.span);
    case 'reference':
      if (syntax.isStatic && site !== 'const') unsupported(syntax.span);
      return reference(typeOf(names, syntax.target, site), syntax.mutable);
    case 'tuple':
      return named('()', ...syntax.items.map(part));
    case 'slice':
      return named('[]', part(syntax.item));
    case 'array':
      return arrayOf(part(syntax.item), arrayLength(names, syntax.length));
    case 'named': {
      const { segments } = syntax.path;
      const target = names.targets.get(syntax.path);
      if (target?.kind !== 'type' || segments.slice(0, -1).some((s) => s.typeArgs)) {
        unsupported(syntax.span);
      }
      return namedType(names, target, segments[segments.length - 1], site);
    }
  }
}
