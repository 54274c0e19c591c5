import { NO_CONTROLS, type Controls } from './controls.ts';
import { bottom, right, toUnits, type Point, type Rect } from './geometry.ts';

/** What a body counts as at the moment. Sensors choose by this which bodies they answer to. */
export type Role = 'runner' | 'echo' | 'walker' | 'corpse' | 'crate' | 'key';

export interface BodySource {
  /** The state that holds the top left corner. A body is a view of it, and keeps no copy. */
  position: Point;
  /** Units in one step of `position`: 1 for a runner, and a whole px for the rest. */
  step: number;
  /** In px: its size, and its own shape if it is also a solid. */
  box: Rect;
  isRecorded: boolean;
  /** Nothing while the body is not in the stage, like a key that is spent. */
  role: () => Role | undefined;
  /** The number of the body that holds this one, or 0. */
  holder: () => number;
}

/** Anything that moves through a stage, as sensors, solids and pins see it. Measured in units. */
export class Body {
  /** From 1, for pieces to keep in their state. */
  readonly number: number;
  readonly width: number;
  readonly height: number;
  readonly box: Rect;
  readonly isRecorded: boolean;
  readonly position: Point;
  readonly step: number;
  readonly role: () => Role | undefined;
  readonly holder: () => number;
  /** Where it was as the tick began. */
  readonly previous: Point = { x: 0, y: 0 };
  /** What drives it on this tick, if it is a runner. */
  controls: Readonly<Controls> = NO_CONTROLS;
  /** A pin kept it out of the frame that was restored last. */
  isPinned = false;
  /** On this tick it has hopped or been patched, and passed through nothing on the way. */
  hasLeapt = false;

  constructor(number: number, source: BodySource) {
    this.number = number;
    this.width = toUnits(source.box.width);
    this.height = toUnits(source.box.height);
    this.box = source.box;
    this.isRecorded = source.isRecorded;
    this.position = source.position;
    this.step = source.step;
    this.role = source.role;
    this.holder = source.holder;
  }

  get x(): number {
    return this.position.x * this.step;
  }

  get y(): number {
    return this.position.y * this.step;
  }

  get middleX(): number {
    return this.x + this.width / 2;
  }

  get middleY(): number {
    return this.y + this.height / 2;
  }

  get feet(): number {
    return this.y + this.height;
  }

  /** From now on it counts as having begun the tick where it is. */
  forgetMove(): void {
    this.previous.x = this.x;
    this.previous.y = this.y;
  }

  /** In the stage, and in nobody's hand. */
  isLoose(): boolean {
    return this.role() !== undefined && this.holder() === 0;
  }

  /** Whether it moves by itself, and so can pull a lever or take a key. */
  isAlive(): boolean {
    return this.isRunner() || this.role() === 'walker';
  }

  isRunner(): boolean {
    const role = this.role();
    return role === 'runner' || role === 'echo';
  }

  touches(area: Rect): boolean {
    return this.#coversFrom(this.x, this.y, area);
  }

  /** Touches the area now, and did not as the tick began. */
  hasEntered(area: Rect): boolean {
    return this.touches(area) && !this.#coversFrom(this.previous.x, this.previous.y, area);
  }

  overlaps(other: Body): boolean {
    return (
      this.x < other.x + other.width &&
      other.x < this.x + this.width &&
      this.y < other.feet &&
      other.y < this.feet
    );
  }

  standsOn(area: Rect): boolean {
    return this.feet === toUnits(area.y) && this.#coversFrom(this.x, this.y + 1, area);
  }

  isLevelWith(area: Rect): boolean {
    return this.y < toUnits(bottom(area)) && toUnits(area.y) < this.feet;
  }

  /** The left and top edges count as inside, and the other two do not. */
  isCentredIn(area: Rect): boolean {
    const { middleX: x, middleY: y } = this;
    const across = toUnits(area.x) <= x && x < toUnits(right(area));
    return across && toUnits(area.y) <= y && y < toUnits(bottom(area));
  }

  #coversFrom(x: number, y: number, area: Rect): boolean {
    return (
      x < toUnits(right(area)) &&
      toUnits(area.x) < x + this.width &&
      y < toUnits(bottom(area)) &&
      toUnits(area.y) < y + this.height
    );
  }
}
