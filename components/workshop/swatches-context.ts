import { createContext } from 'react';
import type { Rect } from '../../src/game/geometry.ts';
import type { Stage } from '../../src/stages/stage.ts';
import type { ThemeName } from '../../src/stages/themes.ts';

/** What the workshop borrows from the scene. Tests and stories go without. */
export interface Swatches {
  /** CSS colours, for a gradient. */
  coloursOf: (theme: ThemeName) => string[];
  /** The pieces in a square `area` of each stage, on a clear ground. */
  paintPieces: (subjects: readonly { stage: Stage; area: Rect }[]) => HTMLCanvasElement[];
}

export const SwatchesContext = createContext<Swatches | undefined>(undefined);
