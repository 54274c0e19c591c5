import { clamp, mix } from '../curves.ts';
import { lengthOf, type Pen } from '../ink/pen.ts';

export const SCARF_LINKS = 9;
const LINK = 4.3;

/** A chain of links. Each trails against its wearer's speed, the further ones by an older speed. */
export class Scarf {
  /** For each link: that speed, in px a frame. */
  readonly speedX = new Float32Array(SCARF_LINKS);
  readonly speedY = new Float32Array(SCARF_LINKS);
  /** The frame that its ripples have reached. */
  frame = 0;

  /** Passes a speed down the links, for a wearer who has no trail to read it from. */
  pull(speedX: number, speedY: number, share: number): void {
    for (let link = SCARF_LINKS - 1; link >= 0; link--) {
      this.speedX[link] = mix(this.speedX[link], link > 0 ? this.speedX[link - 1] : speedX, share);
      this.speedY[link] = mix(this.speedY[link], link > 0 ? this.speedY[link - 1] : speedY, share);
    }
  }

  /** In the pen's colour. Round ends would show as beads where a see-through one overlaps. */
  draw(
    pen: Pen,
    neckX: number,
    neckY: number,
    facing: number,
    rim: number,
    isSeeThrough: boolean,
  ): void {
    let x = neckX;
    let y = neckY;
    for (let link = 0; link < SCARF_LINKS; link++) {
      const speedX = this.speedX[link];
      const speedY = this.speedY[link];
      const pullX = -speedX - facing * 1.9;
      const pullY = -speedY * 0.34 + 0.8 * (1 - clamp(Math.abs(speedX) / 4));
      const flutter = Math.sin(this.frame * 0.22 - link * 0.85) * (0.16 + 0.05 * link);
      const length = LINK * mix(0.78, 1, clamp(lengthOf(speedX, speedY) / 4));
      const angle = Math.atan2(pullY, pullX) + flutter;
      const nextX = x + length * Math.cos(angle);
      const nextY = y + length * Math.sin(angle);
      const width = 4.4 + 1.8 * Math.sin((link / SCARF_LINKS) * 3.5) + rim;
      if (isSeeThrough) pen.link(x, y, nextX, nextY, width);
      else pen.line(x, y, nextX, nextY, width);
      x = nextX;
      y = nextY;
    }
  }
}
