import type { CornerColours } from './orientation.ts';

/** What the page tells whoever started it. */
export type PageReport =
  /** The scene and the overlays are on screen. */
  | { status: 'drawn' }
  /** In the visual test, instead of `drawn`: what the framebuffer held. */
  | { status: 'probed'; corners: CornerColours }
  /** The cause is one English line, for a terminal. */
  | { status: 'failed'; cause: string };

declare global {
  var unrunReport: PageReport | undefined;
}

/** A host evaluates this in the page until it gives a report. */
export const READ_REPORT = 'globalThis.unrunReport ?? null';

/** The first failure stands, since later ones are usually its consequences. */
export function reportToHost(report: PageReport): void {
  if (globalThis.unrunReport?.status !== 'failed') globalThis.unrunReport = report;
}
