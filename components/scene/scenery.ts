import { Group } from 'three';
import type { Stage } from '../../src/stages/stage.ts';
import { Backdrop } from './backdrop/backdrop.ts';
import { Mask } from './backdrop/mask.ts';
import { Camera } from './camera.ts';
import type { Clock } from './clock.ts';
import { PLACES } from './places/index.ts';
import type { Ground } from './terrain/site.ts';
import { Terrain } from './terrain/terrain.ts';
import { bedsOf } from './views/spikes.ts';
import type { Viewport } from './viewport.ts';

/** While a window is being dragged to a new size, the old paint is stretched to fit. */
const SETTLE_SECONDS = 0.15;

function groundOf({ size, seed, solids, pieces }: Stage): Ground {
  const beds = bedsOf(pieces).filter(({ height }) => height > 0);
  const hazards = pieces.filter(({ kind }) => kind === 'spikes').map(({ rect }) => rect);
  return {
    size,
    seed,
    solids: [...solids, ...beds],
    hazards,
    taken: pieces.map(({ rect }) => rect),
  };
}

/** All that turns violet in a rewind: the backdrop, the solids that never move, and the weather. */
export class Scenery {
  readonly group = new Group();
  readonly #violet = { value: 0 };
  readonly #backdrop = new Backdrop(this.#violet);
  readonly #terrain = new Terrain(this.#violet);
  readonly #mask = new Mask();

  /** What the terrain was built for, and what the backdrop is painted for. */
  #stage: Stage | undefined;
  #scale = 0;
  #viewport: Viewport | undefined;
  #isWhole = false;
  /** The camera as it was when the backdrop was last laid, and how long its scale has been steady. */
  readonly #laidFor = new Camera();
  #isLaid = false;
  #steadySeconds = 0;

  constructor() {
    this.group.add(this.#backdrop.group, this.#terrain.group, this.#backdrop.weather.group);
  }

  /**
   * Brings the paint up to date, and says whether there is a whole picture to draw. If it `mayWait`,
   * a new place is painted a layer a frame, so that no frame is long.
   */
  prepare(stage: Stage, camera: Camera, clock: Clock, mayWait: boolean): boolean {
    const place = PLACES[stage.theme];
    const { viewport, restScale } = camera;
    const isSteady = viewport === this.#laidFor.viewport && restScale === this.#laidFor.restScale;
    this.#steadySeconds = isSteady ? this.#steadySeconds + clock.seconds : 0;
    const isSettled = this.#steadySeconds >= SETTLE_SECONDS;

    if (stage.theme !== this.#stage?.theme) this.#isWhole = false;
    if (isSettled || !this.#isWhole) this.#viewport = viewport;
    if (stage !== this.#stage || (isSettled && restScale !== this.#scale)) {
      this.#terrain.build(groundOf(stage), place, restScale);
      this.#stage = stage;
      this.#scale = restScale;
      this.#isLaid = false;
      if (mayWait && !this.#isWhole) return false;
    }
    while (this.#backdrop.paintNext(place, this.#viewport!)) {
      this.#isLaid = false;
      if (mayWait || this.#isWhole) return this.#isWhole;
    }
    this.#isWhole = true;
    return true;
  }

  draw(camera: Camera, clock: Clock): void {
    const { viewport, x, y, scale, restScale } = camera;
    const laid = this.#laidFor;
    const hasMoved =
      x !== laid.x || y !== laid.y || scale !== laid.scale || viewport !== laid.viewport;
    if (hasMoved || !this.#isLaid) {
      this.#mask.clear(viewport);
      this.#terrain.lay(camera, this.#mask);
      this.#backdrop.lay(camera, this.#stage!.size, this.#stage!.seed, this.#mask);
      this.#isLaid = true;
    }
    laid.aim(viewport, x, y, scale, restScale);
    this.#violet.value = clock.rewind;
    this.#backdrop.draw(clock);
    this.#terrain.draw(camera, clock);
  }

  dispose(): void {
    this.#backdrop.dispose();
    this.#terrain.dispose();
  }
}
