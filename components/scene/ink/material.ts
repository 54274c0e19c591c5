import {
  CustomBlending,
  DoubleSide,
  OneFactor,
  OneMinusSrcAlphaFactor,
  RawShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';

// The scene has two programs: the pen's and the stamper's. Without a GPU, each one more delays the
// first frame, and the CPU pays for every instruction of a fragment shader on every pixel.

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
