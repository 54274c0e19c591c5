import type { Blending, IUniform, RawShaderMaterial } from 'three';
import { createMaterial } from '../ink/material.ts';
import { VIOLET_OF } from '../ink/violet.ts';
import { PrintSheet } from './print-sheet.ts';
import type { Print } from './print.ts';

const READ = /* glsl */ `
  precision highp float;
  uniform sampler2D print;
  varying vec2 vPlace;`;

const UNTOUCHED = /* glsl */ `
  ${READ}

  void main() {
    gl_FragColor = texture2D(print, vPlace);
  }`;

const ALL_VIOLET = /* glsl */ `
  ${READ}
  ${VIOLET_OF}

  void main() {
    vec4 colour = texture2D(print, vPlace);
    gl_FragColor = vec4(violetOf(colour.rgb, 1.0), colour.a);
  }`;

/**
 * Shows a print at full strength, in the cells that a mask has chosen. These are most of a frame's
 * pixels, so the program that mixes in the violet is used only while that is coming or going.
 */
export class CellSheet extends PrintSheet {
  readonly #violet: IUniform<number>;
  readonly #mixing = this.mesh.material;
  /** For a violet of 0, and of 1. */
  readonly #steady: RawShaderMaterial[];

  constructor(print: Pick<Print, 'uniforms'>, violet: IUniform<number>, blending?: Blending) {
    super(print, violet, blending);
    const { vertexShader, uniforms } = this.#mixing;
    this.#violet = violet;
    this.#steady = [UNTOUCHED, ALL_VIOLET].map((fragmentShader) =>
      createMaterial({ vertexShader, fragmentShader, uniforms }),
    );
    for (const material of this.#steady) material.blending = this.#mixing.blending;
    this.mesh.material = this.#steady[0];
  }

  /** Call again whenever the violet has changed. */
  override show(): void {
    const { value } = this.#violet;
    this.mesh.material = Number.isInteger(value) ? this.#steady[value] : this.#mixing;
    super.show();
  }

  override dispose(): void {
    super.dispose();
    for (const material of [this.#mixing, ...this.#steady]) material.dispose();
  }
}
