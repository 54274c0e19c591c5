import { useThree } from '@react-three/fiber';
import { useLayoutEffect, useMemo } from 'react';
import type { OrthographicCamera } from 'three';
import { sightOf, type Sight } from './sight.ts';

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
