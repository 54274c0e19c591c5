// The files that were named at launch. A host reads each afresh whenever the page asks for it, so
// that no command line or address has to hold one, and an edit shows at once.
import { isStagePath, type PageRequest } from './options.ts';

type GivenName = 'stage' | 'script';

/** Paths on disk, by the address that serves each. */
export type GivenFiles = ReadonlyMap<string, string>;

export function givenFiles({ stage, watch }: Omit<PageRequest, 'mode'>): GivenFiles {
  const files = new Map<string, string>();
  if (stage !== undefined && isStagePath(stage)) files.set(addressOf('stage'), stage);
  if (watch !== undefined) files.set(addressOf('script'), watch);
  return files;
}

/** In the page. Gives nothing once the file, or the host, has gone. */
export async function fetchGiven(name: GivenName): Promise<Uint8Array | undefined> {
  try {
    const response = await fetch(addressOf(name));
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  } catch {
    return undefined;
  }
}

function addressOf(name: GivenName): string {
  return `/given/${name}`;
}
