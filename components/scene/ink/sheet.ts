import type { IUniform } from 'three';
import { createMaterial, PROJECT } from './material.ts';
import { Quads } from './quads.ts';
import { VIOLET_OF } from './violet.ts';

export const VERTEX_FLOATS = 13;

const vertexShader = /* glsl */ `
  ${PROJECT}
  uniform float violet;
  uniform float opacity;
  attribute vec2 position;
  attribute vec3 spot;
  attribute vec4 shape;
  attribute vec4 colour;
  varying vec3 vSpot;
  varying vec4 vShape;
  varying vec4 vColour;
  ${VIOLET_OF}

  void main() {
    gl_Position = project(position);
    vSpot = spot;
    vShape = shape;
    vColour = opacity * vec4(colour.rgb * (1.0 - violet) + violetOf(colour.rgb, violet), colour.a);
  }`;

/** Every shape is a rounded box, measured in widths of its own soft edge. */
const fragmentShader = /* glsl */ `
  precision highp float;
  varying vec3 vSpot;  // xy: from the centre; z: 1 for a glow
  varying vec4 vShape; // xy: half the size less the rounding; z: the rounding; w: the stroke
  varying vec4 vColour;

  void main() {
    vec2 beyond = abs(vSpot.xy) - vShape.xy;
    float depth = 0.5 + vShape.z - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    float cover = clamp(depth, 0.0, 1.0) - clamp(depth - vShape.w, 0.0, 1.0);
    gl_FragColor = vColour * (cover * mix(1.0, cover, vSpot.z));
  }`;

/** What a pen draws on. */
export class Sheet extends Quads {
  /** `violet` runs from 0 to 1, and is how far the colours have turned with a rewind. */
  constructor(violet: IUniform<number> = { value: 0 }) {
    const uniforms = { violet, opacity: { value: 1 } };
    const material = createMaterial({ vertexShader, fragmentShader, uniforms });
    super(material, { position: 2, spot: 3, shape: 4, colour: 4 });
  }

  set opacity(value: number) {
    this.mesh.material.uniforms.opacity.value = value;
  }
}
