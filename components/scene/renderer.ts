import { useFrame } from '@react-three/fiber';
import { useRef } from 'react';
import { WebGLRenderer } from 'three';

/** Fiber's default range stops at 2. */
export const PIXEL_RATIOS: [number, number] = [0.5, 4];

export class NoWebGLError extends Error {}

/** The context is made here so that a refusal can be told from a crash, and its reason given. */
export function createRenderer({ canvas }: { canvas: EventTarget }): WebGLRenderer {
  const element = canvas as HTMLCanvasElement;
  let reason = 'the browser gave no WebGL 2 context';
  element.addEventListener('webglcontextcreationerror', (event) => {
    reason = (event as WebGLContextEvent).statusMessage || reason;
  });
  const context = element.getContext('webgl2', {
    // The picture is opaque, but with no alpha channel Chromium would shade each flat, not clear it.
    alpha: true,
    antialias: false,
    depth: false,
    stencil: false,
    // A picture at rest is drawn again only where something has moved.
    preserveDrawingBuffer: true,
  });
  if (!context) throw new NoWebGLError(reason);
  return new WebGLRenderer({ canvas: element, context, depth: false });
}

/** Fiber reads the ratio only on a resize, and a move to another display need not cause one. */
export function useDisplayRatio(): void {
  const known = useRef(window.devicePixelRatio);
  useFrame(({ setDpr }) => {
    if (window.devicePixelRatio === known.current) return;
    known.current = window.devicePixelRatio;
    setDpr(PIXEL_RATIOS);
  });
}

/** Draws every frame, and calls back once, while the first is still in the framebuffer. */
export function useDrawing(
  onFirstFrame: (renderer: WebGLRenderer) => void,
  isHidden?: () => boolean,
): void {
  const hasDrawn = useRef(false);
  useFrame(({ gl, scene, camera }) => {
    if (hasDrawn.current && isHidden?.()) return;
    gl.render(scene, camera);
    if (hasDrawn.current || gl.info.render.calls === 0) return;
    hasDrawn.current = true;
    onFirstFrame(gl);
  }, 1);
}
