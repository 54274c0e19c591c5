import { clamp, mix } from '../curves.ts';
import { lengthOf, type Pen } from '../ink/pen.ts';

export const SCARF_LINKS = 9;
const LINK = 4.3;

/** Each link streams away from the way that its wearer was going a little earlier than the last. */
export class Scarf {
  /** For each link: that speed, in px a frame. */
  readonly run = new Float32Array(SCARF_LINKS);
  readonly fall = new Float32Array(SCARF_LINKS);
  /** The frame that its ripples have reached. */
  frame = 0;

  /** Passes a speed down the links, for a wearer who has no trail to read it from. */
  pull(run: number, fall: number, share: number): void {
    for (let link = SCARF_LINKS - 1; link >= 0; link--) {
      this.run[link] = mix(this.run[link], link > 0 ? this.run[link - 1] : run, share);
      this.fall[link] = mix(this.fall[link], link > 0 ? this.fall[link - 1] : fall, share);
    }
  }

  /** In the pen's colour. Round ends would show as beads where a see-through one overlaps. */
  draw(
    pen: Pen,
    neckX: number,
    neckY: number,
    facing: number,
    rim: number,
    isSheer: boolean,
  ): void {
    let x = neckX;
    let y = neckY;
    for (let link = 0; link < SCARF_LINKS; link++) {
      const run = this.run[link];
      const fall = this.fall[link];
      const pullX = -run - facing * 1.9;
      const pullY = -fall * 0.34 + 0.8 * (1 - clamp(Math.abs(run) / 4));
      const flutter = Math.sin(this.frame * 0.22 - link * 0.85) * (0.16 + 0.05 * link);
      const length = LINK * mix(0.78, 1, clamp(lengthOf(run, fall) / 4));
      const angle = Math.atan2(pullY, pullX) + flutter;
      const nextX = x + length * Math.cos(angle);
      const nextY = y + length * Math.sin(angle);
      const width = 4.4 + 1.8 * Math.sin((link / SCARF_LINKS) * 3.5) + rim;
      if (isSheer) pen.link(x, y, nextX, nextY, width);
      else pen.line(x, y, nextX, nextY, width);
      x = nextX;
      y = nextY;
    }
  }
}
