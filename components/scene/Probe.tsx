import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import type { WebGLRenderer } from 'three';
import { SCREEN_SIZE } from '../../src/game/geometry.ts';
import { PROBE_PATCHES, sampleCorners, type Framebuffer } from '../../src/launch/orientation.ts';
import { reportToHost } from '../../src/launch/report.ts';
import { Camera } from './camera.ts';
import { rgb } from './ink/colour.ts';
import { Pen } from './ink/pen.ts';
import { Sheet } from './ink/sheet.ts';
import { useDrawing } from './renderer.ts';
import { useViewport } from './viewport.ts';

/** The visual test: four patches, through the game's own camera and shader, read back. */
export function Probe(): ReactNode {
  const camera = new Camera().showWhole(useViewport(), SCREEN_SIZE);
  const [sheet] = useState(drawPatches);
  useLayoutEffect(() => camera.place(sheet.mesh));
  useEffect(() => () => sheet.dispose(), [sheet]);
  useDrawing((renderer) => {
    reportToHost({ status: 'probed', corners: sampleCorners(readStage(renderer, camera)) });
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
function readStage(renderer: WebGLRenderer, camera: Camera): Framebuffer {
  const gl = renderer.getContext();
  const [x, y, width, height] = [-camera.x, -camera.y, SCREEN_SIZE.width, SCREEN_SIZE.height].map(
    (length) => Math.round(length / camera.pixel),
  );
  const pixels = new Uint8Array(width * height * 4);
  gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return { width, height, pixels };
}
