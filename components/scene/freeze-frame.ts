import { NoBlending } from 'three';
import { CellSheet } from './print/cell-sheet.ts';
import { RenderPrint } from './print/render-print.ts';

/** The three.js layer of the meshes that are in a freeze-frame. */
export const UNMOVING = 1;

/**
 * The plates and the terrain as one picture, pixel for pixel. While the camera rests it stands in
 * for them wherever nothing moves between them, and so those pixels are shaded once, not several times.
 */
export class FreezeFrame {
  readonly print = new RenderPrint(UNMOVING);
  readonly sheet = new CellSheet(this.print, { value: 0 }, NoBlending);

  /** Call when the picture has changed. */
  discard(): void {
    this.print.forget();
    this.sheet.mesh.visible = false;
  }

  dispose(): void {
    this.print.dispose();
    this.sheet.dispose();
  }
}
