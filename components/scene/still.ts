import { OrthographicCamera, Scene } from 'three';
import { Run } from '../../src/game/run.ts';
import type { Hasher } from '../../src/timeline/hasher.ts';
import type { PaintStage } from '../map/StagePicture.tsx';
import { Camera } from './camera.ts';
import { Clock } from './clock.ts';
import { Painter } from './painter.ts';
import { createRenderer } from './renderer.ts';
import { project, viewportOf } from './viewport.ts';

/** Paints stages as they start, for the map. Its WebGL context is made for the first, and serves all. */
export function createStillPainter(hasher: Hasher): PaintStage {
  let paint: PaintStage | undefined;
  return (stage, canvas) => (paint ??= openStudio(hasher))(stage, canvas);
}

function openStudio(hasher: Hasher): PaintStage {
  // Kept off the page, where the loss of its context would be taken for the loss of the game's.
  const source = document.createElement('canvas');
  const renderer = createRenderer({ canvas: source });
  const projection = new OrthographicCamera(0, 1, 0, 1, -1, 1);
  const scene = new Scene();
  let painter = new Painter();
  const clock = Object.assign(new Clock(), { isCalm: true });
  let viewport = { width: 0, height: 0, ratio: 1 };

  return (stage, canvas) => {
    const wanted = viewportOf(canvas.clientWidth, canvas.clientHeight, devicePixelRatio);
    if (wanted.width !== viewport.width || wanted.height !== viewport.height) {
      viewport = wanted;
      renderer.setSize(viewport.width, viewport.height, false);
      project(projection, viewport);
      // A painter waits for a new size to settle, and no time passes for a still.
      painter.dispose();
      painter = new Painter();
      scene.clear().add(painter.group);
    }
    const camera = new Camera().showWhole(viewport, stage.size);
    painter.paint(stage, new Run(stage, hasher), camera, clock);
    renderer.render(scene, projection);
    Object.assign(canvas, { width: viewport.width, height: viewport.height });
    canvas.getContext('2d')?.drawImage(source, 0, 0);
  };
}
