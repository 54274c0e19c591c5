// The locked frame is valid Rust, so a syntax error is the body's, even if it is found in the frame.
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

/** Moves a syntax error into `body`, the part of the source that the player can edit. */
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
