import {
  CustomBlending,
  DoubleSide,
  OneFactor,
  OneMinusSrcAlphaFactor,
  RawShaderMaterial,
  type IUniform,
} from 'three';
import { VIOLET_OF } from './violet.ts';

// The scene's only program. Without a GPU, each one more delays the first frame, and the CPU pays
// for every instruction of a fragment shader on every pixel.

const vertexShader = /* glsl */ `
  uniform mat4 projectionMatrix;
  uniform mat4 modelViewMatrix;
  uniform float violet;
  attribute vec2 position;
  attribute vec3 spot;
  attribute vec4 shape;
  attribute vec4 colour;
  varying vec3 vSpot;
  varying vec4 vShape;
  varying vec4 vColour;
  ${VIOLET_OF}

  void main() {
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 0.0, 1.0);
    vSpot = spot;
    vShape = shape;
    vColour = vec4(mix(colour.rgb, violetOf(colour), violet), colour.a);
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

/** `violet` runs from 0 to 1, and is how far the colours have turned with a rewind. */
export function createMaterial(violet: IUniform<number>): RawShaderMaterial {
  return new RawShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms: { violet },
    // Colours are premultiplied, so one with no alpha adds light.
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcAlphaFactor,
    side: DoubleSide,
    depthTest: false,
    depthWrite: false,
  });
}
