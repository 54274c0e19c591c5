export const TICKS_PER_SECOND = 60;

/** What the player asks of one tick. `jump` is a press; the others are held. */
export interface Controls {
  left: boolean;
  right: boolean;
  jump: boolean;
  rewind: boolean;
  fast: boolean;
}

export const NO_CONTROLS: Readonly<Controls> = {
  left: false,
  right: false,
  jump: false,
  rewind: false,
  fast: false,
};
