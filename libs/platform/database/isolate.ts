import { Refusal } from '#kernel';
import { isOutage } from './database.js';

/**
 * Does `work` on all of `items` at once. If that throws it does each half, and so on, until the items at fault stand
 * alone. Gives those, each with its error. An outage or a refusal is no item's fault, and is thrown.
 */
export async function isolatingFaults<Item>(
  items: readonly Item[],
  work: (some: Item[]) => Promise<void>,
): Promise<Map<Item, unknown>> {
  try {
    if (items.length > 0) await work([...items]);
    return new Map();
  } catch (error) {
    if (isOutage(error) || error instanceof Refusal) throw error;
    if (items.length === 1) return new Map(items.map((item) => [item, error]));
    const half = Math.ceil(items.length / 2);
    const first = await isolatingFaults(items.slice(0, half), work);
    return new Map([...first, ...(await isolatingFaults(items.slice(half), work))]);
  }
}
