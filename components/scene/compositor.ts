import { Group, type WebGLRenderer } from 'three';
import type { Rect } from '../../src/game/geometry.ts';
import type { Backdrop } from './backdrop/backdrop.ts';
import { Mask } from './backdrop/mask.ts';
import type { Camera } from './camera.ts';
import { FreezeFrame } from './freeze-frame.ts';
import type { Terrain } from './terrain/terrain.ts';

/** A freeze-frame costs a frame's drawing, so none is taken for a shorter rest than this. */
const REST_FRAMES = 6;

/** Chooses what to draw in each part of the window, so that few pixels are shaded twice. */
export class Compositor {
  readonly group = new Group();
  readonly #backdrop: Backdrop;
  readonly #terrain: Terrain;
  readonly #camera: Camera;
  readonly #mask = new Mask();
  readonly #frozen = new FreezeFrame();
  #framesAtRest = 0;
  /** The graphics context that holds a freeze-frame of the picture as it is now, if any does. */
  #frozenIn: object | undefined;

  constructor(backdrop: Backdrop, terrain: Terrain, camera: Camera) {
    this.#backdrop = backdrop;
    this.#terrain = terrain;
    this.#camera = camera;
    const { mesh } = this.#frozen.sheet;
    this.group.add(backdrop.group, terrain.group, mesh, terrain.front, backdrop.weather.group);
  }

  /** Call each frame, after what moves has been drawn. `hasChanged` is of the plates and the terrain. */
  lay(hasChanged: boolean): void {
    this.#framesAtRest = hasChanged ? 0 : this.#framesAtRest + 1;
    if (hasChanged) this.#layWhole();
    else if (this.#frozenIn) this.#layRoundFreezeFrame();
  }

  /** Takes a freeze-frame if the picture has come to rest, or the last one has been lost. */
  freeze(renderer: WebGLRenderer): void {
    // A renderer starts a new record of itself when its context is restored.
    if (this.#framesAtRest < REST_FRAMES || this.#frozenIn === renderer.info) return;
    this.#layWhole();
    this.#frozen.take(renderer, this.group, this.#camera.viewport);
    this.#frozenIn = renderer.info;
    this.#layRoundFreezeFrame();
  }

  dispose(): void {
    this.#frozen.dispose();
    this.#frozenIn = undefined;
  }

  #layWhole(): void {
    this.#mask.reset(this.#camera.viewport, false);
    this.#terrain.hide(this.#mask, this.#camera);
    this.#terrain.lay(this.#camera);
    this.#backdrop.lay(this.#mask);
    this.#frozen.lay();
    this.#frozenIn = undefined;
  }

  /** Plates and terrain are drawn only where something moves among them. */
  #layRoundFreezeFrame(): void {
    this.#mask.reset(this.#camera.viewport, true);
    this.#backdrop.open(this.#mask);
    this.#terrain.hide(this.#mask, this.#camera);
    this.#frozen.lay(this.#mask);
    this.#terrain.lay(this.#camera, this.#touchesOpenCell);
    this.#backdrop.lay(this.#mask);
  }

  readonly #touchesOpenCell = (bounds: Rect): boolean =>
    this.#mask.touchesOpenCell(bounds, this.#camera);
}
