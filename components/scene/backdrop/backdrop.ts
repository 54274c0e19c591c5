import { Group, type IUniform } from 'three';
import { SCREEN_SIZE, type Size } from '../../../src/game/geometry.ts';
import { Camera } from '../camera.ts';
import type { Clock } from '../clock.ts';
import { scatter } from '../curves.ts';
import type { Place } from '../places/place.ts';
import { Atlas } from '../print/atlas.ts';
import type { Viewport } from '../viewport.ts';
import { Living } from './living.ts';
import type { Mask } from './mask.ts';
import { Plate } from './plate.ts';

export const MOST_LAYERS = 8;
/** The most that a layer of depth 1 sinks as the camera climbs, and the climb that takes, in px. */
const SINK = 420;
const CLIMB = 700;
const WEATHER_DEPTH = 0.8;

/** A place's layers. They fill the window at one scale, whatever the camera's zoom. */
export class Backdrop {
  readonly group = new Group();
  /** Belongs in front of the solids. */
  readonly weather: Living;
  readonly #atlas = new Atlas();
  readonly #slots: { plate: Plate; living: Living }[];
  /** Sees the composed window, and `#view` sees one layer after another. */
  readonly #home = new Camera();
  readonly #view = new Camera();
  #place: Place | undefined;
  #viewport: Viewport | undefined;
  #platesPainted = 0;
  /** How far the camera is from home, sideways and up, in px of a layer of depth 1. */
  #travel = 0;
  #sink = 0;

  constructor(violet: IUniform<number>) {
    this.weather = new Living(this.#atlas, violet);
    this.#slots = Array.from({ length: MOST_LAYERS }, (_, index) => {
      const slot = {
        plate: new Plate(violet, index === 0),
        living: new Living(this.#atlas, violet),
      };
      this.group.add(slot.plate.sheet.mesh, slot.living.group);
      return slot;
    });
  }

  /** Paints one more plate for a place and a window. Returns false if there was none left to do. */
  paintNext(place: Place, viewport: Viewport): boolean {
    if (place !== this.#place || viewport !== this.#viewport) this.#platesPainted = 0;
    if (this.#platesPainted === MOST_LAYERS) return false;
    this.#place = place;
    this.#viewport = viewport;
    const home = this.#home.showWhole(viewport, SCREEN_SIZE);
    this.#atlas.prepare(place.palette, home.scale);
    const index = this.#platesPainted++;
    const layer = place.layers.at(index);
    this.#slots[index].plate.paint(layer, index, home.scale, home.y - SINK * (layer?.depth ?? 0));
    return true;
  }

  /** Moves the layers for a camera on a stage, and lays each where the mask leaves it open. */
  lay(camera: Camera, size: Size, seed: number, mask: Mask): void {
    const { layers, wander = 0 } = this.#place!;
    this.#home.showWhole(camera.viewport, SCREEN_SIZE);
    this.#travel = camera.x + (camera.width - size.width) / 2 + wander * (2 * scatter(seed, 0) - 1);
    const climbed = Math.max(0, size.height - camera.y - camera.height);
    this.#sink = SINK * (1 - Math.exp(-climbed / CLIMB));
    for (let index = MOST_LAYERS - 1; index >= 0; index--) {
      this.#slots[index].plate.lay(mask, this.#viewAt(layers.at(index)?.depth ?? 0));
    }
  }

  draw(clock: Clock): void {
    const { layers, weather } = this.#place!;
    for (let index = 0; index < MOST_LAYERS; index++) {
      const layer = layers.at(index);
      this.#slots[index].living.draw(layer?.live, this.#viewAt(layer?.depth ?? 0), clock);
    }
    this.weather.draw(weather, this.#viewAt(WEATHER_DEPTH, 0), clock);
  }

  dispose(): void {
    this.#atlas.print.dispose();
    this.weather.dispose();
    for (const { plate, living } of this.#slots) {
      plate.dispose();
      living.dispose();
    }
  }

  #viewAt(depth: number, sink = this.#sink): Camera {
    const { viewport, x, y, scale } = this.#home;
    return this.#view.aim(viewport, x + depth * this.#travel, y - depth * sink, scale);
  }
}
