import { Group, type WebGLRenderer } from 'three';
import type { Backdrop } from './backdrop/backdrop.ts';
import { Mask } from './backdrop/mask.ts';
import type { Camera } from './camera.ts';
import { Damage } from './damage.ts';
import { FreezeFrame } from './freeze-frame.ts';
import type { Quads } from './ink/quads.ts';
import { VioletPrimer } from './print/violet-primer.ts';
import type { Terrain } from './terrain/terrain.ts';

/** A freeze-frame costs a frame's drawing, so none is taken for a shorter rest. The terrain is flat by then. */
const REST_FRAMES = 6;

/** Chooses what to draw in each part of the window, so that few pixels are shaded twice. */
export class Compositor {
  readonly group = new Group();
  /** Its hidden cells are those that the terrain or the HUD fills. */
  readonly cover = new Mask();
  readonly #backdrop: Backdrop;
  readonly #terrain: Terrain;
  readonly #camera: Camera;
  readonly #mask = new Mask();
  readonly #frozen = new FreezeFrame();
  readonly #primer = new VioletPrimer(this.#frozen.print);
  readonly #damage = new Damage();
  #framesAtRest = 0;
  #hiddenTop = 0;

  constructor(backdrop: Backdrop, terrain: Terrain, camera: Camera) {
    this.#backdrop = backdrop;
    this.#terrain = terrain;
    this.#camera = camera;
    const { mesh } = this.#frozen.sheet;
    this.group.add(backdrop.group, terrain.group, mesh, terrain.front, backdrop.weather.group);
  }

  /** Call each frame, before what moves is drawn. `hasChanged` is of the plates and the terrain. */
  lay(hasChanged: boolean, hiddenTop: number): void {
    const isAtRest = !hasChanged && hiddenTop === this.#hiddenTop;
    this.#hiddenTop = hiddenTop;
    this.#framesAtRest = isAtRest ? this.#framesAtRest + 1 : 0;
    if (!isAtRest) this.#layWhole();
  }

  /**
   * Once the picture is at rest, cuts the frame down to the cells in which something has moved.
   * `pieces` is all that is drawn over the scenery.
   */
  spare(renderer: WebGLRenderer, pieces: Quads): void {
    if (this.#terrain.flattenIfSteady(renderer, this.#camera)) this.#layWhole();
    if (this.#framesAtRest < REST_FRAMES) return;
    const isFrozen = this.#frozen.print.isHeldBy(renderer);
    if (!isFrozen) this.#freeze(renderer);
    const isKept = this.#damage.begin(renderer, this.#camera.viewport) && isFrozen;
    // Freezing takes the frame's one clear. The sky or the freeze-frame then fills every cell.
    renderer.autoClear = isFrozen && !isKept;
    this.#layRoundFreezeFrame(pieces, isKept);
    // This is the cheapest kind of frame, so it has time to spare.
    if (isKept) this.#primer.prime(renderer);
  }

  /** For a frame that is not shown, in place of `spare`. Does one of the slow things that it would. */
  rehearse(renderer: WebGLRenderer): void {
    // The frame before was not shown either, and left the canvas clear.
    renderer.autoClear = false;
    if (this.#terrain.flatten(renderer, this.#camera)) return;
    this.#freeze(renderer);
    this.#framesAtRest = REST_FRAMES;
  }

  dispose(): void {
    this.#frozen.dispose();
    this.#primer.dispose();
  }

  #freeze(renderer: WebGLRenderer): void {
    this.#layWhole();
    this.#frozen.print.draw(renderer, this.group, this.#camera.viewport, 'clear');
  }

  #layWhole(): void {
    this.#mask.reset(this.#camera.viewport, false);
    this.#mask.hideTop(this.#hiddenTop);
    this.#terrain.lay(this.#mask, this.#camera);
    this.#terrain.hide(this.#mask, this.#camera);
    this.cover.copy(this.#mask);
    this.#backdrop.lay(this.#mask);
    this.#frozen.discard();
  }

  /** Plates and terrain are drawn only where something moves among them. */
  #layRoundFreezeFrame(pieces: Quads, isKept: boolean): void {
    const mask = this.#mask;
    const camera = this.#camera;
    const { now, has } = this.#damage;
    mask.reset(camera.viewport, true);
    this.#backdrop.open(mask);
    mask.hideTop(this.#hiddenTop);
    this.#terrain.hide(mask, camera);
    this.#terrain.lay(mask, camera);

    this.#backdrop.open(now);
    this.#terrain.open(now, camera);
    this.#backdrop.openWeather(now);
    now.openSheet(pieces, camera);
    mask.chooseHidden(isKept ? has : undefined);
    this.#frozen.print.lay(this.#frozen.sheet, mask);
    this.#backdrop.lay(mask);
  }
}
