import { fail, type Span, unsupported } from '../diagnostic.ts';
import type { Node } from '../program.ts';
import type { ExprOf } from '../syntax/tree.ts';
import { typeOf } from './annotations.ts';
import { coerce } from './coercion.ts';
import { type Context, demandKnown } from './context.ts';
import {
  enumOf,
  isFloat,
  isInteger,
  isReference,
  isScalar,
  isUnknown,
  isUnsized,
  named,
  nameOf,
  show,
  type Type,
} from './type.ts';

/** The code with which rustc refuses a cast to a primitive type, if it does. */
function castError(from: Type, to: Type): string | undefined {
  const [source, target] = [nameOf(from), nameOf(to)];
  if (source === target || source === '!') return undefined;
  if (isReference(from)) return 'E0606';
  const isFieldless = enumOf(from)?.variants.every(({ fields }) => fields.length === 0);
  if (!isScalar(from) && !isFieldless) return 'E0605';
  if (target === 'bool') return 'E0054';
  if (target === 'char') return source === 'u8' ? undefined : 'E0604';
  return isFloat(to) && !isInteger(from) && !isFloat(from) ? 'E0606' : undefined;
}

function refuseCast(from: Type, to: Type, code: string, span: Span): never {
  fail('badCast', span, { from: show(from), to: show(to) }, { code });
}

export function checkCast(cx: Context, expr: ExprOf<'cast'>): Node {
  const { span } = expr;
  const type = typeOf(cx.names, expr.type);
  if (isUnknown(type)) unsupported(span);
  // A literal takes the type that it is cast to, but nothing else does.
  const isLiteral =
    (expr.operand.kind === 'unary' ? expr.operand.operand : expr.operand).kind === 'literal';
  const operand = cx.check(
    expr.operand,
    !isLiteral ? undefined : nameOf(type) === 'char' ? named('u8') : type,
  );
  if (isUnsized(type)) refuseCast(operand.type, type, 'E0620', span);
  if (!isScalar(type)) {
    if (isUnknown(operand.type)) unsupported(span);
    if (
      nameOf(type) !== nameOf(operand.type) &&
      !(isReference(type) && isReference(operand.type))
    ) {
      refuseCast(operand.type, type, 'E0605', span);
    }
    return { kind: 'cast', operand: coerce(cx, operand, type), type, span };
  }
  cx.deferred.push(() => {
    demandKnown(cx, operand.type, operand.span);
    if (nameOf(operand.type) === 'fn') unsupported(span);
    const code = castError(operand.type, type);
    if (code) refuseCast(operand.type, type, code, span);
  });
  return { kind: 'cast', operand, type, span };
}
