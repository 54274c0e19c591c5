import {
  CustomBlending,
  DoubleSide,
  OneFactor,
  OneMinusSrcAlphaFactor,
  RawShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';

// The scene has four programs: the pen's, the stamper's, and two shorter ones for a cell sheet.
// Without a GPU each is slow to compile, and the CPU pays for every instruction on every pixel.

/** Sheets are only ever scaled and moved, so most of each matrix is not worth reading. */
export const PROJECT = /* glsl */ `
  uniform mat4 projectionMatrix;
  uniform mat4 modelViewMatrix;

  vec4 project(vec2 point) {
    vec2 pixel = point * modelViewMatrix[0].x + modelViewMatrix[3].xy;
    vec2 perPixel = vec2(projectionMatrix[0].x, projectionMatrix[1].y);
    return vec4(pixel * perPixel + projectionMatrix[3].xy, 0.0, 1.0);
  }`;

export function createMaterial(program: ShaderMaterialParameters): RawShaderMaterial {
  return new RawShaderMaterial({
    ...program,
    // Colours are premultiplied, so one with no alpha adds light.
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcAlphaFactor,
    side: DoubleSide,
    depthTest: false,
    depthWrite: false,
  });
}
