import { useContext, useEffect, useRef, type ReactNode } from 'react';
import { PLACEABLES } from '../../src/workshop/kinds.ts';
import { portraitOf } from '../../src/workshop/preview.ts';
import { Glyph, isGlyph } from './Glyph.tsx';
import { SwatchesContext, type Swatches } from './swatches-context.ts';

const KINDS = PLACEABLES.filter((kind) => kind !== 'solid');
const PAINTED = new WeakMap<Swatches, HTMLCanvasElement[]>();

/** A kind of piece as the game draws it, or a tool's glyph. */
export function Portrait({ of }: { of: string }): ReactNode {
  const swatches = useContext(SwatchesContext);
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!swatches || !canvas.current) return;
    const painted = PAINTED.get(swatches) ?? swatches.paintPieces(KINDS.map(portraitOf));
    PAINTED.set(swatches, painted);
    const tile = painted[KINDS.findIndex((kind) => kind === of)];
    // CSS would shrink it too coarsely for thin lines.
    const side = Math.ceil(1.5 * canvas.current.clientWidth * devicePixelRatio) || tile.width;
    Object.assign(canvas.current, { width: side, height: side });
    const context = canvas.current.getContext('2d', { willReadFrequently: true });
    if (!context) return;
    context.imageSmoothingQuality = 'high';
    context.drawImage(tile, 0, 0, side, side);
  }, [swatches, of]);

  return (
    <span className="portrait" aria-hidden="true">
      {isGlyph(of) ? <Glyph name={of} /> : <canvas ref={canvas} />}
    </span>
  );
}
