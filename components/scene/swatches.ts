import { OrthographicCamera, Scene } from 'three';
import type { Rect } from '../../src/game/geometry.ts';
import { World } from '../../src/game/world.ts';
import type { Stage } from '../../src/stages/stage.ts';
import type { Swatches } from '../workshop/swatches-context.ts';
import { Camera } from './camera.ts';
import { Clock } from './clock.ts';
import { Pen } from './ink/pen.ts';
import { Sheet } from './ink/sheet.ts';
import { PLACES } from './places/index.ts';
import { createRenderer } from './renderer.ts';
import { project, viewportOf } from './viewport.ts';
import { viewsOf } from './views/index.ts';

const TILE = 128;
const COLUMNS = 8;

/** Small pictures for the workshop, drawn by the game's own views. */
export function createSwatches(): Swatches {
  return {
    coloursOf(theme) {
      const { haze, moon } = PLACES[theme].palette;
      return [haze, moon].map((colour) => `#${colour.toString(16).padStart(6, '0')}`);
    },
    paintPieces,
  };
}

/** All are drawn side by side and read back once, in a WebGL context that is then given up. */
function paintPieces(subjects: readonly { stage: Stage; area: Rect }[]): HTMLCanvasElement[] {
  const source = document.createElement('canvas');
  const renderer = createRenderer({ canvas: source });
  const viewport = viewportOf(COLUMNS * TILE, Math.ceil(subjects.length / COLUMNS) * TILE, 1);
  const projection = new OrthographicCamera(0, 1, 0, 1, -1, 1);
  const clock = Object.assign(new Clock(), { isCalm: true });
  const cornerOf = (index: number): [number, number] => [
    (index % COLUMNS) * TILE,
    Math.floor(index / COLUMNS) * TILE,
  ];
  renderer.setSize(viewport.width, viewport.height, false);
  renderer.setClearAlpha(0);
  renderer.clear();
  renderer.setScissorTest(true);
  project(projection, viewport);

  const sheets = subjects.map(({ stage, area }, index) => {
    const scale = TILE / area.width;
    const [left, top] = cornerOf(index);
    const camera = new Camera().aim(viewport, area.x - left / scale, area.y - top / scale, scale);
    const pen = new Pen(new Sheet()).begin(camera.pixel, area);
    const world = new World(stage);
    // A husk is not there until a rewind has left it.
    for (const { state } of world.piecesOf('husk'))
      Object.assign(state, { present: 1, solid: 1, ...stage.pieces[0].rect });
    for (const draw of viewsOf({ world, size: stage.size, solids: [] })) draw(pen, clock);
    pen.sheet.show();
    camera.place(pen.sheet.mesh);
    // A glow or a track would run on into the next tile.
    renderer.setScissor(left, viewport.height - top - TILE, TILE, TILE);
    renderer.render(new Scene().add(pen.sheet.mesh), projection);
    return pen.sheet;
  });
  const whole = copyOf(source, [0, 0], viewport.width, viewport.height);
  for (const sheet of sheets) sheet.dispose();
  renderer.dispose();
  renderer.forceContextLoss();
  return subjects.map((_, index) => copyOf(whole, cornerOf(index), TILE, TILE));
}

function copyOf(
  source: HTMLCanvasElement,
  [x, y]: [number, number],
  width: number,
  height: number,
): HTMLCanvasElement {
  const copy = Object.assign(document.createElement('canvas'), { width, height });
  copy.getContext('2d', { willReadFrequently: true })?.drawImage(source, -x, -y);
  return copy;
}
