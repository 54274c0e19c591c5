/** Each call gives a number from -1 up to 1. */
export type Random = () => number;

/** A stream for each seed and label, so that adding one sound changes no other. */
export function seededRandom(seed: number, label: string): Random {
  let state = seed | 0;
  const scramble = (): number => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state / 2 ** 31;
  };
  for (let i = 0; i < label.length; i++) {
    state = Math.imul(state ^ label.charCodeAt(i), 0x01000193);
    scramble();
  }
  // Xorshift never leaves zero.
  state ||= 1;
  return scramble;
}
