import { SCREEN_SIZE, rect, type Rect } from '../../src/game/geometry.ts';
import type { Stage } from '../../src/stages/stage.ts';
import { drawCity } from './backdrop/city.ts';
import { drawRecord, drawTurning } from './backdrop/record.ts';
import { skyOf } from './backdrop/sky.ts';
import { drawStars, drawTwinklers } from './backdrop/stars.ts';
import type { Theme } from './backdrop/theme.ts';
import { THEMES } from './backdrop/themes/index.ts';
import { drawWeather } from './backdrop/weather.ts';
import { Flats } from './ink/flats.ts';
import { Pen } from './ink/pen.ts';
import { Sheet } from './ink/sheet.ts';
import type { Moment } from './moment.ts';
import { DARK } from './palette.ts';
import { extend, pictureOf, type Sight } from './sight.ts';
import { drawEdges } from './terrain.ts';
import { bedsOf } from './views/spikes.ts';

/** All that turns violet in a rewind: the backdrop, and the solids that never move. */
export class Scenery {
  readonly #violet = { value: 0 };
  /** From back to front. Only `landmarks` and `weather` are drawn again each frame. */
  readonly #pens = {
    heavens: new Pen(new Sheet(this.#violet)),
    landmarks: new Pen(new Sheet(this.#violet)),
    city: new Pen(new Sheet(this.#violet)),
    weather: new Pen(new Sheet(this.#violet)),
    edges: new Pen(new Sheet(this.#violet)),
  };
  readonly #sky = new Flats(this.#pens.heavens.sheet, this.#violet);
  readonly #walls = new Flats(this.#pens.city.sheet, this.#violet);
  readonly #solids = new Flats(this.#pens.edges.sheet);
  readonly sheets = Object.values(this.#pens).map((pen) => pen.sheet);
  #theme: Theme = THEMES.city;
  #picture: Rect = rect(0, 0, SCREEN_SIZE.width, SCREEN_SIZE.height);

  build(stage: Stage, sight: Sight): void {
    const theme = THEMES[stage.theme] ?? THEMES.city;
    const picture = pictureOf(sight);
    const solids = [...stage.solids, ...bedsOf(stage.pieces)].map((solid) =>
      extend(solid, picture),
    );
    const { heavens, city, edges } = this.#pens;
    for (const pen of Object.values(this.#pens)) pen.begin(sight.pixel);
    drawStars(heavens, theme, picture);
    const faces = theme.moons.flatMap((moon) => drawRecord(heavens, theme, moon));
    this.#sky.place([...skyOf(theme, picture), ...faces]);
    this.#walls.place(drawCity(city, theme, picture, solids));
    this.#solids.place(solids.map((solid) => ({ ...solid, colour: DARK })));
    drawEdges(edges, solids);
    for (const sheet of this.sheets) sheet.show();
    this.#theme = theme;
    this.#picture = picture;
  }

  draw(moment: Moment): void {
    const { landmarks, weather } = this.#pens;
    this.#violet.value = moment.rewind;
    drawTwinklers(landmarks.begin(), this.#theme, moment);
    drawTurning(landmarks, this.#theme, moment);
    this.#theme.drawLandmarks(landmarks, moment);
    drawWeather(weather.begin(), this.#theme, this.#picture, moment);
    landmarks.sheet.show();
    weather.sheet.show();
  }
}
