import type { Object3D } from 'three';
import type { Rect, Size } from '../../src/game/geometry.ts';
import { viewportOf, type Viewport } from './viewport.ts';

/** The part of a stage that the window shows, in the stage's px. */
export class Camera implements Rect {
  x = 0;
  y = 0;
  width = 1;
  height = 1;
  /** Display pixels per stage px. */
  scale = 1;
  /** The scale at which to be sharpest. It differs from `scale` only for a passing zoom. */
  restScale = 1;
  viewport = viewportOf(1, 1, 1);

  /** The width of one of the display's pixels, in the stage's px. */
  get pixel(): number {
    return 1 / this.scale;
  }

  /** Puts a stage point at the window's top left, to the nearest pixel so that nothing shimmers. */
  aim(viewport: Viewport, x: number, y: number, scale: number, restScale = scale): this {
    this.viewport = viewport;
    this.x = Math.round(x * scale) / scale;
    this.y = Math.round(y * scale) / scale;
    this.width = viewport.width / scale;
    this.height = viewport.height / scale;
    this.scale = scale;
    this.restScale = restScale;
    return this;
  }

  /** The whole stage, centred and as large as it can be. */
  showWhole(viewport: Viewport, { width, height }: Size): this {
    const scale = Math.min(viewport.width / width, viewport.height / height);
    const x = (width - viewport.width / scale) / 2;
    return this.aim(viewport, x, (height - viewport.height / scale) / 2, scale);
  }

  /** Moves something that is drawn in the stage's px to where this camera sees it. */
  place(object: Object3D): void {
    object.scale.set(this.scale, this.scale, 1);
    object.position.set(-this.x * this.scale, -this.y * this.scale, 0);
  }
}
