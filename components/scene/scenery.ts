import type { Group, WebGLRenderer } from 'three';
import type { Stage } from '../../src/stages/stage.ts';
import { Backdrop } from './backdrop/backdrop.ts';
import { Camera } from './camera.ts';
import type { Clock } from './clock.ts';
import { Compositor } from './compositor.ts';
import type { Quads } from './ink/quads.ts';
import { PLACES } from './places/index.ts';
import type { Place } from './places/place.ts';
import type { Ground } from './terrain/site.ts';
import { Terrain } from './terrain/terrain.ts';
import { bedsOf } from './views/spikes.ts';
import type { Viewport } from './viewport.ts';

/** While a window is being dragged to a new size, the old paint is stretched to fit. */
const SETTLE_SECONDS = 0.15;

/**
 * How a new place arrives. Except `at once`, it is painted a layer a frame, so that no frame is
 * long: out of sight, or while the sky and the terrain are already on show.
 */
export type Arrival = 'at once' | 'hidden' | 'rising';

/** All that turns violet in a rewind: the backdrop, the solids that never move, and the weather. */
export class Scenery {
  readonly #violet = { value: 0 };
  readonly #backdrop = new Backdrop(this.#violet);
  readonly #terrain = new Terrain(this.#violet);
  /** The camera as it was in the last frame drawn. */
  readonly #camera = new Camera();
  readonly #compositor = new Compositor(this.#backdrop, this.#terrain, this.#camera);
  readonly group: Group = this.#compositor.group;

  /** What the terrain was built for, and what the backdrop is painted for. */
  #stage: Stage | undefined;
  #place: Place | undefined;
  #scale = 0;
  #viewport: Viewport | undefined;
  #canShow = false;
  #isRepainted = false;
  /** How long the window and the scale have been unchanged. */
  #steadySeconds = 0;

  get isPainted(): boolean {
    return this.#backdrop.isPainted;
  }

  /** Brings the paint up to date, or nearer to it, and says whether there is a picture to draw. */
  prepare(stage: Stage, camera: Camera, clock: Clock, arrival: Arrival): boolean {
    const place = PLACES[stage.theme];
    const { viewport, restScale } = camera;
    const isSteady = viewport === this.#camera.viewport && restScale === this.#camera.restScale;
    this.#steadySeconds = isSteady ? this.#steadySeconds + clock.seconds : 0;
    const isSettled = this.#steadySeconds >= SETTLE_SECONDS;

    if (place !== this.#place) {
      this.#place = place;
      this.#canShow = arrival === 'rising';
      this.#viewport = viewport;
      this.#backdrop.riseSeconds = arrival === 'rising' ? 0 : Infinity;
      // This frame has the change of stage itself to pay for.
      if (arrival === 'hidden') return false;
    }
    if (isSettled) this.#viewport = viewport;
    if (stage !== this.#stage || (isSettled && restScale !== this.#scale)) {
      const isRescaled = stage === this.#stage && this.#canShow;
      this.#terrain.build(groundOf(stage), place, restScale);
      this.#stage = stage;
      this.#scale = restScale;
      this.#isRepainted = true;
      // That is enough work for one frame.
      if (isRescaled) return true;
      if (arrival === 'hidden' && !this.#canShow) return false;
    }
    while (this.#backdrop.paintNext(place, this.#viewport!)) {
      this.#isRepainted = true;
      if (arrival === 'hidden' || this.#canShow) return this.#canShow;
    }
    this.#canShow = true;
    this.#backdrop.riseSeconds += clock.seconds;
    return true;
  }

  draw(camera: Camera, clock: Clock, hiddenTop: number): void {
    const { viewport, x, y, scale, restScale } = camera;
    const last = this.#camera;
    const hasMoved =
      x !== last.x || y !== last.y || scale !== last.scale || viewport !== last.viewport;
    const hasChanged = hasMoved || this.#isRepainted || clock.rewind !== this.#violet.value;
    last.aim(viewport, x, y, scale, restScale);
    this.#violet.value = clock.rewind;
    this.#isRepainted = this.#backdrop.isRising;
    if (hasChanged) {
      this.#terrain.aim(camera);
      this.#backdrop.aim(camera, this.#stage!.size, this.#stage!.seed);
    }
    this.#compositor.lay(hasChanged, hiddenTop);
    this.#backdrop.draw(clock, this.#compositor.cover);
    this.#terrain.draw(camera, clock);
  }

  economize(renderer: WebGLRenderer, pieces: Quads, isShown: boolean): void {
    renderer.autoClear = true;
    if (isShown) this.#compositor.spare(renderer, pieces);
    else if (this.#canShow) this.#compositor.rehearse(renderer);
    if (this.#isRepainted) this.#backdrop.upload(renderer);
  }

  dispose(): void {
    this.#backdrop.dispose();
    this.#terrain.dispose();
    this.#compositor.dispose();
  }
}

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
