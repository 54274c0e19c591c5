import { isDirection, type InputSink } from './commands.ts';

/** In the order of the standard mapping. The left stick counts as the d-pad. */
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

const STICK = [
  { button: 'left', axis: 0, sign: -1 },
  { button: 'right', axis: 0, sign: 1 },
  { button: 'up', axis: 1, sign: -1 },
  { button: 'down', axis: 1, sign: 1 },
] as const;

// Two thresholds, both beyond a worn stick's drift, so that a stick between them does not chatter.
const STICK_PRESS = 0.5;
const STICK_RELEASE = 0.35;

const FIRST_REPEAT_MS = 400;
const NEXT_REPEAT_MS = 110;

type Pads = readonly (Gamepad | null)[];

/** None, where the platform has no pads or forbids them. */
export function readPads(source: Navigator): Pads {
  try {
    return source.getGamepads();
  } catch {
    return [];
  }
}

/** Pads have no events for their buttons: call what this returns once a frame, with the time. */
export function createPadPoller(read: () => Pads, sink: InputSink): (now: number) => void {
  /** The buttons that are down, and when each next repeats. */
  const down = new Map<PadButton, number>();
  let padInUse: number | undefined;

  return (now) => {
    const pads = read().filter((pad): pad is Gamepad => pad?.connected === true);
    if (padInUse !== undefined && !pads.some((pad) => pad.index === padInUse)) {
      padInUse = undefined;
      sink.lose('pad');
    }
    if (pads.length === 0 && down.size === 0) return;

    for (const code of PAD_BUTTONS) {
      const repeatAt = down.get(code);
      const pad = pads.find((each) => isDown(each, code, repeatAt !== undefined));
      if (!pad) {
        if (down.delete(code)) sink.release({ device: 'pad', code });
      } else if (repeatAt === undefined) {
        padInUse = pad.index;
        down.set(code, now + FIRST_REPEAT_MS);
        sink.press({ device: 'pad', code });
      } else if (now >= repeatAt && isDirection(code)) {
        down.set(code, now + NEXT_REPEAT_MS);
        sink.repeat({ device: 'pad', code });
      }
    }
  };
}

function isDown(pad: Gamepad, button: PadButton, wasDown: boolean): boolean {
  if (pad.buttons[PAD_BUTTONS.indexOf(button)]?.pressed) return true;
  const stick = STICK.find((direction) => direction.button === button);
  if (!stick) return false;
  const lean = (pad.axes[stick.axis] ?? 0) * stick.sign;
  // Some devices rest an unused axis far outside -1 to 1.
  return lean >= (wasDown ? STICK_RELEASE : STICK_PRESS) && lean <= 1.01;
}
