/** What a stage file may hold. At these limits a stage still plays at full speed. */
export const LIMITS = {
  bytes: 256 * 1024,
  solids: 500,
  pieces: 200,
  conditionDepth: 8,
  /** Of `remembered`, `movedLeft` and `floorWithinReach` together: each costs time on every tick. */
  costlyFacts: 16,
  /** The most that are listed. A file of the wrong kind can have one for every other byte. */
  faults: 1000,
} as const;

export function isOverSizeLimit(text: string): boolean {
  return text.length > LIMITS.bytes || new TextEncoder().encode(text).length > LIMITS.bytes;
}

export const SMALLEST_STAGE = { width: 640, height: 360 } as const;
