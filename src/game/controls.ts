export const TICKS_PER_SECOND = 60;

/** What the player asks of one tick. `jump`, `use` and `down` are presses; the others are held. */
export interface Controls {
  left: boolean;
  right: boolean;
  jump: boolean;
  rewind: boolean;
  fast: boolean;
  use: boolean;
  down: boolean;
}

export const NO_CONTROLS: Readonly<Controls> = {
  left: false,
  right: false,
  jump: false,
  rewind: false,
  fast: false,
  use: false,
  down: false,
};

export const CONTROL_NAMES = Object.keys(NO_CONTROLS) as readonly (keyof Controls)[];

/** Every combination of some controls, indexed by a number with a bit for each of `names`. */
export function controlsByBits(names: readonly (keyof Controls)[]): readonly Controls[] {
  return Array.from({ length: 1 << names.length }, (_, bits) => {
    const controls = { ...NO_CONTROLS };
    names.forEach((name, bit) => (controls[name] = (bits & (1 << bit)) !== 0));
    return controls;
  });
}

/** The controls of the ticks that follow a press, while the same keys stay down. */
export function withoutPresses(controls: Controls, into: Controls = { ...NO_CONTROLS }): Controls {
  Object.assign(into, controls);
  into.jump = into.use = into.down = false;
  return into;
}
