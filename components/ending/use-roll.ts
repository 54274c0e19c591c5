import { useEffect, useEffectEvent, useRef, type RefObject } from 'react';

const ROLL_MS = 64_000;
/** The first lines stand for this long before they move. */
const LEAD_MS = 3000;
/** In px. The browser rounds where it scrolls to, so a smaller difference is not the reader's. */
const ROUNDING = 2;
/** Of the list's height, for one press. */
const PRESS_SHARE = 0.4;

export function scrollByHand(list: HTMLElement, direction: 'up' | 'down'): void {
  list.scrollTop += list.clientHeight * (direction === 'down' ? PRESS_SHARE : -PRESS_SHARE);
}

/**
 * Scrolls a list from its top to its end, like credits, and rests at the end when it is not rolling.
 * A reader who scrolls it has it from then on. Returns the list's ref.
 */
export function useRoll(isRolling: boolean, onEnd: () => void): RefObject<HTMLElement | null> {
  const list = useRef<HTMLElement>(null);
  const end = useEffectEvent(onEnd);
  useEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    element.scrollTop = isRolling ? 0 : element.scrollHeight;
    if (!isRolling) return undefined;

    let start: number | undefined;
    let place = 0;
    const roll = (now: number): void => {
      const length = element.scrollHeight - element.clientHeight;
      // A smaller window or text may have shortened the list, which moves it too.
      if (Math.abs(element.scrollTop - Math.min(place, length)) > ROUNDING) return;
      const share = Math.max(now - (start ??= now) - LEAD_MS, 0) / ROLL_MS;
      if (share >= 1) return end();
      element.scrollTop = place = share * length;
      frame = requestAnimationFrame(roll);
    };
    let frame = requestAnimationFrame(roll);
    return () => cancelAnimationFrame(frame);
  }, [isRolling]);
  return list;
}
