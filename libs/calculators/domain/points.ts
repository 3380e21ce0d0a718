import { keysOf, plural, sum } from '#kernel';
import { bandOf, type Computed } from './calculator.js';
import { setField } from './fields.js';

export type Item = readonly [points: number, label: string];

/** Items to tick, each labelled with what it is worth. */
export function checklist<Name extends string>(label: string, items: Record<Name, Item>) {
  const labels = keysOf(items).map((name) => [name, `${items[name][1]} (${items[name][0]})`]);
  return setField(label, Object.fromEntries(labels) as Record<Name, string>);
}

/** Adds up the items that apply, and lists them so that the total can be checked. */
export function score(items: (Item | false | undefined)[], bands: Parameters<typeof bandOf>[1]): Computed {
  const counted = items.flatMap((item) => (item && item[0] > 0 ? [item] : []));
  const value = sum(counted.map(([points]) => points));
  return {
    value,
    unit: 'points',
    shown: plural(value, 'point'),
    band: bandOf(value, bands),
    details: { Counted: counted.map(([points, label]) => `${label} (${points})`).join('\n') },
  };
}
