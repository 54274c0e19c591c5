import type { ThemeName } from '../../stages/themes.ts';

// Apart from the scores, which the page never loads: only the worker does.

export type DubName = Exclude<ThemeName, `city-${string}`>;

/** Every quarter of the city shares one dub. */
export function dubOf(theme: ThemeName): DubName {
  return theme.startsWith('city') ? 'city' : (theme as DubName);
}
