import { useThree } from '@react-three/fiber';
import { useLayoutEffect, useMemo } from 'react';
import type { OrthographicCamera } from 'three';
import type { Size } from '../../src/game/geometry.ts';

/** The canvas. It changes only on a resize. */
export interface Viewport {
  /** In the display's own pixels. */
  readonly width: number;
  readonly height: number;
  /** Display pixels per CSS px. */
  readonly ratio: number;
}

/** Rounds as the renderer does. A window with no area counts as one pixel. */
export function viewportOf(cssWidth: number, cssHeight: number, ratio: number): Viewport {
  const [width, height] = [cssWidth, cssHeight].map((css) => Math.max(1, Math.floor(css * ratio)));
  return { width, height, ratio };
}

/** Makes three's units the display's pixels, with y down as the rules have it. */
export function project(projection: OrthographicCamera, { width, height }: Size): void {
  Object.assign(projection, { left: 0, right: width, top: 0, bottom: height });
  projection.updateProjectionMatrix();
}

export function useViewport(): Viewport {
  const projection = useThree((state) => state.camera) as OrthographicCamera;
  const { width, height } = useThree((state) => state.size);
  const ratio = useThree((state) => state.viewport.dpr);
  const viewport = useMemo(() => viewportOf(width, height, ratio), [width, height, ratio]);
  useLayoutEffect(() => project(projection, viewport), [projection, viewport]);
  return viewport;
}
