/** Stirs a whole number into a 32-bit hash. */
export function mix(hash: number, value: number): number {
  const stirred = Math.imul(hash ^ value, 0x9e3779b1) + 0x7f4a7c15;
  return stirred ^ (stirred >>> 15);
}

/** Seeded, so that a search can be repeated. */
export class Random {
  readonly #seed: number;
  #drawn = 0;

  constructor(seed: number) {
    this.#seed = mix(mix(1, seed), 0);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (mix(mix(mix(0, this.#drawn++), this.#seed), 0) >>> 0) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  /** A whole number that is as likely to lie between 2 and 4 as between 20 and 40. */
  scaled(least: number, most: number): number {
    return Math.floor(least * ((most + 1) / least) ** this.fraction());
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }
}
