import { isDirection, type InputSink } from './commands.ts';
import { PadReader } from './pad-codes.ts';

const FIRST_REPEAT_MS = 400;
const NEXT_REPEAT_MS = 110;

type Pads = readonly (Gamepad | null)[];

interface PadSource {
  read(): Pads;
  /** A browser reports a pad to any window that is visible, even while another has the focus. */
  hasFocus(): boolean;
}

/** A window's pads. It reads none where the platform lacks or forbids the Gamepad API. */
export function padsOf({ navigator, document }: Window): PadSource {
  return {
    read() {
      try {
        return navigator.getGamepads();
      } catch {
        return [];
      }
    },
    hasFocus: () => document.hasFocus(),
  };
}

/** Pads have no events for their buttons: call what this returns once a frame, with the time. */
export function createPadPoller(source: PadSource, sink: InputSink): (now: number) => void {
  const readers = new Map<number, PadReader>();
  /** The codes that are down, and when each next repeats. */
  const down = new Map<string, number>();
  let padInUse: number | undefined;

  const forgetUnplugged = (pads: Gamepad[]): void => {
    for (const index of readers.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      readers.delete(index);
      if (index !== padInUse) continue;
      padInUse = undefined;
      sink.lose('pad');
    }
  };
  /** Each code that is down, and the pad that it is down on. */
  const readCodes = (pads: Gamepad[]): Map<string, number> => {
    const codes = new Map<string, number>();
    for (const pad of pads) {
      const reader = readers.get(pad.index) ?? new PadReader();
      readers.set(pad.index, reader);
      for (const code of reader.read(pad)) codes.set(code, pad.index);
    }
    return codes;
  };

  return (now) => {
    const pads = source.read().filter((pad): pad is Gamepad => pad?.connected === true);
    forgetUnplugged(pads);
    if (pads.length === 0 && down.size === 0) return;

    const codes = readCodes(pads);
    for (const code of down.keys()) {
      if (codes.has(code)) continue;
      down.delete(code);
      sink.release({ device: 'pad', code });
    }
    for (const [code, index] of codes) {
      const repeatAt = down.get(code);
      if (repeatAt === undefined) {
        // Noted even without the focus, so that regaining the focus does not count as a press.
        down.set(code, now + FIRST_REPEAT_MS);
        if (!source.hasFocus()) continue;
        padInUse = index;
        sink.press({ device: 'pad', code });
      } else if (now >= repeatAt && isDirection(code) && source.hasFocus()) {
        down.set(code, now + NEXT_REPEAT_MS);
        sink.repeat({ device: 'pad', code });
      }
    }
  };
}
