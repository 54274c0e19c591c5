import { Group, type IUniform } from 'three';
import type { Camera } from '../camera.ts';
import type { Clock } from '../clock.ts';
import { Pen } from '../ink/pen.ts';
import { Sheet } from '../ink/sheet.ts';
import { SPAN, type Layer, type Life } from '../places/place.ts';
import type { Atlas } from '../print/atlas.ts';
import { Stamper } from '../print/stamper.ts';
import type { Mask } from './mask.ts';

/** What moves in one layer. It is drawn afresh every frame. */
export class Living {
  readonly group = new Group();
  readonly #life: Life;
  readonly #sheets;

  constructor(atlas: Atlas, violet: IUniform<number>) {
    const [stamper, pen] = [new Stamper(atlas, violet), new Pen(new Sheet(violet))];
    this.#life = { stamper, pen, time: 0, pulse: 0 };
    this.#sheets = [stamper.sheet, pen.sheet];
    this.group.add(stamper.sheet.mesh, pen.sheet.mesh);
  }

  /** Leaves out whatever lies wholly in the hidden cells of `cover`. */
  draw(live: Layer['live'], view: Camera, clock: Clock, cover?: Mask): void {
    this.group.visible = live !== undefined;
    if (!live) return;
    const life = this.#life;
    life.stamper.begin();
    life.pen.begin(view.pixel);
    life.time = clock.worldTime;
    life.pulse = clock.pulse;
    live(life);
    for (const sheet of this.#sheets) {
      sheet.repeat(SPAN, view);
      if (cover) sheet.keep((bounds) => cover.showsAnyOf(bounds, view));
      sheet.show();
    }
    view.place(this.group);
  }

  /** Opens the cells that it was last drawn in. */
  open(mask: Mask, view: Camera): void {
    if (!this.group.visible) return;
    for (const sheet of this.#sheets) mask.openSheet(sheet, view);
  }

  dispose(): void {
    for (const sheet of this.#sheets) sheet.dispose();
  }
}
