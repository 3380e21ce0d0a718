import { z } from 'zod';
import { command, flag, instant, query, recorded } from '#kernel';

export const MAX_PRICE_LIST_BYTES = 10_000_000;
export const MOST_PRICE_ROWS = 20_000;
/** A price list is one event, and EventStoreDB takes at most 1 MB in an append. */
export const MOST_PRICES = 1500;

const PRICE_KEEPERS = { anyOf: ['pharmacyTeam', 'amsTeam'] } as const;

/** As the file wrote it. `priceDollars` buys `packSize` vials or tablets. */
const priceLine = z.object({
  drugText: z.string(),
  strength: z.string().nullable(),
  route: z.string().nullable(),
  priceDollars: z.number(),
  packSize: z.number(),
});
export type PriceLine = z.infer<typeof priceLine>;

export const priceListEvents = {
  PriceListBegun: z.object({}),
  PriceListUploaded: z.object({ lines: z.array(priceLine) }),
};

const priceList = z.object({ lines: z.array(priceLine), by: z.string(), at: instant });
export type PriceList = z.infer<typeof priceList>;

/** `drug` and `each`, what one vial or tablet holds, are null for a line that prices nothing. */
const understood = z.array(priceLine.extend({ drug: z.string().nullable(), each: z.string().nullable() }));

export const uploadPrices = command({
  path: '/api/price-list',
  summary: 'Replace the price list from a CSV or xlsx file. One bad row refuses the whole file.',
  access: PRICE_KEEPERS,
  file: { maxBytes: MAX_PRICE_LIST_BYTES },
  input: z.object({
    dryRun: flag.describe('Record nothing, and show each line as it was understood'),
    decimalComma: z.union([z.boolean(), z.stringbool()]).optional().describe('Whether 1,125 is a little over one'),
  }),
  output: recorded.partial().extend({
    lines: understood,
    /** Rows that are of no systemic antimicrobial. They are not kept. */
    passedOver: z.int(),
    ignoredColumns: z.array(z.string()),
  }),
});

export const getPriceList = query({
  path: '/api/price-list',
  summary: 'The price list, with each line as it is understood today',
  access: PRICE_KEEPERS,
  input: z.object({}),
  output: z.object({ priceList: priceList.extend({ lines: understood }).nullable() }),
});
