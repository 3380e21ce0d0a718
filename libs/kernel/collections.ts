export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const unique = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)];

export const batchesOf = <Item>(items: readonly Item[], size: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size));

/** The keys of a table of labels, typed as `z.enum` wants them. */
export const keysOf = <Key extends string>(table: Record<Key, unknown>) => Object.keys(table) as [Key, ...Key[]];

export const plural = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString('en-AU')} ${count === 1 ? one : many}`;

/** Compares text as people sort it: bed 2 before bed 10. */
export const naturally = new Intl.Collator('en-AU', { numeric: true }).compare;

export const capitalised = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

/** Null for no values. */
export function medianOf(values: readonly number[]): number | null {
  const [sorted, middle] = [new Float64Array(values).sort(), (values.length - 1) / 2];
  const [low, high = 0] = [sorted[Math.floor(middle)], sorted[Math.ceil(middle)]];
  return low === undefined ? null : (low + high) / 2;
}
