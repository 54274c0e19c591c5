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
  varying vec4 vSample;
  varying float vViolet;

  void main() {
    gl_Position = project(position);
    vSample = vec4(texel / printSize, strength);
    vViolet = violet;
  }`;

const fragmentShader = /* glsl */ `
  precision highp float;
  uniform sampler2D print;
  varying float vViolet; // In software, a varying is quicker to read than a uniform.
  varying vec4 vSample; // xy: where in the print; z: times its colour; w: times its alpha
  ${VIOLET_OF}

  void main() {
    vec4 colour = texture2D(print, vSample.xy);
    colour.rgb = mix(colour.rgb, violetOf(colour.rgb), vViolet);
    gl_FragColor = colour * vSample.zzzw;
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
