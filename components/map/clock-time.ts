import { secondsOf } from '../../src/store/map.ts';

/** Such as "0:14.62". */
export function clockTime(ticks: number): string {
  const seconds = secondsOf(ticks);
  return `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(2).padStart(5, '0')}`;
}
