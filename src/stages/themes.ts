/** The places that a stage can be set in. A theme chooses the picture and the music, never a rule. */
export const THEMES = [
  'city',
  'city-canal',
  'city-dawn',
  'city-neon',
  'boundary',
  'xor',
  'garbage',
  'history',
  'daemons',
  'ownership',
  'pin',
  'branch',
  'hash',
  'cherry-pick',
  'functions',
] as const;

export type ThemeName = (typeof THEMES)[number];
