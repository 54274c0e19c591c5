import type { ThemeName } from '../../stages/themes.ts';

// Kept separate from index.ts, so that the page can name a dub without loading the scores.

/** A dub is one world's version of the music. */
export type DubName = Exclude<ThemeName, `city-${string}`>;

/** All the `city-*` themes share one dub. */
export function dubOf(theme: ThemeName): DubName {
  return theme.startsWith('city') ? 'city' : (theme as DubName);
}
