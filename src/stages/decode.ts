/**
 * Gives text with no byte-order mark, or nothing for a file that is not text. Bytes of a legacy code
 * page become U+FFFD: harmless in a comment, and reported with their line anywhere else.
 */
export function decodeText(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  return text.includes('\0') ? undefined : text;
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, UTF-16 shows in the zero half of its first character, which is ASCII.
  if (bytes.length % 2 === 0 && bytes[1] === 0) return 'utf-16le';
  if (bytes.length % 2 === 0 && bytes[0] === 0) return 'utf-16be';
  return 'utf-8';
}
