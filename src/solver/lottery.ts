import type { Random } from './random.ts';

export interface Ticket {
  /** How often it has been drawn or passed through. It may be raised at any time. */
  visits: number;
}

/** Draws items at random, the less visited the likelier. */
export class Lottery<Item extends Ticket> {
  /** Bin `n` holds the items whose visits, when last looked at, had `n` binary digits. */
  readonly #bins: Item[][] = [];
  readonly #falloff: number;

  /** Twice the visits make an item `falloff` times as likely. */
  constructor(falloff: number) {
    this.#falloff = falloff;
  }

  get isEmpty(): boolean {
    return this.#bins.length === 0;
  }

  add(item: Item): void {
    const bin = binOf(item);
    while (this.#bins.length <= bin) this.#bins.push([]);
    this.#bins[bin].push(item);
  }

  draw(random: Random): Item {
    for (;;) {
      const bin = this.#drawBin(random);
      const items = this.#bins[bin];
      const index = random.below(items.length);
      const item = items[index];
      if (binOf(item) === bin) return item;
      items[index] = items[items.length - 1];
      items.pop();
      this.add(item);
    }
  }

  #drawBin(random: Random): number {
    const bins = this.#bins;
    let total = 0;
    for (let bin = bins.length - 1; bin >= 0; bin--)
      total = total * this.#falloff + bins[bin].length;
    let left = random.fraction() * total;
    let weight = 1;
    for (let bin = 0; bin < bins.length - 1; bin++) {
      left -= bins[bin].length * weight;
      if (left < 0) return bin;
      weight *= this.#falloff;
    }
    return bins.length - 1;
  }
}

function binOf({ visits }: Ticket): number {
  return 32 - Math.clz32(visits);
}
