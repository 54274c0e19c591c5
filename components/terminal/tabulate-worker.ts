// Runs the player's code off the page's thread, so that a slow body never holds up typing.
import type { Signature } from '../../src/game/signature.ts';
import { tabulate } from '../../src/terminals/tabulate.ts';

addEventListener('message', ({ data }: MessageEvent<{ signature: Signature; body: string }>) => {
  postMessage(tabulate(data.signature, data.body));
});
