import type { Stage } from '../../src/stages/stage.ts';
import type { Hasher } from '../../src/timeline/hasher.ts';

/** Seven digits of the hash of a stage's file, as git would shorten it. */
export function shortHash({ file }: Stage, hasher: Hasher): string {
  const bytes = hasher(new TextEncoder().encode(JSON.stringify(file)));
  const first = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
  return (first >>> 4).toString(16).padStart(7, '0');
}
