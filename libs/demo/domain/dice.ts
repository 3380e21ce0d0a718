import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Chance that repeats: the same seed gives the same throws. */
export class Dice {
  private readonly generator: ReturnType<typeof mersenne>;

  constructor(seed: number) {
    this.generator = mersenne(seed);
  }

  /** A whole number, both ends included. */
  between(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }

  chance(percent: number): boolean {
    return this.between(1, 100) <= percent;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }
}

/** The item whose turn it is, going round and round. */
export const inTurn = <Item>(items: readonly Item[], turn: number) => items[turn % items.length] as Item;
