export interface Allowance {
  /** Our other folders that it may import. The folders of `components` may use each other. */
  folders: string[];
  packages?: string[];
  /** No clock, random number or DOM: the same input always gives the same result. */
  isDeterministic?: boolean;
}

const OVERLAY = {
  folders: ['src/store', 'src/text', 'src/stages', 'src/terminals', 'src/input'],
  packages: ['react', 'react-dom', 'zustand', '@storybook/react-vite'],
} satisfies Allowance;

/**
 * What each folder may import. Type-only imports may go further.
 * After a change, run `npm run lint:config`.
 */
export const IMPORTS: Record<string, Allowance> = {
  'src/timeline': { folders: [], packages: ['hash-wasm'], isDeterministic: true },
  'src/rust': { folders: [], isDeterministic: true },
  'src/text': { folders: [] },
  'src/launch': { folders: [], packages: ['node:path'] },
  'src/game': { folders: ['src/timeline'], packages: ['valibot'], isDeterministic: true },
  'src/stages': {
    folders: ['src/game'],
    packages: ['valibot', 'jsonc-parser', 'fflate', 'fastest-levenshtein'],
    isDeterministic: true,
  },
  'src/input': { folders: ['src/game'] },
  'src/sound': { folders: ['src/game'] },
  'src/terminals': { folders: ['src/rust'], isDeterministic: true },
  'src/solver': { folders: ['src/game', 'src/stages'], isDeterministic: true },
  'src/workshop': { folders: ['src/game', 'src/stages'], packages: ['valibot'] },
  'src/store': {
    folders: ['src/game', 'src/stages', 'src/terminals', 'src/input', 'src/solver', 'src/workshop'],
    packages: ['zustand/vanilla', 'valibot'],
  },
  'src/cli': {
    folders: [
      'src/timeline',
      'src/game',
      'src/stages',
      'src/solver',
      'src/workshop',
      'src/rust',
      'src/terminals',
      'src/sound',
      'src/text',
      'src/launch',
    ],
    packages: ['node:*', 'playwright-core'],
  },
  electron: { folders: ['src/launch'], packages: ['node:*', 'electron'] },
  'components/scene': {
    folders: ['src/store', 'src/game', 'src/stages', 'src/launch'],
    packages: [...OVERLAY.packages, 'three', '@react-three/fiber'],
  },
  'components/common': OVERLAY,
  'components/hud': OVERLAY,
  'components/menus': OVERLAY,
  'components/map': OVERLAY,
  'components/ending': OVERLAY,
  'components/terminal': {
    ...OVERLAY,
    packages: [...OVERLAY.packages, '@codemirror/*', '@lezer/highlight'],
  },
  'components/workshop': { ...OVERLAY, folders: [...OVERLAY.folders, 'src/workshop'] },
};
