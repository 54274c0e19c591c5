import { Group, type WebGLRenderer } from 'three';
import type { Run } from '../../src/game/run.ts';
import type { Stage } from '../../src/stages/stage.ts';
import type { Camera } from './camera.ts';
import { castOf } from './cast.ts';
import type { Clock } from './clock.ts';
import { drawCurtain, drawStreaks } from './flourishes.ts';
import { Pen } from './ink/pen.ts';
import { Sheet } from './ink/sheet.ts';
import { ghostView } from './runner/ghost.ts';
import { Scenery, type Arrival } from './scenery.ts';
import type { Draw } from './views/view.ts';

/** A new place is drawn out of sight for so many frames, since its first ones are slow. */
const REHEARSALS = 2;

interface Extras {
  ghost?: Run;
  /** The stage whose terrain is shown, if it is not the one in play. */
  dressedFor?: Stage;
  /** Of all that is in play. */
  opacity?: number;
  /** So many rows of pixels at the top will not be seen. */
  hiddenTop?: number;
}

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
  #rehearsalsLeft = 0;
  #arrival: Arrival = 'at once';

  constructor() {
    this.group.add(this.#scenery.group, this.#pen.sheet.mesh);
    let order = 0;
    this.group.traverse((object) => {
      if (!(object instanceof Group)) object.renderOrder = order++;
    });
  }

  /**
   * The next stage is prepared a little each frame, and then a curtain opens on it. Until then
   * nothing is drawn, and the dark of the page shows.
   */
  closeCurtain(): void {
    this.#curtainAge = 0;
    this.#arrival = 'hidden';
  }

  /** Whether every layer of the backdrop is ready. */
  get isPainted(): boolean {
    return this.#scenery.isPainted;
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
    { ghost, dressedFor = stage, opacity = 1, hiddenTop = 0 }: Extras = {},
  ): void {
    const pen = this.#pen.begin(camera.pixel, camera);
    const isReady = this.#scenery.prepare(dressedFor, camera, clock, this.#arrival);
    this.#rehearsalsLeft = isReady ? this.#rehearsalsLeft - 1 : REHEARSALS;
    this.group.visible = this.#rehearsalsLeft < 0;
    if (isReady) {
      this.#arrival = 'at once';
      if (this.group.visible) this.#curtainAge += clock.seconds;
      this.#scenery.draw(camera, clock, hiddenTop);
      drawStreaks(pen, clock, camera);
      if (ghost) this.#viewOfGhost(ghost)(pen, clock);
      if (opacity > 0) for (const draw of this.#viewsOf(stage, run)) draw(pen, clock);
      drawCurtain(pen, clock, camera, this.#curtainAge);
    }
    pen.sheet.opacity = opacity;
    pen.sheet.show();
    camera.place(pen.sheet.mesh);
  }

  /** Makes this frame and later ones cheaper. Call it after each `paint`, or never. */
  economize(renderer: WebGLRenderer): void {
    this.#scenery.economize(renderer, this.#pen.sheet, this.group.visible);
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
