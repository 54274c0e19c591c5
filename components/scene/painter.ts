import { Group } from 'three';
import { toPx } from '../../src/game/geometry.ts';
import type { Game } from '../../src/store/game.ts';
import type { Sight } from './camera.ts';
import { Pen } from './ink/pen.ts';
import { Sheet } from './ink/sheet.ts';

export class Painter {
  readonly sheets = new Group();
  readonly #game: Game;
  readonly #pen = new Pen(new Sheet('smooth'));

  constructor(game: Game) {
    this.#game = game;
    this.sheets.add(this.#pen.sheet.mesh);
  }

  paint(sight: Sight, _seconds: number): void {
    const { stage, run } = this.#game.store.getState();
    const pen = this.#pen;
    pen.pixel = sight.pixel;
    pen.sheet.clear();
    for (const { x, y, width, height } of stage.solids) pen.ink(0x1a2458).box(x, y, width, height);
    for (const { rect } of stage.pieces) {
      pen.ink(0xffd24a).box(rect.x, rect.y, rect.width, rect.height, 4, 2);
    }
    pen.ink(0xffffff).box(toPx(run.world.player.x), toPx(run.world.player.y), 30, 48, 12);
    pen.sheet.show();
  }

  dispose(): void {
    this.#pen.sheet.dispose();
  }
}
