import type { ReactNode } from 'react';

// Each is a stroked path in a 24 x 24 box.
const PATHS = {
  select: 'M6 3v16l4.5-4 3 6 2.5-1.2-3-6H19z',
  wire: 'M7 18c7 0 3-12 10-12M3 18a2 2 0 104 0 2 2 0 10-4 0M17 6a2 2 0 104 0 2 2 0 10-4 0',
  solid: 'M2 7h20v11H2zM2 12.5h20M9 7v5.5M16 7v5.5M5.5 12.5V18M12.5 12.5V18M19 12.5V18',
  spawn: 'M7 8a5 5 0 0110 0v8a5 5 0 01-10 0zM12 8h5',
  audit: 'M3 10a7 7 0 1014 0 7 7 0 10-14 0M15 15l6 6',
  share: 'M12 15V3M7.5 7.5L12 3l4.5 4.5M4 12v9h16v-9',
  dice: 'M4 3h16l1 1v16l-1 1H4l-1-1V4zM8 8h.2M12 12h.2M16 16h.2',
  recorded: 'M4 4v6h6M4.5 10a8 8 0 111.5 7.5',
  fixed: 'M12 3l7 9-7 9-7-9z',
  reactive: 'M11 6l-6 6 6 6M19 6l-6 6 6 6',
  back: 'M15 4l-8 8 8 8',
};

type GlyphName = keyof typeof PATHS;

export function isGlyph(name: string): name is GlyphName {
  return Object.hasOwn(PATHS, name);
}

/** Decoration: words beside it always say the same. */
export function Glyph({ name }: { name: GlyphName }): ReactNode {
  return (
    <svg className="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
