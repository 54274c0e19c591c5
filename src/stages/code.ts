// A code is a stage file in a form that survives a chat message: raw deflate, in base64url.
import { deflateSync, FlateErrorCode, Inflate, strFromU8, strToU8, type FlateError } from 'fflate';
import { quote, TOO_LARGE, type Fault, type Problem } from './fault.ts';
import { LIMITS } from './limits.ts';
import { readStage, type Reading } from './read.ts';
import type { StageFile } from './schema.ts';

const PREFIX = 'unrun1.';
/** Deflate grows a thousandfold at most, so a step passes the limit by little. */
const STEP_BYTES = 256;
/** What chat and mail programs put in and around a long word. */
const WRAPPING = /[\s\p{Cf}`"'=]/gu;
const CODE = /^unrun(\d+)\.([\w-]*)(.?)/iu;
const CUT_SHORT = refusal('fault.codeCutShort');

export function writeCode({ $schema: _local, ...file }: StageFile): string {
  const packed = deflateSync(strToU8(JSON.stringify(file)), { level: 9 });
  const base64 = btoa(strFromU8(packed, true));
  return PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function readCode(code: string): Reading {
  const text = unpackCode(code);
  return typeof text === 'string' ? readStage(text) : { faults: [text] };
}

/** The text of the file inside, which may have faults of its own. */
export function unpackCode(code: string): string | Fault {
  if (code.length > 2 * LIMITS.bytes) return TOO_LARGE;
  const [, version, body, rest] = CODE.exec(code.replace(WRAPPING, '')) ?? [];
  if (version === undefined) return refusal('fault.noCode');
  if (version !== '1') return refusal('fault.newerCode');

  // A last lone character holds less than a byte, and `atob` would throw for it.
  const whole = body.length % 4 === 1 ? body.slice(0, -1) : body;
  const text = inflate(strToU8(atob(whole.replaceAll('-', '+').replaceAll('_', '/')), true));
  // Deflate marks its own end, so words after a whole code do no harm.
  const isInterrupted = text === CUT_SHORT && /^[^….]/.test(rest);
  if (!isInterrupted) return text;
  return { ...refusal('fault.codeCharacter'), params: { found: quote(rest) } };
}

function inflate(packed: Uint8Array): string | Fault {
  if (packed.length === 0) return CUT_SHORT;
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  const inflater = new Inflate((bytes, isLast) => {
    size += bytes.length;
    text += decoder.decode(bytes, { stream: !isLast });
  });
  try {
    for (let at = 0; at < packed.length && size <= LIMITS.bytes; at += STEP_BYTES) {
      inflater.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
    }
  } catch (error) {
    const isShort = (error as FlateError).code === FlateErrorCode.UnexpectedEOF;
    return isShort ? CUT_SHORT : refusal('fault.codeDamaged');
  }
  return size > LIMITS.bytes ? TOO_LARGE : text;
}

function refusal(problem: Problem): Fault {
  return { path: [], problem };
}
