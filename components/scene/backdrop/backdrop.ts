import { Group, type IUniform, type WebGLRenderer } from 'three';
import { SCREEN_SIZE, type Size } from '../../../src/game/geometry.ts';
import { Camera } from '../camera.ts';
import type { Clock } from '../clock.ts';
import { easeOut, progress, scatter } from '../curves.ts';
import { FOOT, type Place } from '../places/place.ts';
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
/** How long a layer takes to rise into place, and how long after the one behind it starts. */
const RISE_SECONDS = 0.8;
const RISE_STAGGER = 0.05;

/** A place's layers. They fill the window at one scale, whatever the camera's zoom. */
export class Backdrop {
  readonly group = new Group();
  /** Belongs in front of the solids. */
  readonly weather: Living;
  /** How long the layers in front of the sky have been rising. */
  riseSeconds = Infinity;
  readonly #atlas = new Atlas();
  readonly #slots: { plate: Plate; living: Living }[];
  /** Sees the composed window, and `#view` sees one layer after another. */
  readonly #home = new Camera();
  readonly #view = new Camera();
  #place: Place | undefined;
  #viewport: Viewport | undefined;
  #platesPainted = 0;
  #hasDrawn = false;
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

  get isRising(): boolean {
    return this.riseSeconds < RISE_SECONDS + MOST_LAYERS * RISE_STAGGER;
  }

  get isPainted(): boolean {
    return this.#platesPainted === MOST_LAYERS;
  }

  /** Paints one more plate for a place and a window. Returns false if there was none left to do. */
  paintNext(place: Place, viewport: Viewport): boolean {
    if (place !== this.#place || viewport !== this.#viewport) this.#platesPainted = 0;
    if (this.isPainted) return false;
    this.#place = place;
    this.#viewport = viewport;
    const home = this.#home.showWhole(viewport, SCREEN_SIZE);
    this.#atlas.prepare(place.palette, home.scale);
    // A slot with nothing to paint is not worth a frame of its own.
    do {
      const index = this.#platesPainted++;
      const layer = place.layers.at(index);
      this.#slots[index].plate.paint(layer, index, home.scale, home.y - SINK * (layer?.depth ?? 0));
    } while (!this.isPainted && !place.layers.at(this.#platesPainted)?.paint);
    return true;
  }

  /** A canvas is rasterized only when it is uploaded, so that is most of a plate's cost. */
  upload(renderer: WebGLRenderer): void {
    for (const { plate } of this.#slots) plate.upload(renderer);
  }

  /** Moves the layers for a camera on a stage. */
  aim(camera: Camera, size: Size, seed: number): void {
    const { wander = 0 } = this.#place!;
    this.#home.showWhole(camera.viewport, SCREEN_SIZE);
    this.#travel = camera.x + (camera.width - size.width) / 2 + wander * (2 * scatter(seed, 0) - 1);
    const climbed = Math.max(0, size.height - camera.y - camera.height);
    this.#sink = SINK * (1 - Math.exp(-climbed / CLIMB));
  }

  /** Opens the cells in which something moves. */
  open(mask: Mask): void {
    for (let index = 0; index < MOST_LAYERS; index++) {
      this.#slots[index].living.open(mask, this.#viewOf(index));
    }
  }

  openWeather(mask: Mask): void {
    this.weather.open(mask, this.#viewAt(WEATHER_DEPTH, 0));
  }

  /** Lays each plate, from the front, where the mask still leaves it open. */
  lay(mask: Mask): void {
    for (let index = MOST_LAYERS - 1; index >= 0; index--) {
      this.#slots[index].plate.lay(mask, this.#viewOf(index));
    }
  }

  /** The hidden cells of `cover` are those in which no layer can be seen. */
  draw(clock: Clock, cover: Mask): void {
    const { layers, weather } = this.#place!;
    for (let index = 0; index < MOST_LAYERS; index++) {
      // Even the sky comes alive a frame late, since each way of drawing is compiled on first use.
      const isAlive = this.riseSeconds > 0 || (index === 0 && this.#hasDrawn);
      const live = isAlive ? layers.at(index)?.live : undefined;
      this.#slots[index].living.draw(live, this.#viewOf(index), clock, cover);
    }
    const falling = this.riseSeconds > 0 ? weather : undefined;
    this.weather.draw(falling, this.#viewAt(WEATHER_DEPTH, 0), clock);
    this.#hasDrawn = true;
  }

  dispose(): void {
    this.#atlas.print.dispose();
    this.weather.dispose();
    for (const { plate, living } of this.#slots) {
      plate.dispose();
      living.dispose();
    }
  }

  #viewOf(index: number): Camera {
    const depth = this.#place!.layers.at(index)?.depth ?? 0;
    const risen =
      index === 0 ? 1 : progress(this.riseSeconds - index * RISE_STAGGER, 0, RISE_SECONDS);
    return this.#viewAt(depth, depth * this.#sink + FOOT * (1 - easeOut(risen)));
  }

  #viewAt(depth: number, sink: number): Camera {
    const { viewport, x, y, scale } = this.#home;
    return this.#view.aim(viewport, x + depth * this.#travel, y - sink, scale);
  }
}
