/** Takes a point of a drawing to its place on the stage: scaled, turned clockwise, then moved. */
export class Placement {
  #x = 0;
  #y = 0;
  #acrossX = 1;
  #acrossY = 0;
  #downX = 0;
  #downY = 1;

  set(x: number, y: number, scaleX: number, scaleY: number, angle: number): void {
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    this.#x = x;
    this.#y = y;
    this.#acrossX = cos * scaleX;
    this.#acrossY = sin * scaleX;
    this.#downX = -sin * scaleY;
    this.#downY = cos * scaleY;
  }

  xOf(x: number, y: number): number {
    return this.#x + x * this.#acrossX + y * this.#downX;
  }

  yOf(x: number, y: number): number {
    return this.#y + x * this.#acrossY + y * this.#downY;
  }
}
