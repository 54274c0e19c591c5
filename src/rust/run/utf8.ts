// A string is held as UTF-16, but Rust measures, slices and orders it as UTF-8.
import type { Meter } from './meter.ts';
import type { Value } from './values.ts';

const ENCODER = new TextEncoder();
const BYTES = Array.from({ length: 256 }, (_, byte) => BigInt(byte));

export const byteLength = (text: string): bigint => BigInt(ENCODER.encode(text).length);

export function utf8(text: string, meter: Meter): bigint[] {
  const encoded = ENCODER.encode(text);
  meter.scan(encoded);
  const bytes: bigint[] = [];
  for (const byte of encoded) bytes.push(BYTES[byte]);
  return bytes;
}

export function fromUtf8(bytes: readonly Value[]): string | undefined {
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  try {
    return decoder.decode(Uint8Array.from(bytes, Number));
  } catch {
    return undefined;
  }
}
