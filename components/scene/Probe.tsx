import { useEffect, useState, type ReactNode } from 'react';
import type { WebGLRenderer } from 'three';
import { SCREEN_SIZE } from '../../src/game/geometry.ts';
import { PROBE_PATCHES, sampleCorners, type Framebuffer } from '../../src/launch/orientation.ts';
import { reportToHost } from '../../src/launch/report.ts';
import { useSight } from './camera.ts';
import { rgb } from './ink/colour.ts';
import { Pen } from './ink/pen.ts';
import { Sheet } from './ink/sheet.ts';
import { useDrawing } from './renderer.ts';
import type { Sight } from './sight.ts';

/** The visual test: four patches, through the game's own camera and shader, read back. */
export function Probe(): ReactNode {
  const sight = useSight();
  const [sheet] = useState(drawPatches);
  useEffect(() => () => sheet.dispose(), [sheet]);
  useDrawing((renderer) => {
    reportToHost({ status: 'probed', corners: sampleCorners(readStage(renderer, sight)) });
  });
  return <primitive object={sheet.mesh} />;
}

function drawPatches(): Sheet {
  const pen = new Pen(new Sheet());
  const [width, height] = [SCREEN_SIZE.width / 2, SCREEN_SIZE.height / 2];
  for (const patch of PROBE_PATCHES) {
    const [x, y] = [patch.x * SCREEN_SIZE.width, patch.y * SCREEN_SIZE.height];
    pen.ink(rgb(...patch.rgb)).block(x - width / 2, y - height / 2, width, height);
  }
  pen.sheet.show();
  return pen.sheet;
}

/** The part of the framebuffer where the stage should be. */
function readStage(renderer: WebGLRenderer, sight: Sight): Framebuffer {
  const gl = renderer.getContext();
  const [x, y, width, height] = [-sight.x, -sight.y, SCREEN_SIZE.width, SCREEN_SIZE.height].map(
    (length) => Math.round(length / sight.pixel),
  );
  const pixels = new Uint8Array(width * height * 4);
  gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return { width, height, pixels };
}
