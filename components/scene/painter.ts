import { Group, type WebGLRenderer } from 'three';
import type { Run } from '../../src/game/run.ts';
import type { Stage } from '../../src/stages/stage.ts';
import type { Camera } from './camera.ts';
import { castOf } from './cast.ts';
import type { Clock } from './clock.ts';
import { drawCurtain, drawStreaks } from './flourishes.ts';
import { Pen } from './ink/pen.ts';
import { Sheet } from './ink/sheet.ts';
import { DARK } from './palette.ts';
import { ghostView } from './runner/ghost.ts';
import { Scenery, type Arrival } from './scenery.ts';
import type { Draw } from './views/view.ts';

/** Draws any stage and run that it is handed, in the display's pixels. It keeps and reuses its buffers. */
export class Painter {
  readonly group = new Group();
  readonly #scenery = new Scenery();
  /** For all that is in play, which keeps its colours in a rewind. */
  readonly #pen = new Pen(new Sheet());

  #views: Draw[] = [];
  #run: Run | undefined;
  #ghost: { run: Run; draw: Draw } | undefined;
  /** Seconds since the curtain began to open. */
  #curtainAge = Infinity;
  #arrival: Arrival = 'at once';

  constructor() {
    this.group.add(this.#scenery.group, this.#pen.sheet.mesh);
    let order = 0;
    this.group.traverse((object) => {
      if (!(object instanceof Group)) object.renderOrder = order++;
    });
  }

  /** The next stage is prepared behind a curtain, a little each frame. Otherwise it is done at once. */
  closeCurtain(): void {
    this.#curtainAge = 0;
    this.#arrival = 'hidden';
  }

  /** The next frame waits only for the sky and the terrain. The other layers then rise into place. */
  raiseSkyline(): void {
    this.#arrival = 'rising';
  }

  paint(
    stage: Stage,
    run: Run,
    camera: Camera,
    clock: Clock,
    ghost?: Run,
    dressedFor = stage,
  ): void {
    const pen = this.#pen.begin(camera.pixel, camera);
    const isReady = this.#scenery.prepare(dressedFor, camera, clock, this.#arrival);
    this.#scenery.group.visible = isReady;
    if (isReady) {
      this.#arrival = 'at once';
      this.#curtainAge += clock.seconds;
      this.#scenery.draw(camera, clock);
      drawStreaks(pen, clock, camera);
      if (ghost) this.#viewOfGhost(ghost)(pen, clock);
      for (const draw of this.#viewsOf(stage, run)) draw(pen, clock);
      drawCurtain(pen, clock, camera, this.#curtainAge);
    } else pen.ink(DARK).block(camera.x, camera.y, camera.width, camera.height);
    pen.sheet.show();
    camera.place(pen.sheet.mesh);
  }

  /** Makes this frame and later ones cheaper. Call it after each `paint`, or never. */
  economize(renderer: WebGLRenderer): void {
    this.#scenery.economize(renderer, this.#pen.sheet);
  }

  dispose(): void {
    this.#scenery.dispose();
    this.#pen.sheet.dispose();
  }

  #viewOfGhost(run: Run): Draw {
    if (run !== this.#ghost?.run) this.#ghost = { run, draw: ghostView(run) };
    return this.#ghost.draw;
  }

  #viewsOf(stage: Stage, run: Run): Draw[] {
    if (run === this.#run) return this.#views;
    this.#run = run;
    this.#views = castOf(stage, run);
    return this.#views;
  }
}
