import { useThree } from '@react-three/fiber';
import { useLayoutEffect, useMemo } from 'react';
import type { OrthographicCamera } from 'three';
import { rect, WORLD_HEIGHT, WORLD_WIDTH, type Rect } from '../../src/game/geometry.ts';

/** Keeps the outer edges of solids out of sight. */
const BLEED = 4;
const WIDEST_MARGIN = 1600;

/** What the window shows, in the stage's px: the whole stage, centred, and whatever is round it. */
export interface Sight extends Rect {
  /** The width of one of the display's pixels. */
  pixel: number;
}

export function sightOf(windowWidth: number, windowHeight: number, pixelRatio: number): Sight {
  const across = Math.max(windowWidth, 1);
  const down = Math.max(windowHeight, 1);
  const scale = Math.min(across / WORLD_WIDTH, down / WORLD_HEIGHT);
  const width = across / scale;
  const height = down / scale;
  return {
    ...rect((WORLD_WIDTH - width) / 2, (WORLD_HEIGHT - height) / 2, width, height),
    pixel: 1 / (scale * pixelRatio),
  };
}

/** The area to fill: the sight in whole px, with a limit for a window that is only a sliver. */
export function pictureOf(sight: Sight): Rect {
  const across = Math.min(Math.ceil(-sight.x) + BLEED, WIDEST_MARGIN);
  const down = Math.min(Math.ceil(-sight.y) + BLEED, WIDEST_MARGIN);
  return rect(-across, -down, WORLD_WIDTH + 2 * across, WORLD_HEIGHT + 2 * down);
}

/** Keeps the camera on the stage, with y down as the rules have it. */
export function useSight(): Sight {
  const camera = useThree((state) => state.camera) as OrthographicCamera;
  const { width, height } = useThree((state) => state.size);
  const pixelRatio = useThree((state) => state.viewport.dpr);
  const sight = useMemo(() => sightOf(width, height, pixelRatio), [width, height, pixelRatio]);
  useLayoutEffect(() => {
    camera.left = sight.x;
    camera.right = sight.x + sight.width;
    camera.top = sight.y;
    camera.bottom = sight.y + sight.height;
    camera.updateProjectionMatrix();
  }, [camera, sight]);
  return sight;
}
