import {
  CustomBlending,
  DoubleSide,
  NoBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  RawShaderMaterial,
  type IUniform,
} from 'three';
import { blend, blueOf, greenOf, redOf, rgb, type Colour } from './colour.ts';

// The scene has these two programs and no others: without a GPU, compiling is most of the wait for
// the first frame, and every instruction in a fragment shader is paid for by the CPU.

/** What a rewind makes of each channel, as a share of the brightest: for dark colours, and for pale. */
const DEEP_VIOLET = [0.62, 0.25, 1.16];
const PALE_VIOLET = [0.86, 0.76, 1];

/** What the shaders do to a dark colour, for an area that is cleared and not drawn. */
export function turnViolet(dark: Colour, share: number): Colour {
  const high = Math.max(redOf(dark), greenOf(dark), blueOf(dark));
  return blend(
    dark,
    rgb(
      Math.round(high * DEEP_VIOLET[0]),
      Math.round(high * DEEP_VIOLET[1]),
      Math.round(high * DEEP_VIOLET[2]),
    ),
    share,
  );
}

const PLACE_AND_TINT = /* glsl */ `
  uniform mat4 projectionMatrix;
  uniform mat4 modelViewMatrix;
  uniform float violet;
  attribute vec2 position;
  attribute vec4 colour;
  varying vec4 vColour;

  void placeAndTint() {
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 0.0, 1.0);
    float high = max(colour.r, max(colour.g, colour.b));
    float low = min(colour.r, min(colour.g, colour.b));
    // Pale colours, and light of any strength, stay paler.
    float pale = colour.a > 0.0 ? clamp(2.6 * low - 0.33, 0.0, 1.0) : 0.85;
    vec3 tinted = high * mix(vec3(${DEEP_VIOLET.join()}), vec3(${PALE_VIOLET.join()}), pale);
    vColour = vec4(mix(colour.rgb, tinted, violet), colour.a);
  }`;

const OPAQUE = {
  vertexShader: `${PLACE_AND_TINT}
    void main() { placeAndTint(); }`,
  fragmentShader: /* glsl */ `
    precision mediump float;
    varying vec4 vColour;
    void main() { gl_FragColor = vec4(vColour.rgb, 1.0); }`,
  blending: NoBlending,
};

/** Every smooth shape is a rounded box, measured in widths of its own edge. */
const SMOOTH = {
  vertexShader: /* glsl */ `${PLACE_AND_TINT}
    attribute vec3 spot;
    attribute vec4 shape;
    varying vec3 vSpot;
    varying vec4 vShape;
    void main() { placeAndTint(); vSpot = spot; vShape = shape; }`,
  fragmentShader: /* glsl */ `
    precision highp float;
    varying vec4 vColour;
    varying vec3 vSpot;  // xy: from the centre; z: 1 for a glow
    varying vec4 vShape; // xy: half the size less the rounding; z: the rounding; w: the stroke

    void main() {
      vec2 beyond = abs(vSpot.xy) - vShape.xy;
      float depth = 0.5 + vShape.z - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
      float cover = clamp(depth, 0.0, 1.0) - clamp(depth - vShape.w, 0.0, 1.0);
      gl_FragColor = vColour * (cover * mix(1.0, cover, vSpot.z));
    }`,
  // Colours are premultiplied, so one with no alpha adds light.
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: OneMinusSrcAlphaFactor,
};

/** `opaque` draws bare quads, for large areas; `smooth` draws shapes and blends them. */
export type Finish = 'opaque' | 'smooth';

/** `violet` runs from 0 to 1, and is how far the colours have turned with a rewind. */
export function createMaterial(finish: Finish, violet: IUniform<number>): RawShaderMaterial {
  return new RawShaderMaterial({
    ...(finish === 'opaque' ? OPAQUE : SMOOTH),
    uniforms: { violet },
    side: DoubleSide,
    depthTest: false,
    depthWrite: false,
  });
}
