import type { ReactNode } from 'react';

// Drawn, because a bare system has no emoji. Each is a filled path in a 16 x 16 box.
const PATHS = {
  diamond: 'M8 1l6 7-6 7-6-7z',
  'hollow-diamond': 'M8 1l6 7-6 7-6-7zm0 2.3L4 8l4 4.7L12 8z',
  rewind: 'M8 3v10L1 8zm7 0v10L8 8z',
  play: 'M4 2l10 6-10 6z',
  check: 'M1.5 8.5L3 7l3 3 7-7 1.5 1.5L6 13z',
  cross: 'M2 3.5L3.5 2 8 6.5 12.5 2 14 3.5 9.5 8l4.5 4.5-1.5 1.5L8 9.5 3.5 14 2 12.5 6.5 8z',
  warning: 'M8 1l7.5 14H.5zM7.2 6v4.5h1.6V6zm0 5.5v1.7h1.6v-1.7z',
  muted: 'M0 6h3l4-3.5v11L3 10H0zm9 0l1-1 2 2 2-2 1 1-2 2 2 2-1 1-2-2-2 2-1-1 2-2z',
};

export type IconName = keyof typeof PATHS;

/** Decoration: words beside it always say the same. */
export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} fillRule="evenodd" />
    </svg>
  );
}
