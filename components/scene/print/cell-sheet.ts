import type { Blending, IUniform, RawShaderMaterial } from 'three';
import { createMaterial } from '../ink/material.ts';
import { PrintSheet } from './print-sheet.ts';
import type { Print } from './print.ts';

const fragmentShader = /* glsl */ `
  precision highp float;
  uniform sampler2D print;
  varying vec2 vPlace;

  void main() {
    gl_FragColor = texture2D(print, vPlace);
  }`;

/**
 * Shows a print at full strength, in the cells that a mask has chosen. These are most of a frame's
 * pixels, so outside a rewind they are copied by a program that does nothing else.
 */
export class CellSheet extends PrintSheet {
  readonly #violet: IUniform<number>;
  readonly #tinting = this.mesh.material;
  readonly #copying: RawShaderMaterial;

  constructor(print: Pick<Print, 'uniforms'>, violet: IUniform<number>, blending?: Blending) {
    super(print, violet, blending);
    const { vertexShader, uniforms } = this.#tinting;
    this.#violet = violet;
    this.#copying = createMaterial({ vertexShader, fragmentShader, uniforms });
    this.#copying.blending = this.#tinting.blending;
    this.mesh.material = this.#copying;
  }

  /** Call again whenever the violet has changed. */
  override show(): void {
    this.mesh.material = this.#violet.value === 0 ? this.#copying : this.#tinting;
    super.show();
  }

  override dispose(): void {
    super.dispose();
    for (const material of [this.#tinting, this.#copying]) material.dispose();
  }
}
