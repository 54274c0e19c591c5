import { Camera, Group, NoBlending, type WebGLRenderer } from 'three';
import { CellSheet } from './cell-sheet.ts';
import type { Print } from './print.ts';

/**
 * A program is compiled in full only when it is first drawn with, once for each way of blending.
 * This draws nothing with that of a full rewind, so that the first rewind need not wait for it.
 */
export class VioletPrimer {
  readonly #sheets: CellSheet[];
  /** A renderer starts a new record of itself when its context is restored. */
  #primedIn: WebGLRenderer['info'] | undefined;

  /** Any print will do. */
  constructor(print: Pick<Print, 'uniforms'>) {
    const violet = { value: 1 };
    this.#sheets = [new CellSheet(print, violet), new CellSheet(print, violet, NoBlending)];
  }

  /** Only the first call does anything, and the first after a lost context. */
  prime(renderer: WebGLRenderer): void {
    if (this.#primedIn === renderer.info) return;
    this.#primedIn = renderer.info;
    for (const sheet of this.#sheets) {
      sheet.clear();
      for (let corner = 0; corner < 4; corner++) sheet.corner(0, 0, 0, 0);
      sheet.show();
    }
    renderer.render(new Group().add(...this.#sheets.map(({ mesh }) => mesh)), new Camera());
  }

  dispose(): void {
    for (const sheet of this.#sheets) sheet.dispose();
  }
}
