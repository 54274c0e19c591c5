import type { Blending, IUniform } from 'three';
import { createMaterial, PROJECT } from '../ink/material.ts';
import { Quads } from '../ink/quads.ts';
import { VIOLET_OF } from '../ink/violet.ts';
import type { Print } from './print.ts';

const vertexShader = /* glsl */ `
  ${PROJECT}
  uniform vec2 printSize;
  uniform float violet;
  attribute vec2 position;
  attribute vec2 texel;
  attribute vec2 strength;
  varying vec2 vPlace;
  varying vec3 vShares;

  void main() {
    gl_Position = project(position);
    vPlace = texel / printSize;
    vShares = vec3(strength.x * (1.0 - violet), strength.x * violet, strength.y);
  }`;

const fragmentShader = /* glsl */ `
  precision highp float;
  uniform sampler2D print;
  varying vec2 vPlace;
  varying vec3 vShares; // x: of its own colour; y: of that colour's violet; z: of its alpha
  ${VIOLET_OF}

  void main() {
    vec4 colour = texture2D(print, vPlace);
    vec3 shown = colour.rgb * vShares.x + violetOf(colour.rgb, vShares.y);
    gl_FragColor = vec4(shown, colour.a * vShares.z);
  }`;

/** Quads that show parts of a print. */
export class PrintSheet extends Quads {
  constructor(
    { uniforms }: Pick<Print, 'uniforms'>,
    violet: IUniform<number>,
    blending?: Blending,
  ) {
    super(createMaterial({ vertexShader, fragmentShader, uniforms: { ...uniforms, violet } }), {
      position: 2,
      texel: 2,
      strength: 2,
    });
    if (blending !== undefined) this.mesh.material.blending = blending;
  }

  /** Four in a row make a quad. `u` and `v` are in the print's pixels. */
  corner(x: number, y: number, u: number, v: number, brightness = 1, cover = 1): void {
    const at = this.addVertex();
    const { floats } = this;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = u;
    floats[at + 3] = v;
    floats[at + 4] = brightness;
    floats[at + 5] = cover;
  }
}
