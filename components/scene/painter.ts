import { Group } from 'three';
import type { Run } from '../../src/game/run.ts';
import type { Stage } from '../../src/stages/stage.ts';
import type { Game } from '../../src/store/game.ts';
import { drawCurtain, drawStreaks } from './flourishes.ts';
import { Pen } from './ink/pen.ts';
import { Sheet } from './ink/sheet.ts';
import { Moment } from './moment.ts';
import { runnerView } from './runner/runner.ts';
import { threadView } from './runner/thread.ts';
import { Scenery } from './scenery.ts';
import { pictureOf, type Sight } from './sight.ts';
import { drawMargins } from './terrain.ts';
import { viewsOf } from './views/index.ts';
import type { Draw } from './views/view.ts';
import { wireViews } from './wires/wires.ts';

/** Draws whatever the store has on show. The same few sheets serve every stage. */
export class Painter {
  readonly group = new Group();
  readonly #game: Game;
  readonly #moment = new Moment();
  readonly #scenery = new Scenery();
  /** For all that is in play, which keeps its colours in a rewind. */
  readonly #pen = new Pen(new Sheet());
  readonly #sheets = [...this.#scenery.sheets, this.#pen.sheet];

  #views: Draw[] = [];
  #stage: Stage | undefined;
  #run: Run | undefined;
  #sight: Sight | undefined;
  /** Seconds since the stage changed. The first stage is simply there. */
  #stageAge = Infinity;

  constructor(game: Game) {
    this.#game = game;
    this.#sheets.forEach(({ mesh }, order) => {
      mesh.renderOrder = order;
      this.group.add(mesh);
    });
  }

  paint(sight: Sight, seconds: number): void {
    const moment = this.#moment;
    moment.advance(this.#game, seconds);
    this.#stageAge += moment.seconds;
    this.#follow(sight);

    this.#scenery.draw(moment);
    const pen = this.#pen.begin(sight.pixel);
    drawMargins(pen, sight);
    drawStreaks(pen, moment, sight);
    for (const draw of this.#views) draw(pen, moment);
    drawCurtain(pen, moment, sight, this.#stageAge);
    pen.sheet.show();
  }

  dispose(): void {
    for (const sheet of this.#sheets) sheet.dispose();
  }

  #follow(sight: Sight): void {
    const { stage, run } = this.#game.store.getState();
    if (stage !== this.#stage || sight !== this.#sight) this.#scenery.build(stage, sight);
    if (run !== this.#run || sight !== this.#sight) {
      const setting = { world: run.world, picture: pictureOf(sight) };
      this.#views = [
        ...wireViews(run.world),
        ...viewsOf(setting),
        threadView(run),
        runnerView(run),
      ];
    }
    if (this.#stage && stage !== this.#stage) this.#stageAge = 0;
    this.#stage = stage;
    this.#run = run;
    this.#sight = sight;
  }
}
