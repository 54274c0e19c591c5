import { Color } from 'three';
import { rect, WORLD_HEIGHT, WORLD_WIDTH, type Rect } from '../../src/game/geometry.ts';
import type { Stage } from '../../src/stages/stage.ts';
import { drawCity } from './backdrop/city.ts';
import { drawHeavens, drawTurning, drawWeather } from './backdrop/heavens.ts';
import type { Theme } from './backdrop/theme.ts';
import { THEMES } from './backdrop/themes/index.ts';
import { pictureOf, type Sight } from './camera.ts';
import { Flats } from './ink/flats.ts';
import { turnViolet } from './ink/materials.ts';
import { Pen } from './ink/pen.ts';
import { Sheet } from './ink/sheet.ts';
import type { Moment } from './moment.ts';
import { DARK } from './palette.ts';
import { drawEdges, extend } from './terrain.ts';
import { bedsOf } from './views/spikes.ts';

/** All that turns violet in a rewind: the backdrop, and the solids that never move. */
export class Scenery {
  readonly #violet = { value: 0 };
  /** From back to front. Only `landmarks` and `weather` are drawn again each frame. */
  readonly #pens = {
    sky: new Pen(new Sheet('opaque', this.#violet)),
    heavens: new Pen(new Sheet('smooth', this.#violet)),
    landmarks: new Pen(new Sheet('smooth', this.#violet)),
    walls: new Pen(new Sheet('opaque', this.#violet)),
    rooftops: new Pen(new Sheet('smooth', this.#violet)),
    weather: new Pen(new Sheet('smooth', this.#violet)),

    edges: new Pen(new Sheet('smooth', this.#violet)),
  };
  readonly sheets = Object.values(this.#pens).map((pen) => pen.sheet);
  #theme: Theme = THEMES.main;
  #picture: Rect = rect(0, 0, WORLD_WIDTH, WORLD_HEIGHT);

  /** What the screen is cleared to: the top of the sky. */
  readonly background = new Color();
  readonly #solids = new Flats();

  constructor() {
    this.#pens.edges.sheet.mesh.onBeforeRender = (renderer) => this.#solids.paint(renderer, DARK);
  }

  build(stage: Stage, sight: Sight): void {
    const pens = this.#pens;
    const theme = (this.#theme = THEMES[stage.chapter]);
    const picture = (this.#picture = pictureOf(sight));
    const solids = [...stage.solids, ...bedsOf(stage.pieces)].map((solid) =>
      extend(solid, picture),
    );
    for (const pen of Object.values(pens)) pen.begin(sight.pixel);
    drawCity(pens, theme, picture, solids);
    drawHeavens(pens.sky, pens.heavens, theme, picture);
    this.#solids.place(solids, sight);
    drawEdges(pens.edges, solids);
    for (const sheet of this.sheets) sheet.show();
  }

  draw(moment: Moment): void {
    const { landmarks, weather } = this.#pens;
    this.#violet.value = moment.rewind;
    this.background.setHex(turnViolet(this.#theme.zenith, moment.rewind));
    drawTurning(landmarks.begin(), this.#theme, moment);
    this.#theme.drawLandmarks(landmarks, moment);
    drawWeather(weather.begin(), this.#theme, this.#picture, moment);
    landmarks.sheet.show();
    weather.sheet.show();
  }
}
