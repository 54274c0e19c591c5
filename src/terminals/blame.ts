// The locked frame is good Rust, so a fault of syntax is the body's, wherever it comes to light.
import { type Diagnostic, Refusal, type Span } from '../rust/diagnostic.ts';
import { parse } from '../rust/syntax/parser.ts';
import { tokenize } from '../rust/syntax/tokens.ts';

function faultOf(pass: () => unknown): Diagnostic | undefined {
  try {
    pass();
    return undefined;
  } catch (thrown) {
    if (thrown instanceof Refusal) return thrown.diagnostic;
    throw thrown;
  }
}

/** Moves a fault of syntax into `body`, the part of the source that the player can edit. */
export function blameBody(fault: Diagnostic, source: string, body: Span): Diagnostic {
  if (fault.kind !== 'error') return fault;
  // Read alone, the body's brackets and quotes cannot pair up with those of the frame.
  const alone = source.slice(body.from, body.to).padStart(body.to);
  const unpaired = faultOf(() => tokenize(source)) && faultOf(() => tokenize(alone));
  if (unpaired) return unpaired;
  if (fault.span.to <= body.to || !faultOf(() => parse(tokenize(source)))) return fault;
  // The body breaks off, and the frame has been read as the rest of it.
  const last = tokenize(source).findLast(({ span }) => span.to <= body.to);
  return last ? { ...fault, span: last.span, related: undefined } : fault;
}
