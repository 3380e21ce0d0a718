import { ROUTES } from '#formulary/contract';
import { isInjected, type Knowledge, type Route } from '#formulary/domain';
import { groupBy, plural, stream, unique } from '#kernel';
import { priceListEvents, type PriceLine, type PriceList } from '#reports/contract';
import { quantityOf, readProduct, type Quantity } from './charts/index.js';

/** One for each health service, under its id. */
export const priceListStream = stream({
  kind: 'price-list',
  noun: 'price list',
  events: priceListEvents,
  beginsWith: 'PriceListBegun',
  begin: ({ actor, recordedAt }): PriceList => ({ lines: [], by: actor.name, at: recordedAt }),
  evolve: (_, { data, actor, recordedAt }) => ({ ...data, by: actor.name, at: recordedAt }),
  describe: ({ type, data }) =>
    type === 'PriceListBegun'
      ? 'began the price list'
      : `uploaded a price list of ${plural(data.lines.length, 'product')}`,
});

/** Dollars for a milligram, or for a unit. */
export interface UnitPrice {
  readonly drug: string;
  readonly route: Route | null;
  readonly unit: Quantity['unit'];
  readonly dollars: number;
}

/** Null for a line whose drug or strength cannot be read. */
export function readPrice(line: PriceLine, knowledge: Knowledge): (UnitPrice & { each: number }) | null {
  const { route, contents } = readProduct(line, knowledge);
  const [{ drug, held } = {}] = contents;
  const each = drug && held && quantityOf(held, drug);
  if (!drug || !each || each.amount <= 0) return null;
  const dollars = line.priceDollars / line.packSize / each.amount;
  return { drug: drug.name, route, unit: each.unit, each: each.amount, dollars };
}

const isSameForm = (a: Route | null, b: Route | null) => a === b || (isInjected(a) && isInjected(b));

export class Prices {
  private readonly byDrug;

  constructor(lines: readonly PriceLine[], knowledge: Knowledge) {
    const prices = lines.flatMap((line) => readPrice(line, knowledge) ?? []);
    this.byDrug = groupBy(prices, ({ drug }) => drug);
  }

  get isEmpty(): boolean {
    return this.byDrug.size === 0;
  }

  /** The lowest for the route, or else of the lines that give no route. A product of just this strength comes first. */
  of(drug: string, route: Route | null, unit: Quantity['unit'], each?: number): number | null {
    const all = (this.byDrug.get(drug) ?? []).filter((price) => price.unit === unit);
    const ofForm = all.filter((price) => isSameForm(price.route, route));
    const listed = ofForm.length > 0 ? ofForm : all.filter((price) => price.route === null);
    // A line at $0 beside priced ones is a sample, or has not been priced yet.
    const paid = listed.filter(({ dollars }) => dollars > 0);
    const fitting = paid.length > 0 ? paid : listed;
    const same = fitting.filter((price) => price.each === each);
    return fitting.length > 0 ? Math.min(...(same.length > 0 ? same : fitting).map(({ dollars }) => dollars)) : null;
  }

  /** For every drug and route that has one. */
  all(): UnitPrice[] {
    return [...this.byDrug].flatMap(([drug, own]) =>
      unique(own.map(({ unit }) => unit)).flatMap((unit) =>
        [...ROUTES, null].flatMap((route) => {
          const dollars = this.of(drug, route, unit);
          return dollars === null ? [] : { drug, route, unit, dollars };
        }),
      ),
    );
  }
}
