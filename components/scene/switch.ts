import { clamp, easeInOut } from './curves.ts';

/** It stays each way for at least this long, so nothing it drives flashes over 3 times a second. */
const DWELL_SECONDS = 0.17;

/** Something that is on or off, as the eye should get it: eased, and never flickering. */
export class Switch {
  isOn: boolean;
  /** Seconds since it last turned. */
  age = Infinity;
  #travel: number;
  readonly #secondsToTurn: number;

  constructor(isOn: boolean, secondsToTurn = 0.14) {
    this.isOn = isOn;
    this.#travel = Number(isOn);
    this.#secondsToTurn = secondsToTurn;
  }

  /** Seconds since it came on, or Infinity while it is off. Flourishes run on this. */
  get timeOn(): number {
    return this.isOn ? this.age : Infinity;
  }

  /** Call once a frame. Returns how far on it is, from 0 to 1. */
  update(isOn: boolean, seconds: number): number {
    this.age += seconds;
    if (isOn !== this.isOn && this.age >= DWELL_SECONDS) {
      this.isOn = isOn;
      this.age = 0;
    }
    this.#travel = clamp(this.#travel + (this.isOn ? seconds : -seconds) / this.#secondsToTurn);
    return easeInOut(this.#travel);
  }
}
