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
    Object.assign(canvas.current, { width: tile.width, height: tile.height });
    canvas.current.getContext('2d', { willReadFrequently: true })?.drawImage(tile, 0, 0);
  }, [swatches, of]);

  return (
    <span className="portrait" aria-hidden="true">
      {isGlyph(of) ? <Glyph name={of} /> : <canvas ref={canvas} />}
    </span>
  );
}
