// What is down on one pad, as codes that can be bound.

/** In the order of the standard mapping. The left stick and a hat count as the d-pad. */
export const PAD_BUTTONS = [
  'south',
  'east',
  'west',
  'north',
  'left-bumper',
  'right-bumper',
  'left-trigger',
  'right-trigger',
  'select',
  'start',
  'left-stick',
  'right-stick',
  'up',
  'down',
  'left',
  'right',
] as const;
export type PadButton = (typeof PAD_BUTTONS)[number];

/** The two ends of axes 0 and 1. */
const STICK = [
  ['left', 'right'],
  ['up', 'down'],
] as const;

// Two thresholds, both beyond a worn stick's drift, so that a stick between them does not chatter.
const STICK_PRESS = 0.5;
const STICK_RELEASE = 0.35;
/** A hat rests beyond this, and so do some devices' unused axes. */
const AXIS_LIMIT = 1.01;

/** Where a browser puts the d-pad of a pad that it has no mapping for. */
const HAT_AXIS = 9;
/** A hat's eight positions are spread evenly from -1 to 1. */
const HAT: readonly (readonly PadButton[])[] = [
  ['up'],
  ['up', 'right'],
  ['right'],
  ['down', 'right'],
  ['down'],
  ['down', 'left'],
  ['left'],
  ['up', 'left'],
];

/** Reads one pad for as long as it is plugged in, and learns where its axes rest. */
export class PadReader {
  /** A trigger or a pedal rests at one end, so an end counts only once the axis has left it. */
  readonly #seenReleased = new Set<string>();
  #hasHat = false;
  #down = new Set<string>();

  read({ mapping, buttons, axes }: Gamepad): ReadonlySet<string> {
    const isStandard = mapping === 'standard';
    this.#hasHat ||= !isStandard && axes[HAT_AXIS] > AXIS_LIMIT;
    const down = new Set<string>();
    buttons.forEach(({ pressed }, index) => pressed && down.add(this.#buttonCode(index)));

    axes.forEach((value, axis) => {
      if (this.#hasHat && axis === HAT_AXIS) {
        for (const code of hatDirections(value)) down.add(code);
        return;
      }
      const ends = STICK.at(axis) ?? [`axis-${axis}-minus`, `axis-${axis}-plus`];
      // Running with the stick a little low must not count as a press of down.
      const threshold = axis === 1 ? Math.max(STICK_PRESS, sidewaysLean(axes)) : STICK_PRESS;
      ends.forEach((code, end) => {
        const lean = end === 0 ? -value : value;
        if (isStandard || lean < STICK_RELEASE) this.#seenReleased.add(code);
        const isOver = lean >= (this.#down.has(code) ? STICK_RELEASE : threshold);
        if (isOver && lean <= AXIS_LIMIT && this.#seenReleased.has(code)) down.add(code);
      });
    });
    return (this.#down = down);
  }

  /** With a hat for its d-pad, a pad's buttons 12 to 15 are something else. */
  #buttonCode(index: number): string {
    const named = this.#hasHat ? PAD_BUTTONS.indexOf('up') : PAD_BUTTONS.length;
    return index < named ? PAD_BUTTONS[index] : `button-${index}`;
  }
}

function sidewaysLean(axes: readonly number[]): number {
  const lean = Math.abs(axes[0]);
  // An axis that is out of range, or that rests at an end, must not block the other for good.
  return lean <= AXIS_LIMIT ? Math.min(lean, 0.9) : 0;
}

function hatDirections(value: number): readonly PadButton[] {
  const position = ((value + 1) / 2) * (HAT.length - 1);
  const nearest = Math.round(position);
  // 0 lies between two positions, and is what a hat reads before its first report.
  return Math.abs(position - nearest) < 0.25 ? (HAT[nearest] ?? []) : [];
}
